"""A small match built from rows of text, for testing one rule at a time."""

from collections import ChainMap
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

import esper
import numpy as np

from components import Command, EncounterMember, PlayerControlled, Protection, Scene, Transform
from components.command import Occupant, quantised_aim, quantised_move
from components.definitions import Archetype
from components.events import Event
from components.level import Level, Tile
from components.requests import Attacker
from components.run import RunSettings
from components.units import Vec
from game.content import ContentError, Library, load
from game.content.catalogue import Catalogue
from game.content.checks.python_values import check_definition
from game.content.problems import refusal, suggest
from game.match import Match
from game.ordering.step import Step
from game.registry import current_pipeline
from game.testing.audit import Audit
from systems.bodies.teams import team_of_seat
from systems.bullets.pool import launch
from systems.bullets.shot import Projectile, Shot
from systems.content import Content
from systems.spawning.spawn import spawn
from systems.support.query import query
from systems.support.tick import Tick

Component = TypeVar("Component")
SomeEvent = TypeVar("SomeEvent", bound=Event)

LEGEND = {
    ".": Tile.FLOOR,
    "#": Tile.WALL,
    "~": Tile.WATER,
    "r": Tile.RUBBLE_LOW,
    "R": Tile.RUBBLE_HIGH,
    "T": Tile.RUBBLE_TALL,
    "n": Tile.ARCH,
    "^": Tile.SLOPE_NORTH,
    ">": Tile.SLOPE_EAST,
    "v": Tile.SLOPE_SOUTH,
    "<": Tile.SLOPE_WEST,
}
OPEN_FLOOR = "\n".join(["#" * 30, *["#" + "." * 28 + "#"] * 15, "#" * 30])
TEAM_SPAWNS = (((2.5, 2.5), (2.5, 8.5), (2.5, 14.5)), ((27.5, 2.5), (27.5, 8.5), (27.5, 14.5)))
"""Where two teams start on the open floor."""


def level_from(
    rows: str = OPEN_FLOOR, *, name: str = "arena", start: Vec = (2.5, 2.5), **objects: Any
) -> Level:
    """A level from rows of text with a wall all round. `objects` are `Level` fields, such as `zones`."""
    tiles = np.array([[LEGEND[mark] for mark in row] for row in rows.split()], np.uint8)
    return Level(name=name, tiles=tiles, start=start, **objects)


def move(x: float, y: float, **buttons: Any) -> Command:
    """A Command with the stick at a position."""
    return Command(move=quantised_move(x, y), **buttons)


def aim(x: float, y: float, **buttons: Any) -> Command:
    """A Command that aims along a direction."""
    return Command(aim=quantised_aim(x, y), **buttons)


@cache
def _built_in() -> Library:
    return load()


@cache
def _files(mods: tuple[Path, ...]) -> Catalogue:
    return Catalogue(mods)


class Arena:
    """Wraps a real Match. It opens on an empty floor at first use, unless `open` is called before.

    An audited arena is slower, and fails if a system touches anything that it has not declared.
    What is built in Python is checked as a file would be. A bare Content does not say which sprites and
    sounds there are, so give a Library to have their names checked too.
    """

    def __init__(self, content: Library | Content | None = None, *, audited: bool = False) -> None:
        given = content or _built_in()
        self.content = given.content if isinstance(given, Library) else given
        self._files = _files(given.mods) if isinstance(given, Library) else None
        self._defined: list[tuple[str, str]] = []
        self.pipeline: Sequence[Step] = current_pipeline()
        self.audit = Audit() if audited else None
        self.events: list[Event] = []
        self._match: Match | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def define(self, folder: str, **definitions: Any) -> None:
        """Add or replace content, as in `define("weapons", gun=WeaponPlan(...))`. Call it before opening."""
        changed: dict[str, Any] = {folder: ChainMap(definitions, getattr(self.content, folder))}
        self.content = replace(self.content, **changed)
        self._defined += [(folder, name) for name in definitions]

    def _check(self, folder: str, name: str, definition: object) -> None:
        if problems := check_definition(folder, name, definition, self.content, self._files):
            raise ContentError(problems)

    def open(
        self,
        rows: str = OPEN_FLOOR,
        *,
        players: int = 1,
        bots: int = 0,
        mode: str = "coop",
        difficulty: str = "medium",
        dynamic: bool = False,
        seed: int = 1,
        knights: Sequence[str] = ("",),
        **level: Any,
    ) -> Self:
        """Start the match. Its knights stand at the level's start, without their opening protection."""
        self.close()
        level.setdefault("mode", self.content.modes[mode].family if mode in self.content.modes else mode)
        for folder, name in self._defined:  # Only now, so that a definition can name a later one.
            self._check(folder, name, getattr(self.content, folder)[name])
        if self.content.modes.get(mode) and self.content.modes[mode].teams > 1:
            level.setdefault("team_spawns", TEAM_SPAWNS)
        levels = ChainMap({"arena": level_from(rows, **level)}, self.content.levels)  # type: ignore[arg-type]
        content = replace(self.content, levels=levels)
        party = tuple(
            Occupant(colour=seat, bot=seat >= players, knight=knights[seat % len(knights)])
            for seat in range(players + bots)
        )
        settings = RunSettings(
            level="arena", party=party, mode=mode, difficulty=difficulty, dynamic=dynamic, seed=seed
        )
        self._match = Match(settings, content, self.pipeline)
        for _, (protection,) in query(Protection):
            protection.until = 0
        return self

    def close(self) -> None:
        """End the match, if one is open."""
        if self._match:
            self._match.close()
        self._match, self.events = None, []

    @property
    def match(self) -> Match:
        """The match, which is opened if need be."""
        return self._match or self.open().match

    @property
    def state(self) -> Tick:
        """The match's `Tick`, with its world made current. `arena.state[Lives]` is a resource."""
        return self.match.enter()

    @property
    def scene(self) -> Scene:
        """The latest Scene."""
        return self.match.scene

    def knight(self, at: Vec | None = None, seat: int = 0) -> int | None:
        """A seat's body, moved to a point if one is given. It is None while the seat waits to respawn."""
        self.match.enter()
        knight = next((entity for entity, (player,) in query(PlayerControlled) if player.seat == seat), None)
        if at:
            assert knight, f"seat {seat} has no knight to move"
            transform = self.get(knight, Transform)
            transform.x, transform.y = at
        return knight

    def spawn(
        self, archetype: str, at: Vec, *extra: object, without: Collection[type] = (), zone: str = ""
    ) -> int:
        """An archetype by name. Extra components replace its own, and `without` lists types to drop."""
        found = self.content.enemies.get(archetype)
        if found is None:
            raise refusal(
                archetype, f"there is no such archetype{suggest(archetype, self.content.archetypes)}"
            )
        parts = [part for part in found.components if type(part) not in without]
        member = [EncounterMember(zone=zone)] if zone else []
        return self.bundle(at, *parts, *extra, *member, name=found.name)

    def bundle(self, at: Vec, *components: object, name: str = "bundle") -> int:
        """An entity from dataclasses, as a file would have made it. Of two of one type, the later counts."""
        archetype = Archetype(name, tuple({type(part): part for part in components}.values()))
        # Under its own name, an effigy that splits into the plain effigy would be taken for a loop.
        self._check("archetypes", f"{name} (built in Python)", archetype)
        return spawn(self.state, archetype, at)

    def hostile_shot(self, at: Vec, direction: Vec = (1.0, 0.0), **projectile: Any) -> None:
        """An enemy's bullet. It barely moves unless it is given a `speed`."""
        self._shot(at, direction, Attacker(archetype="scorpion"), projectile)

    def friendly_shot(self, at: Vec, direction: Vec = (1.0, 0.0), seat: int = 0, **projectile: Any) -> None:
        """A knight's bullet. It barely moves unless it is given a `speed`."""
        by = Attacker(archetype="knight", seat=seat, team=team_of_seat(self.state.mode, seat))
        self._shot(at, direction, by, projectile)

    def _shot(self, at: Vec, direction: Vec, by: Attacker, projectile: dict[str, Any]) -> None:
        shot = Shot.of(replace(Projectile(speed=0.1), **projectile), direction)
        launch(self.state, [(at, shot)], by, attack_id=0)

    def step(self, *commands: Command, ticks: int = 1) -> list[Event]:
        """Step with a Command for each seat. Returns the events of those ticks, and checks the invariants."""
        happened: list[Event] = []
        for _ in range(ticks):
            scene = self.audit.step(self.match, commands) if self.audit else self.match.step(commands)
            happened += scene.events
        if self.audit and self.audit.faults:
            raise AssertionError(f"not declared: {'; '.join(sorted(self.audit.faults))}")
        if violations := self.match.violations():
            raise AssertionError("; ".join(violations))
        self.events += happened
        return happened

    def until(self, kind: type[SomeEvent], *commands: Command, limit: int = 1200) -> SomeEvent:
        """Step until an event of a type happens, and return it."""
        for _ in range(limit):
            for event in self.step(*commands):
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"no {kind.__name__} in {limit} ticks")

    def seen(self, kind: type[SomeEvent]) -> list[SomeEvent]:
        """Every event of a type so far."""
        return [event for event in self.events if isinstance(event, kind)]

    def get(self, entity: int, component: type[Component]) -> Component:
        """One of an entity's components."""
        self.match.enter()
        return esper.component_for_entity(entity, component)

    def position(self, entity: int) -> Vec:
        """Where an entity is."""
        transform = self.get(entity, Transform)
        return transform.x, transform.y

    def is_alive(self, entity: int) -> bool:
        """Whether an entity still exists."""
        self.match.enter()
        return esper.entity_exists(entity)
