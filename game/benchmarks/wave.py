"""One large wave that has closed in on the party, so that its bodies press on each other."""

from dataclasses import replace

from components.command import MOVE_STEPS, Command, Occupant
from components.run import RunSettings
from components.units import SEAT_COUNT
from game.benchmarks.baselines.workload import Workload
from game.benchmarks.storm import ENEMIES, arena
from game.match import Match
from systems.bodies.arrivals import announce_arrival
from systems.content import Content
from systems.physics.geometry import ahead, heading

SPAWN_POINTS = 8
SPAWN_DISTANCE = 8.0
PACE_TICKS = 30


class Wave:
    """Enemies arrive all at once from points round four knights, who pace to and fro and cannot be hurt."""

    def __init__(self, content: Content, enemies: int) -> None:
        level = arena(Workload(0, 0))
        party = tuple(Occupant(colour=seat, bot=True) for seat in range(SEAT_COUNT))
        self.match = Match(
            RunSettings(level=level.name, party=party), replace(content, levels={level.name: level})
        )
        self.match.debug.set_invulnerable(True)
        for number in range(enemies):
            at = ahead(level.start, heading(360 * number / SPAWN_POINTS % 360), SPAWN_DISTANCE)
            archetype = ENEMIES[number // SPAWN_POINTS % len(ENEMIES)]
            announce_arrival(self.match.enter(), archetype, at, level.name)

    def close(self) -> None:
        self.match.close()

    def tick(self) -> None:
        direction = 1 if self.match.tick // PACE_TICKS % 2 else -1
        self.match.step([Command(move=(direction * MOVE_STEPS, 0))] * SEAT_COUNT)
