"""Rooms that wait on a quest, as the tutorial's do. A bot reads the quest off the HUD, like anyone."""

from components.scene import Room
from game.bots.chart import Chart, heading
from game.bots.plan import Plan
from game.bots.senses import Sight
from game.bots.skill import DASH_LENGTH
from game.bots.threats import Threat

DASH_QUEST = "dash_through"


def required_quest(sight: Sight) -> str:
    """The text of the quest that holds the party up, if there is one."""
    for quest in sight.late.hud.quests:
        if not quest.optional and quest.progress < quest.count:
            return quest.text
    return ""


def room_in_hand(sight: Sight) -> Room | None:
    """The room that the party is in, or was in last."""
    return next((room for room in sight.late.rooms if room.name == sight.late.hud.zone), None)


def dash_through_a_shot(sight: Sight, chart: Chart, found: list[Threat]) -> Plan | None:
    """If that is the lesson, and a shot is in the right place for it."""
    if DASH_QUEST not in required_quest(sight) or not sight.seat.dash_charges:
        return None
    for threat in found:
        dx, dy, distance = heading(threat.x + threat.vx * 3, threat.y + threat.vy * 3)
        if threat.is_shot and distance < chart.landing(sight.me.x, sight.me.y, dx, dy) - 1:
            return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)
    return None
