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
from components.units import TEAM_NAMES
from game.errors import BadInputError
from game.ordering.step import Step
from game.pipeline import OPENING, PIPELINE
from game.simulation.shot_batching import may_batch_shots
from systems.boards.encounters import deal_to_party
from systems.boards.endless_arena import as_endless_arena
from systems.boards.route import assumed_route
from systems.boards.run_order import RunBoard, level_in_run
from systems.boards.setup import enter_board, new_board
from systems.checkpoints.checkpoints import restore_boards, restore_checkpoint
from systems.checkpoints.missing_content import without_missing
from systems.checkpoints.saved_knights import restore_knights
from systems.content import Content
from systems.difficulty.vows import difficulty_with, rules_with
from systems.spawning.respawn import RespawnSystem
from systems.support.entity_ids import FIRST_BODY_ID, FIRST_SEAT_ID, create_with_id, set_next_id
from systems.support.randomness import new_streams
from systems.support.tick import Tick


def checked_mode(settings: RunSettings, content: Content) -> Mode:
    """The run's mode, which must have a seat for everyone."""
    _require("mode", settings.mode, content.modes)
    mode = content.modes[settings.mode]
    if any(settings.party[mode.seats :]):
        raise BadInputError(f"{settings.mode} has at most {mode.seats} seats")
    if (settings.kill_limit or settings.time_limit) and not mode.versus:
        raise BadInputError(f"{settings.mode} has no kill limit or time limit; versus has")
    return mode


def check_run(settings: RunSettings, content: Content) -> None:
    """Refuse settings whose mode, level and seats do not suit each other."""
    mode = checked_mode(settings, content)
    for vow in settings.vows:
        _require("vow", vow, content.vows)
    if settings.twist:
        _require("twist", settings.twist, content.twists)
    if mode.versus and (settings.vows or settings.twist):
        raise BadInputError(f"{settings.mode} has no vows or twists")
    if settings.resume:
        return
    for who in settings.party:
        if who and who.knight:
            _require("knight", who.knight, content.knights)
    _require("level", settings.level, [*content.levels, *content.boards])
    family = content.family_of(settings.level)
    if family != mode.family and not (mode.endless and content.modes[family].versus):
        raise BadInputError(f"{settings.level} is a level for --mode {family}, not for {settings.mode}")
    for team, spawns in enumerate(content.levels[settings.level].team_spawns if mode.versus else ()):
        knights = sum(who is not None for who in settings.party[team :: mode.teams])
        if not knights:
            raise BadInputError(f"{settings.mode} needs at least 2 seats in use, with one on each team")
        if knights > len(spawns):
            raise BadInputError(
                f"{settings.level} has room for {len(spawns)} on team {TEAM_NAMES[team]}, not {knights}"
            )


def opening_tick(settings: RunSettings, content: Content, mode: Mode, steps: Sequence[Step]) -> Tick:
    """Fill the current esper world, and return the resources that the steps need. Call `check_run` first."""
    resume = settings.resume
    name, floor = (resume.board, resume.floor) if resume else (settings.level, 1)
    progress = resume.progress if resume else None
    if resume and not progress:
        _require("level", name, [*content.levels, *content.boards])
    _require("difficulty", settings.difficulty, content.difficulties)
    vows = content.vows_of(settings)
    difficulty = difficulty_with(vows, mode.difficulty or content.difficulties[settings.difficulty])
    if resume and (missing := without_missing(resume, content).missing):
        raise BadInputError(f"the saved run needs {', '.join(missing)}, which the game does not have")
    route = list(resume.route if resume else ()) or assumed_route(content, settings.level, name)
    if progress:
        *above, board = restore_boards(content, progress)
    else:
        level = level_in_run(content, settings.seed, RunBoard(name, settings.seed, route))
        above, board = [], new_board(content, as_endless_arena(level) if mode.endless else level)
    tick = Tick(settings, rules_with(vows, content.rules), mode, content.by_type())
    tick.vows = vows
    tick.add(
        BoardStack(current=board, above=above, floor=floor, route=route),
        Lives(left=tick.rules.lives.shared),
        Director(base=difficulty, tuning=difficulty),
        Ledger(totals=[0] * mode.seats),
        ShotBatch(is_allowed=may_batch_shots(steps)),
        new_streams(settings.seed, floor),
        *board.values(),
    )
    _add_empty_resources(tick, steps)
    enter_board(tick, board)
    set_next_id(FIRST_BODY_ID)
    for index in range(mode.seats):
        occupant = settings.party[index] if index < len(settings.party) else None
        seat = Seat(index=index, occupant=occupant)
        create_with_id(FIRST_SEAT_ID + index, seat, Respawn(), Multiplier(), Hand())
    if resume:
        restore_checkpoint(tick, resume)
    if not progress and tick.run_time == 0 and not mode.versus:
        deal_to_party(tick)
    for step in PIPELINE:
        if step.system in OPENING and step.runs_in(mode):
            step.system().process(tick)
            if progress and step.system is RespawnSystem:
                restore_knights(tick, progress.knights)
    return tick


def _add_empty_resources(tick: Tick, steps: Sequence[Step]) -> None:
    """Make each resource that a system declares, or that the Scene shows, and that has not been set up."""
    declared = [
        kind for step in (*PIPELINE, *steps) for kind in step.reads + step.system.writes + step.system.appends
    ]
    for kind in (Events, PreviousEvents, SeatCommands, Cheats, *declared):
        if issubclass(kind, Resource) and kind not in (Resource, BoardResource) and kind not in tick:
            tick[kind] = kind()


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadInputError(f"there is no {what} {name!r}; choose from {', '.join(known)}")
