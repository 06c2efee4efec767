"""Whom to attack: the weak, the near, and whoever a teammate is attacking."""

from components.scene import Actor
from game.bots.perception import Observation, SeenEnemy
from game.bots.vectors import direction_and_length

SHOT_RANGE = 16.0
"""Tiles beyond which a bot holds its fire."""
WOUNDED_BONUS = 6.0
"""This and the next two are in tiles: how much nearer they make an opponent seem."""
GANG_BONUS = 3.0
LAST_TARGET_BONUS = 1.5
AIMED_AT = 0.94
"""The cosine of the angle within which a knight counts as aiming at another."""


def by_priority(seen: Observation, last_target: int) -> list[SeenEnemy]:
    """The opponents that can be hurt, best target first."""
    teammates = [knight for knight in seen.knights if knight.id != seen.me.id]

    def cost(enemy: SeenEnemy) -> float:
        actor = enemy.actor
        bonus = WOUNDED_BONUS * (1 - actor.health) + LAST_TARGET_BONUS * (actor.id == last_target)
        return (
            enemy.distance - bonus - GANG_BONUS * sum(_is_attacking(seen, each, actor) for each in teammates)
        )

    return sorted((enemy for enemy in seen.enemies if "protected" not in enemy.actor.marks), key=cost)


def can_shoot(seen: Observation, enemy: SeenEnemy) -> bool:
    """Whether the bot and an opponent are in range of each other, with no wall between."""
    me, actor = seen.me, enemy.actor
    return enemy.distance < SHOT_RANGE and seen.ground_map.can_shoot(me.x, me.y, actor.x, actor.y)


def _is_attacking(seen: Observation, knight: Actor, enemy: Actor) -> bool:
    dx, dy, distance = direction_and_length(enemy.x - knight.x, enemy.y - knight.y)
    return (
        distance < SHOT_RANGE
        and dx * knight.aim[0] + dy * knight.aim[1] > AIMED_AT
        and seen.ground_map.can_shoot(knight.x, knight.y, enemy.x, enemy.y)
    )
