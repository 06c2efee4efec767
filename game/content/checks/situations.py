"""Describes a map for `systems.forecast`, which works out what can happen on it."""

from math import inf

import numpy as np
from numpy.typing import NDArray

from components import Pickup
from components.level import Level, Rect, Zone
from game.content.archetype_queries import find_component
from systems.content import Content
from systems.forecast.consequences import add_consequences
from systems.forecast.situation import Situation, Thing, covers, named_triggers
from systems.physics.grids import grid_of


def lone_knight_situation(
    level: Level,
    content: Content,
    ground: NDArray[np.bool_],
    zone: Zone | None,
    reached: NDArray[np.bool_] | None = None,
) -> Situation:
    """The forecast's input for a lone knight in one zone, or on the whole map if there is no zone."""
    waves = [wave for each in ([zone] if zone else level.zones) for wave in each.waves]
    things = [Thing.of(content, name, count, arrives=True) for wave in waves for name, count in wave]
    for prop in level.props:
        pickup = find_component(content.archetypes, prop.archetype, Pickup)
        if covers(level, ground, prop.at) and (
            pickup is None or reached is None or _is_near(level, reached, prop.at, pickup)
        ):
            count: float = 1
            if pickup and pickup.returns_after:
                count = 1 + len(waves) if pickup.once_a_wave else inf
            things.append(Thing.of(content, prop.archetype, count))
    areas = [area for area in level.areas if ground[grid_of(level).cells(area.area)].any()]
    situation = Situation(
        content=content,
        level=level,
        ground=ground,
        knights=[Thing.of(content, content.rules.lives.knight)],
        things=things,
        triggers=named_triggers(content, [*level.triggers, *(name for a in areas for name in a.triggers)]),
        waves=len(waves),
        zones=0 if zone else inf,
        cards_held=content.rules.hand_size,
        cards_pending=1,
    )
    return add_consequences(situation)


def _is_near(level: Level, reached: NDArray[np.bool_], at: tuple[float, float], pickup: Pickup) -> bool:
    span, x, y = int(pickup.radius) + 1, int(at[0]), int(at[1])
    return bool(reached[grid_of(level).cells(Rect(x - span, y - span, 2 * span + 1, 2 * span + 1))].any())
