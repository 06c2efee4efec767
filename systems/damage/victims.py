"""Caches the components that damage needs, so that a body hit by many bullets is looked up only once."""

from dataclasses import dataclass

import esper

from components import Boss, Health, Hurtbox, Hurtboxes, Knockback, Marked
from components.units import TICK_RATE, Vec
from systems.bodies.lookups import seat_of
from systems.damage.defences import Defence, defences_of
from systems.support.query import cached_query

SHOVE_TICKS = 6
"""How long knockback lasts."""


@dataclass(frozen=True, slots=True)
class Victim:
    """The components of a body that are needed to resolve a hit on it."""

    health: Health
    boxes: tuple[Hurtbox, ...]
    seat: int
    knockback: Knockback | None
    defences: list[Defence]
    boss: Boss | None
    marked: Marked | None
    is_plain: bool
    """Whether nothing can stop or soften a hit on it."""

    def shove(self, now: int, direction: Vec, tiles_a_second: float) -> None:
        """Knock the body back, if it can be."""
        if self.knockback:
            speed = tiles_a_second / self.knockback.weight / TICK_RATE
            self.knockback.shove = direction[0] * speed, direction[1] * speed
            self.knockback.until = now + 1 + SHOVE_TICKS


class Victims(dict[int, Victim | None]):
    """By entity, each looked up when it is first hit."""

    def __missing__(self, entity: int) -> Victim | None:
        self[entity] = None
        if found := esper.try_components(entity, Health, Hurtboxes):
            (health, hurtboxes), knockback = found, esper.try_component(entity, Knockback)
            boss, marked = esper.try_component(entity, Boss), esper.try_component(entity, Marked)
            defences = defences_of(entity)
            is_plain = not (defences or boss or marked)
            self[entity] = Victim(
                health, hurtboxes.boxes, seat_of(entity), knockback, defences, boss, marked, is_plain
            )
        return self[entity]


@cached_query
def victims() -> Victims:
    """`victims()[entity]` is None for an entity that cannot be hurt."""
    return Victims()
