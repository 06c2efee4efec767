"""Builds the state in which a match begins."""

from collections.abc import Collection, Sequence

from components import Hand, Multiplier, Respawn, Seat
from components.board import BoardStack
from components.command import SeatCommands
from components.definitions import Mode
from components.events import Events, PreviousEvents
from components.requests import ShotBatch
from components.resource import BoardResource, Resource
from components.run import Cheats, Director, Ledger, Lives, RunSettings
from game.ordering.step import Step
from game.pipeline import OPENING_SETUP, OPENING_SPAWNS, PIPELINE
from game.simulation.run_checks import check_start
from game.simulation.shot_batching import may_batch_shots
from systems.boards.encounters import deal_card_to_each_seat
from systems.boards.endless_arena import as_endless_arena
from systems.boards.route import assumed_route
from systems.boards.run_order import RunBoard, level_in_run
from systems.boards.setup import enter_board, new_board
from systems.checkpoints.checkpoints import restore_boards, restore_checkpoint
from systems.checkpoints.saved_knights import restore_knights
from systems.content import Content
from systems.difficulty.vows import difficulty_with, rules_with
from systems.support.entity_ids import FIRST_BODY_ID, FIRST_SEAT_ID, create_with_id, set_next_id
from systems.support.randomness import new_streams
from systems.support.system import System
from systems.support.tick import Tick


def opening_tick(settings: RunSettings, content: Content, mode: Mode, steps: Sequence[Step]) -> Tick:
    """Fill the current esper world, and return the resources that the steps need. Call `check_run` first."""
    check_start(settings, content)
    resume = settings.resume
    progress = resume.progress if resume else None
    tick = _new_tick(settings, content, mode, steps)
    _create_seats(tick)
    if resume:
        restore_checkpoint(tick, resume)
    if not progress and tick.run_time == 0 and not mode.versus:  # Versus deals its cards on a timer.
        deal_card_to_each_seat(tick)
    _run_once(tick, OPENING_SPAWNS)
    if progress:
        restore_knights(tick, progress.knights)
    _run_once(tick, OPENING_SETUP)
    return tick


def _new_tick(settings: RunSettings, content: Content, mode: Mode, steps: Sequence[Step]) -> Tick:
    """Create the resources, and enter the first board."""
    vows = content.vows_of(settings)
    difficulty = difficulty_with(vows, mode.difficulty or content.difficulties[settings.difficulty])
    boards = _board_stack(settings, content, mode)
    tick = Tick(settings, rules_with(vows, content.rules), mode, content.by_type())
    tick.vows = vows
    tick.add(
        boards,
        Lives(left=tick.rules.lives.shared),
        Director(base=difficulty, tuning=difficulty),
        Ledger(totals=[0] * mode.seats),
        ShotBatch(is_allowed=may_batch_shots(steps)),
        new_streams(settings.seed, boards.floor),
        *boards.current.values(),
    )
    _add_empty_resources(tick, steps)
    enter_board(tick, boards.current)
    return tick


def _board_stack(settings: RunSettings, content: Content, mode: Mode) -> BoardStack:
    """The boards as they were saved, or else a fresh one."""
    resume = settings.resume
    name, floor = (resume.board, resume.floor) if resume else (settings.level, 1)
    route = list(resume.route if resume else ()) or assumed_route(content, settings.level, name)
    if resume and resume.progress:
        *above, board = restore_boards(content, resume.progress)
    else:
        level = level_in_run(content, settings.seed, RunBoard(name, settings.seed, route))
        above, board = [], new_board(content, as_endless_arena(level) if mode.endless else level)
    return BoardStack(current=board, above=above, floor=floor, route=route)


def _add_empty_resources(tick: Tick, steps: Sequence[Step]) -> None:
    """Make each resource that a system declares, or that the Scene shows, and that has not been set up."""
    declared = [
        kind for step in (*PIPELINE, *steps) for kind in step.reads + step.system.writes + step.system.appends
    ]
    for kind in (Events, PreviousEvents, SeatCommands, Cheats, *declared):
        if issubclass(kind, Resource) and kind not in (Resource, BoardResource) and kind not in tick:
            tick[kind] = kind()


def _create_seats(tick: Tick) -> None:
    party = tick.settings.party
    set_next_id(FIRST_BODY_ID)
    for index in range(tick.mode.seats):
        seat = Seat(index=index, occupant=party[index] if index < len(party) else None)
        create_with_id(FIRST_SEAT_ID + index, seat, Respawn(), Multiplier(), Hand())


def _run_once(tick: Tick, systems: Collection[type[System]]) -> None:
    """Run those of the systems that the mode has, in the pipeline's order."""
    for step in PIPELINE:
        if step.system in systems and step.runs_in(tick.mode):
            step.system().process(tick)
