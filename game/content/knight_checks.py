"""Whether the chosen knights can finish a level.

Loading checks every map with the rules' own knight. A mod can add a weaker knight, or build its maps for a
stronger one, so any other choice is checked as a run is about to start.
"""

from dataclasses import replace

from components.run import RunSettings
from game.content.checks.fights import check_fights
from game.content.library import Library
from game.content.map_checks.levels import check_level
from game.errors import BadInputError
from systems.boards.setup import level_named
from systems.content import Content


def check_knights(settings: RunSettings, library: Library) -> None:
    """Refuse a run in which none of the party could get to the end of the first map."""
    content, default = library.content, library.content.rules.lives.knight
    knights = list(dict.fromkeys(who.knight or default for who in settings.party if who))
    if not library.mods or default in knights or settings.resume or content.modes[settings.mode].versus:
        return
    causes = [_why_stuck(content, settings, knight) for knight in knights]
    if all(causes):
        raise BadInputError(f"the knight {knights[0]!r} could not finish this level: {causes[0]}")


def _why_stuck(content: Content, settings: RunSettings, knight: str) -> str:
    level, rules = level_named(content, settings.level, settings.seed), content.rules
    alone = replace(content, rules=replace(rules, lives=replace(rules.lives, knight=knight)))
    findings = [f"{problem.where} {problem.cause}" for problem in check_level(level, alone)]
    findings += [cause for _, cause in check_fights(level, alone, allow_blanks=True)]
    return findings[0] if findings else ""
