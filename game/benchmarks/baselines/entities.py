"""`esper-grid`: an esper entity for each bullet, with a dictionary as the broad phase."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from game.benchmarks.baselines.workload import (
    FRAMES,
    HIT_RADIUS,
    MOST_STEP,
    PLAYERS,
    WIDTH,
    Baseline,
    Workload,
)

Target = tuple[int, float, float]
AROUND = (-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 0, 1, WIDTH - 1, WIDTH, WIDTH + 1)


@dataclass(slots=True)
class Position:
    x: float
    y: float


@dataclass(slots=True)
class Velocity:
    x: float
    y: float


@dataclass(slots=True)
class Bullet:
    team: int
    expiry: float


class EntityBullets(Baseline):
    """Movement, collision and respawn systems, as an ECS tutorial would write them."""

    def __init__(self, workload: Workload) -> None:
        super().__init__(workload)
        self._walls = workload.walls.tolist()
        self._frames: list[list[Target]] = [
            [(index, x, y) for index, (x, y) in enumerate(frame)] for frame in workload.targets.tolist()
        ]
        self._damage = [0] * len(self._frames[0])
        self._world = f"baseline-{id(self)}"
        esper.switch_world(self._world)
        self._spawn(workload.counts)

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self._world)

    def damage(self) -> list[int]:
        return self._damage

    def tick(self) -> None:
        esper.switch_world(self._world)
        self.now += 1
        for _, (position, velocity, _bullet) in esper.get_components(Position, Velocity, Bullet):
            position.x += velocity.x
            position.y += velocity.y
        self._spawn(self._collide())
        esper.clear_dead_entities()

    def _spawn(self, counts: Sequence[int]) -> None:
        for team, count in enumerate(counts):
            for x, y, vx, vy, life in self.next_spawns(team, count).tolist():
                esper.create_entity(Position(x, y), Velocity(vx, vy), Bullet(team, self.now + life))

    def _collide(self) -> list[int]:
        """How many bullets of each team died."""
        frame = self._frames[self.now % FRAMES]
        grids = _by_cell(frame[:PLAYERS]), _by_cell(frame[PLAYERS:])
        reach, walls, now, dead = HIT_RADIUS + MOST_STEP, self._walls, self.now, [0, 0]
        for entity, (position, velocity, bullet) in esper.get_components(Position, Velocity, Bullet):
            x, y, team = position.x, position.y, bullet.team
            column, row = int(x), int(y)
            dies = bullet.expiry <= now or walls[row][column]
            for index, tx, ty in grids[team].get(row * WIDTH + column, ()):
                if -reach <= tx - x <= reach and _swept_hit(tx - x, ty - y, velocity.x, velocity.y):
                    self._damage[index] += 1
                    dies = True
                    break
            if dies:
                esper.delete_entity(entity)
                dead[team] += 1
        return dead


def _by_cell(targets: list[Target]) -> dict[int, list[Target]]:
    cells: dict[int, list[Target]] = {}
    for target in targets:
        centre = int(target[2]) * WIDTH + int(target[1])
        for offset in AROUND:
            cells.setdefault(centre + offset, []).append(target)
    return cells


def _swept_hit(dx: float, dy: float, vx: float, vy: float) -> bool:
    """Whether a step of (vx, vy) touched a target that is now (dx, dy) away."""
    t = min(0.0, max(-1.0, (dx * vx + dy * vy) / (vx * vx + vy * vy)))
    dx -= t * vx
    dy -= t * vy
    return dx * dx + dy * dy <= HIT_RADIUS * HIT_RADIUS
