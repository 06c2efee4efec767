"""A small match built from rows of text, for testing one rule at a time."""

from collections import ChainMap
from dataclasses import replace

import esper
import numpy as np

from components import Command, EncounterMember, Pilot, Protection, Transform
from components.command import Occupant, quantised_aim, quantised_move
from components.definitions import Archetype
from components.level import Level, Tile
from components.requests import Attacker
from components.run import RunSettings
from components.units import NO_SEAT
from game.match import Match
from game.pipeline import PIPELINE
from systems.support.bullets.pool import launch
from systems.support.query import query
from systems.support.spawning import spawn
from systems.support.weapons.shot import Projectile, Shot

LEGEND = {
    ".": Tile.FLOOR,
    "#": Tile.WALL,
    "~": Tile.WATER,
    "r": Tile.RUBBLE_LOW,
    "R": Tile.RUBBLE_HIGH,
    "n": Tile.ARCH,
    "^": Tile.SLOPE_NORTH,
    ">": Tile.SLOPE_EAST,
    "v": Tile.SLOPE_SOUTH,
    "<": Tile.SLOPE_WEST,
}
OPEN_FLOOR = "\n".join(["#" * 30, *["#" + "." * 28 + "#"] * 15, "#" * 30])


def level_from(rows=OPEN_FLOOR, *, name="arena", start=(2.5, 2.5), **objects):
    """A level from rows of text with a wall all round. `objects` are `Level` fields, such as `zones`."""
    tiles = np.array([[LEGEND[mark] for mark in row] for row in rows.split()], np.uint8)
    return Level(name=name, tiles=tiles, start=start, **objects)


def move(x, y, **buttons):
    """A Command with the stick at a position."""
    return Command(move=quantised_move(x, y), **buttons)


def aim(x, y, **buttons):
    """A Command that aims along a direction."""
    return Command(aim=quantised_aim(x, y), **buttons)


class Arena:
    """Wraps a real Match. It opens on an empty floor at first use, unless `open` is called before."""

    def __init__(self, content):
        self.content = content
        self.pipeline = PIPELINE
        self.events = []
        self._match = None

    def define(self, folder, **definitions):
        """Add or replace content, as in `define("weapons", gun=WeaponPlan(...))`. Call it before opening."""
        self.content = replace(self.content, **{folder: ChainMap(definitions, getattr(self.content, folder))})

    def open(
        self, rows=OPEN_FLOOR, *, players=1, bots=0, difficulty="medium", dynamic=False, seed=1, **level
    ):
        """Start the match. Its knights stand at the level's start, without their opening protection."""
        self.close()
        content = replace(
            self.content, levels=ChainMap({"arena": level_from(rows, **level)}, self.content.levels)
        )
        party = tuple(Occupant(colour=seat, bot=seat >= players) for seat in range(players + bots))
        settings = RunSettings(level="arena", party=party, difficulty=difficulty, dynamic=dynamic, seed=seed)
        self._match = Match(settings, content, self.pipeline)
        for _, (protection,) in query(Protection):
            protection.until = 0
        return self

    def close(self):
        if self._match:
            self._match.close()
        self._match, self.events = None, []

    @property
    def match(self):
        if self._match is None:
            self.open()
        return self._match

    @property
    def state(self):
        """The match's `Tick`, with its world made current."""
        return self.match.enter()

    @property
    def scene(self):
        return self.match.scene

    def knight(self, at=None, seat=0):
        """A seat's body, moved to a point if one is given; None while the seat waits."""
        self.match.enter()
        knight = next((entity for entity, (pilot,) in query(Pilot) if pilot.seat == seat), None)
        if at:
            transform = self.get(knight, Transform)
            transform.x, transform.y = at
        return knight

    def spawn(self, archetype, at, *extra, without=(), zone=None):
        """An archetype by name. Extra components replace its own, and `without` lists types to drop."""
        parts = [part for part in self.content.archetypes[archetype].components if type(part) not in without]
        member = [EncounterMember(zone=zone)] if zone else []
        return self.bundle(at, *parts, *extra, *member, name=archetype)

    def bundle(self, at, *components, name="bundle"):
        """An entity from dataclasses, as a file would have made it."""
        return spawn(self.state, Archetype(name, components), at)

    def hostile_shot(self, at, direction=(1.0, 0.0), **projectile):
        """An enemy's bullet. It barely moves unless it is given a `speed`."""
        self._shot(at, direction, Attacker(archetype="scorpion", hostile=True, seat=NO_SEAT), projectile)

    def friendly_shot(self, at, direction=(1.0, 0.0), seat=0, **projectile):
        """A knight's bullet. It barely moves unless it is given a `speed`."""
        self._shot(at, direction, Attacker(archetype="knight", hostile=False, seat=seat), projectile)

    def _shot(self, at, direction, by, projectile):
        shot = Shot.of(Projectile(**{"speed": 0.1, **projectile}), direction)
        launch(self.state, [(at, shot)], by, attack_id=0)

    def step(self, *commands, ticks=1):
        """Step with a Command for each seat. Returns the events of those ticks, and checks the invariants."""
        happened = []
        for _ in range(ticks):
            happened += self.match.step(commands).events
        assert self.match.violations() == []
        self.events += happened
        return happened

    def until(self, kind, *commands, limit=1200):
        """Step until an event of a type happens, and return it."""
        for _ in range(limit):
            for event in self.step(*commands):
                if isinstance(event, kind):
                    return event
        raise AssertionError(f"no {kind.__name__} in {limit} ticks")

    def seen(self, kind):
        """Every event of a type so far."""
        return [event for event in self.events if isinstance(event, kind)]

    def get(self, entity, component):
        self.match.enter()
        return esper.component_for_entity(entity, component)

    def position(self, entity):
        transform = self.get(entity, Transform)
        return transform.x, transform.y

    def is_alive(self, entity):
        self.match.enter()
        return esper.entity_exists(entity)
