"""`esper-pooled`: an esper entity for each bullet, with a dictionary of grid cells as the broad phase.

A spent bullet's entity is reused. Creating or deleting one would empty esper's query cache on every tick,
which makes this baseline several times slower and would flatter the game.
"""

from dataclasses import dataclass

import esper

from game.benchmarks.baselines.workload import (
    FRAMES,
    HIT_RADIUS,
    MAX_STEP,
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
class BulletState:
    team: int
    expiry: float


class PooledEntityBullets(Baseline):
    """One loop moves each bullet and tests it, and a second reuses the spent ones."""

    def __init__(self, workload: Workload) -> None:
        super().__init__(workload)
        self._walls = workload.walls.tolist()
        self._frames: list[list[Target]] = [
            [(index, x, y) for index, (x, y) in enumerate(frame)] for frame in workload.targets.tolist()
        ]
        self._damage = [0] * len(self._frames[0])
        self._world = f"baseline-{id(self)}"
        esper.switch_world(self._world)
        for team, count in enumerate(workload.counts):
            for x, y, vx, vy, life in self.next_spawns(team, count).tolist():
                esper.create_entity(Position(x, y), Velocity(vx, vy), BulletState(team, life))

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self._world)

    def damage(self) -> list[int]:
        return self._damage

    def tick(self) -> None:
        esper.switch_world(self._world)
        self.now += 1
        frame = self._frames[self.now % FRAMES]
        grids = _by_cell(frame[:PLAYERS]), _by_cell(frame[PLAYERS:])
        reach, walls, now = HIT_RADIUS + MAX_STEP, self._walls, self.now
        spent: list[list[tuple[Position, Velocity, BulletState]]] = [[], []]
        for _, (position, velocity, bullet) in esper.get_components(Position, Velocity, BulletState):
            x = position.x = position.x + velocity.x
            y = position.y = position.y + velocity.y
            column, row = int(x), int(y)
            dies = bullet.expiry <= now or walls[row][column]
            for index, tx, ty in grids[bullet.team].get(row * WIDTH + column, ()):
                if -reach <= tx - x <= reach and _swept_hit(tx - x, ty - y, velocity.x, velocity.y):
                    self._damage[index] += 1
                    dies = True
                    break
            if dies:
                spent[bullet.team].append((position, velocity, bullet))
        for team, bullets in enumerate(spent):
            spawns = self.next_spawns(team, len(bullets)).tolist()
            for (position, velocity, bullet), spawn in zip(bullets, spawns, strict=True):
                position.x, position.y, velocity.x, velocity.y, life = spawn
                bullet.expiry = now + life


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
