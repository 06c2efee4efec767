"""Chooses the levels and boards that a mod could have broken, and checks their fights, quests and stairs."""

from functools import cache

from components.level import Level
from game.content.checks.fights import check_fights
from game.content.checks.quests import check_quests
from game.content.checks.stairs import stairs_to_arenas, why_no_ending
from game.content.definitions import DecodedFiles
from game.content.maps import Maps
from game.content.problems import ContentError, Problem
from systems.boards.setup import level_named
from systems.floor_generation.layout import FloorError


def check_play(
    definitions: DecodedFiles, levels: Maps, asked: list[str], *, modded: bool, thorough: bool
) -> list[Problem]:
    """Check the mods' levels and boards, and the built-in ones that the mods make unplayable.

    A mod may change the knight to suit only some levels. So a built-in level is checked only when it is asked
    for, or when the mods have no levels of their own. In the second case `check` requires every built-in
    level to be playable, and loading requires at least one.
    """
    content = levels.content
    sources = {name: levels.sources[name] for name in levels}
    sources |= {name: definitions.drafts["boards", name].origin(()) for name in content.boards}
    built_in = [name for name in levels if levels.is_built_in(name)]
    built_in += [name for name in content.boards if not sources[name].mod]
    own = [name for name in sources if name not in built_in]

    @cache
    def level_of(name: str) -> Level | None:
        try:
            return level_named(content, name, seed=0)
        except (ContentError, FloorError):
            return None  # The checks of maps and boards report it.

    def problems_of(name: str) -> list[Problem]:
        level = level_of(name)
        findings = list(check_fights(level, content, allow_blanks=not thorough)) if level else []
        # A built-in map's quest that a mod has made impossible is no error: the game drops it in play.
        if level and not findings and name in own:
            findings += check_quests(level, content, optional=name not in content.boards)
        if level and (causes := stairs_to_arenas(level, content, level_of)):
            findings += [("", cause) for cause in causes]
        elif cause := why_no_ending(name, content, level_of):
            findings.append(("", cause))
        note = "" if name in own else " (as the mods leave it)"
        return [Problem(str(sources[name]), where, cause + note) for where, cause in findings]

    names = list(own)
    if modded:
        every_one = not own and (thorough or all(map(problems_of, built_in)))
        names += [name for name in built_in if every_one or name in asked]
    return [problem for name in names for problem in problems_of(name)]
