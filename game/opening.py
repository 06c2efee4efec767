"""The state in which a match begins."""

from collections.abc import Collection

from components import Hand, Multiplier, Respawn, Seat, Team
from components.board import Journey
from components.run import Director, Lives, RunSettings
from components.units import SEAT_COUNT
from game.errors import BadInputError
from systems.spawning.respawn import RespawnSystem
from systems.support.boards import level_named, new_board
from systems.support.checkpoints import restore_boards, restore_checkpoint
from systems.support.content import Content
from systems.support.dice import new_dice
from systems.support.encounters import deal_to_party
from systems.support.missing_content import without_missing
from systems.support.query import create
from systems.support.saved_knights import restore_knights
from systems.support.tick import Tick


def opening_tick(settings: RunSettings, content: Content) -> Tick:
    """Check the settings, create the seats in the current world, and return the rest of the state."""
    resume = settings.resume
    name, floor = (resume.board, resume.floor) if resume else (settings.level, 1)
    progress = resume.progress if resume else None
    if not progress:
        _require("level", name, [*content.levels, *content.boards])
    _require("difficulty", settings.difficulty, content.difficulties)
    difficulty = content.difficulties[settings.difficulty]
    if resume and (missing := without_missing(resume, content).missing):
        raise BadInputError(f"the saved run needs {', '.join(missing)}, which the game does not have")
    if progress:
        *above, board = restore_boards(content, progress)
    else:
        above, board = [], new_board(content, level_named(content, name, settings.seed))
    tick = Tick(
        content=content,
        rules=content.rules,
        settings=settings,
        board=board,
        journey=Journey(above=above, floor=floor),
        lives=Lives(left=content.rules.lives.shared),
        director=Director(base=difficulty, tuning=difficulty),
        dice=new_dice(settings.seed, floor),
    )
    for index in range(SEAT_COUNT):
        occupant = settings.party[index] if index < len(settings.party) else None
        create(Seat(index=index, occupant=occupant), Team(hostile=False), Respawn(), Multiplier(), Hand())
    if resume:
        restore_checkpoint(tick, resume)
    if progress:
        RespawnSystem().process(tick)
        restore_knights(tick, progress.knights)
    elif tick.run_time == 0:
        deal_to_party(tick)
    return tick


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadInputError(f"there is no {what} {name!r}; choose from {', '.join(known)}")
