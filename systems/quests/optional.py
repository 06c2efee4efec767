"""Keeps a board's optional quest to one that the party's knights can do."""

from math import inf

from components.board import Ground, QuestProgress, Quests
from components.level import Level, Tile
from systems.bodies.knights import knight_of
from systems.bodies.lookups import seats_in_use
from systems.content import Content, content_of
from systems.forecast.chances import chances
from systems.forecast.consequences import add_consequences
from systems.forecast.situation import Situation, Thing, named_triggers
from systems.support.tick import Tick


def fit_optional_quest(tick: Tick) -> None:
    """Swap a quest that has not been started for another of the board's, or for none, to suit the party."""
    level, quests = tick[Level], tick[Quests]
    current = [each for each in quests if not each.zone]
    knights = tuple(sorted({knight_of(tick, seat.index).name for seat in seats_in_use()}))
    if not (level.quest and knights) or any(each.progress or each.done for each in current):
        return
    key, derived = ("optional_quest", *knights), tick[Ground].derived
    if key not in derived:
        derived[key] = _quest_for(content_of(tick), level, knights)
    wanted = [derived[key]] if derived[key] else []
    if [each.name for each in current] != wanted:
        quests[:] = [*(QuestProgress(name=name) for name in wanted), *(each for each in quests if each.zone)]


def _quest_for(content: Content, level: Level, knights: tuple[str, ...]) -> str:
    """The first of the board's quests that these knights can do, or "" if there is none.

    Quests are written for the default knight, so any knight with all of its components can do them all.
    """
    usual, party = (
        Thing.of(content, content.rules.lives.knight),
        [Thing.of(content, each) for each in knights],
    )
    if any(each.has(*usual.parts) for each in party):
        return level.quest
    with_usual, with_party = (_whole_board(content, level, each) for each in ([usual], party))
    plan = content.boards.get(level.name)
    for name in (level.quest, *(plan.quests if plan else ())):
        if chances(with_party, content.quests[name]) or not chances(with_usual, content.quests[name]):
            return name
    return ""


def _whole_board(content: Content, level: Level, knights: list[Thing]) -> Situation:
    enemies = dict.fromkeys(name for zone in level.zones for wave in zone.waves for name, _ in wave)
    props = dict.fromkeys(prop.archetype for prop in level.props)
    triggers = [*level.triggers, *(name for area in level.areas for name in area.triggers)]
    situation = Situation(
        content=content,
        level=level,
        ground=level.tiles != Tile.WALL,
        knights=knights,
        things=[Thing.of(content, name, inf, arrives=name in enemies) for name in enemies | props],
        triggers=named_triggers(content, triggers),
    )
    return add_consequences(situation)
