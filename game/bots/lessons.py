"""Rooms that wait on a quest, as the tutorial's do. A bot reads the quest off the HUD, like anyone."""

from game.bots.chart import heading
from game.bots.plan import Plan
from game.bots.senses import Sight
from game.bots.skill import DASH_LENGTH
from game.bots.threats import Threat

DASH_QUEST = "dash_through"


def required_quest(sight: Sight) -> str:
    """The text of the quest that holds the party up, if there is one."""
    for quest in sight.hud.quests:
        if not quest.optional and quest.progress < quest.count:
            return quest.text
    return ""


def people_beside(sight: Sight) -> list[int]:
    """The seats to defer to. A bot that is standing in for a person defers to nobody."""
    return [seat.seat for seat in sight.seats if not seat.bot] if sight.seat.bot else []


def is_a_persons_lesson(sight: Sight) -> bool:
    """Whether a practice level is teaching somebody, who would learn nothing if an ally did it for them."""
    return sight.hud.practice and bool(sight.hud.prompt and people_beside(sight))


def dash_through_a_shot(sight: Sight, found: list[Threat]) -> Plan | None:
    """If that is the lesson, and a shot is in the right place for it."""
    if DASH_QUEST not in required_quest(sight):
        return None
    for threat in found:
        dx, dy, distance = heading(threat.x + threat.vx * 3, threat.y + threat.vy * 3)
        if threat.is_shot and distance < sight.chart.landing(sight.me.x, sight.me.y, dx, dy) - 1:
            return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)
    return None
