"""When to get behind a wall, and which one."""

from math import dist

from components.units import LONG_AGO, Vec, ticks
from game.bots.ground_map import DRY, SOLID
from game.bots.perception import Observation, SeenEnemy

SEARCH_TILES = 4
"""Tiles to each side within which it looks for cover."""
MAX_SPOTS = 10
"""Spots that it weighs in one decision."""
FIGHT_RANGE = 10.0
"""Tiles within which a knight counts as part of this fight."""
OUTGUNNED_RATIO = 1.6
"""How many times stronger the other side must look for the bot to hide."""
CARD_STRENGTH = 0.5
"""What each running card or pickup adds to a knight's strength, as a fraction."""
HIDE_TICKS = ticks(1.5)
REST_TICKS = ticks(2.5)
"""After hiding, it fights for at least this long. Nobody heals, so hiding for ever gains nothing."""


class CoverSeeker:
    """Hides for a moment from a fight that is going badly, so that help can come or a card can run out."""

    def __init__(self, handedness: int) -> None:
        self._handedness = handedness
        self._spot: Vec | None = None
        self._chosen_at = LONG_AGO

    def spot(self, seen: Observation, in_sight: list[SeenEnemy]) -> Vec | None:
        """Where to hide now, given the opponents that could shoot the bot. None to go on fighting."""
        waited = seen.tick - self._chosen_at
        if waited >= HIDE_TICKS:
            self._spot = None
        if waited >= HIDE_TICKS + REST_TICKS and is_outgunned(seen, in_sight):
            self._spot = _best_cover(seen, in_sight, self._handedness)
            if self._spot:
                self._chosen_at = seen.tick
        return self._spot


def is_outgunned(seen: Observation, in_sight: list[SeenEnemy]) -> bool:
    """Whether the opponents that could shoot the bot look much stronger than it and its friends nearby."""
    me, buffs = seen.me, {seat.body: len(seat.buffs) for seat in seen.seats}
    friends = [knight for knight in seen.knights if dist((knight.x, knight.y), (me.x, me.y)) < FIGHT_RANGE]
    foes = [enemy.actor for enemy in in_sight if enemy.distance < FIGHT_RANGE]
    ours, theirs = (
        sum((0.5 + actor.health) * (1 + CARD_STRENGTH * buffs.get(actor.id, 0)) for actor in side)
        for side in (friends, foes)
    )
    return theirs > OUTGUNNED_RATIO * ours


def _best_cover(seen: Observation, in_sight: list[SeenEnemy], handedness: int) -> Vec | None:
    """The nearest spot beside a wall that the fewest of them can shoot at, if that is fewer than now."""
    ground_map, here = seen.ground_map, (seen.me.x, seen.me.y)
    grid = ground_map.grid
    middle_x, middle_y = grid.centre(ground_map.cell(*here))
    nearby = (
        (x, y)
        for x, y in map(grid.centre, range(grid.rows * grid.columns))
        if abs(x - middle_x) <= SEARCH_TILES and abs(y - middle_y) <= SEARCH_TILES
    )
    spots = [
        (x, y)
        for x, y in sorted(nearby, reverse=handedness < 0)
        if ground_map.ground_at(x, y) == DRY
        and any(
            ground_map.ground_at(x + dx * grid.spacing, y + dy * grid.spacing) == SOLID
            for dx, dy in grid.directions
        )
    ]
    best, fewest = None, len(in_sight)
    for spot in sorted(spots, key=lambda spot: dist(spot, here))[:MAX_SPOTS]:
        exposed_to = sum(ground_map.can_shoot(*spot, enemy.x, enemy.y) for enemy in in_sight)
        if exposed_to < fewest:
            best, fewest = spot, exposed_to
    return best
