"""Tutorial lessons and practice targets: doing them alone, and leaving them to a human who is there."""

from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.skill import DASH_LENGTH
from game.bots.threats import Threat
from game.bots.vectors import direction_and_length

DASH_QUEST = "dash_through"


def required_quest(seen: Observation) -> str:
    """The text of the quest that holds the party up, if there is one."""
    for quest in seen.hud.quests:
        if not quest.optional and quest.progress < quest.count:
            return quest.text
    return ""


def human_seats(seen: Observation) -> list[int]:
    """The human seats that a bot ally defers to. A bot that stands in for a human defers to none."""
    return [seat.seat for seat in seen.seats if not seat.bot] if seen.seat.bot else []


def is_lesson_for_a_human(seen: Observation) -> bool:
    """Whether a prompt is teaching somebody, who would learn nothing if an ally did it for them."""
    hud = seen.hud
    sets_a_task = hud.practice or bool(required_quest(seen) and not hud.fighting)
    return sets_a_task and bool(hud.prompt and human_seats(seen))


class PracticeTargets:
    """Tells practice targets from real enemies as a player would: a target never moves or attacks."""

    def __init__(self) -> None:
        self._seen_acting: set[int] = set()

    def leave_to_people(self, seen: Observation) -> None:
        """Take them out of the enemies in sight, if a person is there to practise on them."""
        if not human_seats(seen):
            return
        self._seen_acting.update(enemy.actor.id for enemy in seen.enemies if enemy.actor.pose != "idle")
        if seen.hud.practice or not seen.hud.fighting:
            seen.enemies = [enemy for enemy in seen.enemies if enemy.actor.id in self._seen_acting]


def dash_through_a_shot(seen: Observation, found: list[Threat]) -> Plan | None:
    """A dash through a shot, if the quest asks for one and a shot is close enough."""
    if DASH_QUEST not in required_quest(seen):
        return None
    for threat in found:
        dx, dy, distance = direction_and_length(threat.x + threat.vx * 3, threat.y + threat.vy * 3)
        if threat.is_shot and distance < seen.ground_map.dash_length(seen.me.x, seen.me.y, dx, dy) - 1:
            return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)
    return None
