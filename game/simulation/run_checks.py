"""Refuses settings with which a match cannot begin."""

from collections.abc import Collection

from components.definitions import Mode
from components.run import RunSettings
from components.units import TEAM_NAMES
from game.errors import BadInputError
from systems.checkpoints.missing_content import without_missing
from systems.content import Content


def checked_mode(settings: RunSettings, content: Content) -> Mode:
    """The run's mode, which must have a seat for everyone."""
    if settings.mode not in content.modes and settings.mode in (*content.levels, *content.boards):
        raise BadInputError(f"{settings.mode} is a level, not a mode; use --level {settings.mode}")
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
    if not content.can_play(settings.mode, settings.level):
        family = content.family_of(settings.level)
        raise BadInputError(f"{settings.level} is a level for --mode {family}, not for {settings.mode}")
    for team, spawns in enumerate(content.levels[settings.level].team_spawns if mode.versus else ()):
        knights = sum(who is not None for who in settings.party[team :: mode.teams])
        if not knights:
            raise BadInputError(f"{settings.mode} needs at least 2 seats in use, with one on each team")
        if knights > len(spawns):
            raise BadInputError(
                f"{settings.level} has room for {len(spawns)} on team {TEAM_NAMES[team]}, not {knights}"
            )


def check_start(settings: RunSettings, content: Content) -> None:
    """Refuse a run whose difficulty is missing, or a saved run that needs content which is."""
    resume = settings.resume
    if resume and not resume.progress:
        _require("level", resume.board, [*content.levels, *content.boards])
    _require("difficulty", settings.difficulty, content.difficulties)
    if resume and (missing := without_missing(resume, content).missing):
        raise BadInputError(f"the saved run needs {', '.join(missing)}, which the game does not have")


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise BadInputError(f"there is no {what} {name!r}; choose from {', '.join(known)}")
