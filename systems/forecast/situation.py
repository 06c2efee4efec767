"""The facts from which a forecast is made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from components import Brain, Health, Team, Triggers
from components.level import Level, Rect, Tile
from components.props import StatModifiers
from components.units import PARTY_TEAM, Vec
from systems.behaviour_trees.tree import NumberedNode
from systems.content import Content
from systems.physics.geometry import contains
from systems.physics.grids import grid_of
from systems.physics.navigation import as_bits, cells_under, flood_fill
from systems.triggers import Trigger

Component = TypeVar("Component")


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity that exists, or an archetype that will be spawned."""

    name: str
    parts: Mapping[type, Any]
    count: float = 1
    """How many of it there can be in all. It is infinite when no bound is known."""
    arrives: bool = False
    """Whether it has yet to be spawned."""

    @classmethod
    def of(cls, content: Content, name: str, count: float = 1, *, arrives: bool = False) -> "Thing":
        """An archetype. One that failed to load has no components."""
        parts = found.components if (found := content.enemies.get(name)) else ()
        return cls(name, {type(part): part for part in parts}, count, arrives)

    def get(self, kind: type[Component]) -> Component | None:
        """Its component of one type, if it has one."""
        return self.parts.get(kind)

    def has(self, *kinds: type) -> bool:
        """Whether it has all of these components."""
        return all(kind in self.parts for kind in kinds)

    @property
    def is_hostile(self) -> bool:
        """Whether it is on a team that opposes the party."""
        team = self.get(Team)
        return team is not None and team.id != PARTY_TEAM

    @property
    def is_target(self) -> bool:
        """Whether the party's attacks can hit it."""
        return self.is_hostile and self.has(Health)

    def triggers(self, content: Content) -> list[Trigger]:
        """The triggers in its own `Triggers` component."""
        own = self.get(Triggers)
        return named_triggers(content, own.names if own else ())

    def branches(self, content: Content) -> Iterator[NumberedNode]:
        """Every node of its behaviour tree."""
        brain = self.get(Brain)
        if brain and brain.tree in content.brains:
            yield from (branch for _, branch in content.brains[brain.tree].numbered_root.walk())


@dataclass(slots=True, kw_only=True)
class Situation:
    """The party, and all that is within its reach. The defaults rule nothing out."""

    content: Content
    level: Level
    ground: NDArray[np.bool_]
    """The cells that the party can get to, by [row, column]."""
    knights: list[Thing]
    things: list[Thing]
    """Everything but the knights."""
    triggers: list[Trigger] = field(default_factory=list)
    """Those that the party's actions can set off: the level's, its areas' and the relics'."""
    effects: list[StatModifiers] = field(default_factory=list)
    """The pickups, cards and relics that a knight has or can get."""
    waves: float = inf
    """Waves still to be cleared."""
    zones: float = inf
    """Fights that can be won meanwhile."""
    cards_held: float = inf
    cards_pending: float = inf
    card_names: frozenset[str] | None = None
    """The cards that can be played, or None if any can."""
    embers: float = inf
    """The most that the party can have of any one currency."""
    lives: int | None = None
    """Lives left, if that is known."""
    unscathed: bool = True
    shielded: bool = False
    """Whether every knight has a shield up, and so is refused another."""
    entered: bool = False
    """Whether the party has already entered the zone and the areas that it stands in."""

    def has_tile(self, *tiles: Tile) -> bool:
        """Whether the party can get to any tile of these kinds."""
        return bool(np.isin(self.level.tiles[self.ground], tiles).any())

    def overlaps(self, area: Rect) -> bool:
        """Whether the party can get into a rectangle."""
        return bool(self.ground[grid_of(self.level).cells(area)].any())

    @property
    def has_water(self) -> bool:
        """Whether the party can get to water, a tide or columns that sink."""
        areas = [tide.area for tide in self.level.tides]
        areas += [wave.area for wave in self.level.column_waves if wave.motion == "sink"]
        return self.has_tile(Tile.WATER) or any(map(self.overlaps, areas))


def named_triggers(content: Content, names: Iterable[str]) -> list[Trigger]:
    """The triggers of these names, less any that failed to load."""
    return [content.triggers[name] for name in names if name in content.triggers]


def enclosure(level: Level, shut: Iterable[Rect], starts: Iterable[Vec]) -> NDArray[np.bool_]:
    """The cells that can be reached from some points without crossing a wall or a shut gate."""
    passable, grid = level.tiles != Tile.WALL, grid_of(level)
    for area in shut:
        passable[grid.cells(area)] = False
    reached = flood_fill(as_bits(passable), grid, cells_under(grid, starts))
    packed = np.frombuffer(reached.to_bytes(passable.size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=passable.size, bitorder="little").reshape(passable.shape) > 0


def covers(level: Level, ground: NDArray[np.bool_], at: Vec) -> bool:
    """Whether a point lies on one of a set of a level's cells."""
    grid = grid_of(level)
    return contains(Rect(0, 0, *grid.size), at) and bool(ground.flat[grid.cell_at(*at)])
