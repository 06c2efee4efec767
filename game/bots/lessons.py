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
    """Whether a prompt is teaching somebody, who would learn nothing if an ally did it for them."""
    hud = sight.hud
    sets_a_task = hud.practice or bool(required_quest(sight) and not hud.fighting)
    return sets_a_task and bool(hud.prompt and people_beside(sight))


class PracticeTargets:
    """Tells practice targets from real enemies as a player would: a target never moves or attacks."""

    def __init__(self) -> None:
        self._seen_acting: set[int] = set()

    def leave_to_people(self, sight: Sight) -> None:
        """Take them out of the enemies in sight, if a person is there to practise on them."""
        if not people_beside(sight):
            return
        self._seen_acting.update(foe.actor.id for foe in sight.foes if foe.actor.pose != "idle")
        if sight.hud.practice or not sight.hud.fighting:
            sight.foes = [foe for foe in sight.foes if foe.actor.id in self._seen_acting]


def dash_through_a_shot(sight: Sight, found: list[Threat]) -> Plan | None:
    """If that is the lesson, and a shot is in the right place for it."""
    if DASH_QUEST not in required_quest(sight):
        return None
    for threat in found:
        dx, dy, distance = heading(threat.x + threat.vx * 3, threat.y + threat.vy * 3)
        if threat.is_shot and distance < sight.chart.landing(sight.me.x, sight.me.y, dx, dy) - 1:
            return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)
    return None
