"""Search enemy weapons for a way through on foot: `python -m scripts.find_way_through [WEAPON ...]`.

A fixed enemy fires the weapon once at a knight, in a real match. While the knight is hit, the search plans a
new walk round everything that the weapon fired, and plays the match again. The knight may know the pattern,
as a player who has met it before does, but changes course no sooner than 0.2 s after the danger that it is
answering has appeared. It never dashes, walks a little slower than a real knight, and keeps a margin.

The exit status is 1 if a weapon has no way through and does not declare `needs_dash`.
"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components import Brain, Intent, Look, Targeting, Team, Weapon
from components.board import Sky
from components.events import HitResolved
from components.hazards import Emitters
from components.scene import Scene, ShotRow
from components.units import ENEMY_TEAM, Vec, ticks
from game.content import ContentError, load
from game.testing.arena import Arena
from systems.behaviour_trees import BehaviourTree
from systems.behaviour_trees.attacks import Fire
from systems.bodies.archetypes import component_of
from systems.content import Content
from systems.forecast.harm import fired_by_actions
from systems.forecast.situation import Thing
from systems.weapons.slots import is_firing

REACTION = ticks(0.2)
CELL, STEP = 0.3, 4
"""The knight moves by one cell of this many tiles in this many ticks. Diagonally, 6.4 tiles a second."""
CLEARANCE = 0.2 + 0.22
"""Tiles kept between a cell and a danger: the knight's core, and how far it can be from the cell's centre."""
WIDTH, HEIGHT = 30, 17
GRID = round(WIDTH / CELL), round(HEIGHT / CELL)
WALL_MARGIN = 5
"""Cells at the edge of the grid that are wall, or too near it for the knight's body."""
SHOOTER = 15.0, 8.4
MAX_TICKS, MAX_PLANS = ticks(40), 60

Cell = tuple[int, int]
Circles = NDArray[np.float64]
"""Rows of x, y and radius."""


class Attempt(NamedTuple):
    """One play of the pattern."""

    dangers: list[Circles]
    """What could hurt on each tick."""
    first_warning: int
    hit_at: int | None
    """The tick of the first hit, if there was one."""
    seen_at: int
    """The tick on which the danger that made that hit appeared."""


def enemy_weapons(content: Content) -> list[str]:
    """Every weapon that an enemy carries, or that an enemy's action fires."""
    names: set[str] = set()
    for name, archetype in content.archetypes.items():
        team, weapon = component_of(archetype, Team), component_of(archetype, Weapon)
        if team and team.id == ENEMY_TEAM:
            names.update(weapon.slots.values() if weapon else ())
            names.update(fired_by_actions(content, Thing.of(content, name)))
    return sorted(names - {""})


def find_way_through(content: Content, weapon: str, seed: int) -> list[Vec] | None:
    """Where the knight is on each step of a walk that is never hit, or None if none was found.

    The seed chooses where the knight starts. Odd seeds are played in Eclipse.
    """
    random = Random(seed)
    angle, tiles = random.uniform(0, math.tau), random.uniform(4.5, 6.5)
    walk = [_cell_of((SHOOTER[0] + tiles * math.cos(angle), SHOOTER[1] + tiles * math.sin(angle)))]
    for _ in range(MAX_PLANS):
        attempt = _play(content, weapon, walk, eclipse=seed % 2 == 1)
        if attempt.hit_at is None:
            return [(x * CELL, y * CELL) for x, y in walk]
        blocked = _blocked_cells(attempt.dangers)
        # If it is too late to answer the danger itself, try being elsewhere from the first warning on.
        starts = (math.ceil((tick + REACTION) / STEP) for tick in (attempt.seen_at, attempt.first_warning))
        better = next(filter(None, (_plan(walk, start, blocked) for start in starts)), None)
        if better is None or better == walk:
            return None
        walk = better
    return None


def _play(content: Content, weapon: str, walk: list[Cell], *, eclipse: bool) -> Attempt:
    """Play one pull of the trigger to its end. The knight cannot die, so what follows a hit is seen."""
    with Arena(content) as arena:
        arena.define("brains", fire_once=BehaviourTree(root=Fire()))
        arena.open(start=_place(walk, 0))
        arena.match.debug.set_invulnerable(True)
        arena.state[Sky].eclipse = eclipse
        gun, knight = Weapon(slots={"main": weapon}), arena.knight()
        parts = Team(), Intent(), Targeting(), Brain(tree="fire_once"), Look(sprite="idol"), gun
        shooter = arena.bundle(SHOOTER, *parts)
        dangers: list[Circles] = [np.zeros((3, 0))]
        appeared: dict[int, int] = {}
        first_warning, hit_at, seen_at, fired = 0, None, 0, False
        for now in range(1, MAX_TICKS):
            arena.knight(at=_place(walk, now))
            scene = arena.match.step(())
            dangers.append(_dangers(scene))
            appeared |= dict.fromkeys(set(scene.shots.ids.tolist()) - appeared.keys(), now)
            hits = (event for event in scene.events if isinstance(event, HitResolved))
            if hit_at is None and (hit := next((each for each in hits if each.body == knight), None)):
                hit_at, seen_at = now, _seen_at(scene, hit, appeared)
            armed = arena.get(shooter, Weapon).armed
            slot = armed.get("main")
            if not first_warning and slot and (slot.charging_since or slot.volleys_fired):
                first_warning = now
            if slot and slot.volleys_fired and not is_firing(slot, now):
                # With its weapon gone it cannot fire again, and any orbiting shots fade.
                fired, arena.get(shooter, Weapon).slots = True, {}
                armed.clear()
            if fired and not (len(scene.shots.ids) or scene.hazards or arena.state[Emitters]):
                break
        if not first_warning and not eclipse:
            return _play(content, weapon, walk, eclipse=True)  # It may be a weapon for the Eclipse alone.
        if not first_warning:
            raise ValueError(f"{weapon} never fired")
        return Attempt(dangers, first_warning, hit_at, seen_at)


def _seen_at(scene: Scene, hit: HitResolved, appeared: dict[int, int]) -> int:
    """When the shot that made a hit appeared, or else the newest hazard that is active."""
    if hit.means == "shot" and hit.at and len(scene.shots.ids):
        table = scene.shots.table
        nearest = np.hypot(table[ShotRow.X] - hit.at[0], table[ShotRow.Y] - hit.at[1]).argmin()
        return appeared[int(scene.shots.ids[nearest])]
    return max((each.warned_at for each in scene.hazards if each.active_at <= scene.tick), default=scene.tick)


def _dangers(scene: Scene) -> Circles:
    circles = [
        (each.x + each.direction[0] * along, each.y + each.direction[1] * along, each.radius)
        for each in scene.hazards
        if each.active_at <= scene.tick
        for along in np.linspace(0, each.length, 1 + math.ceil(each.length / CELL)).tolist()
    ]
    shots = scene.shots.table[[ShotRow.X, ShotRow.Y, ShotRow.RADIUS]]
    return np.concatenate((shots, np.array(circles).reshape(-1, 3).T), axis=1)


def _blocked_cells(dangers: list[Circles]) -> list[NDArray[np.bool_]]:
    """For each step, the cells that a danger comes near during the ticks on either side of it."""
    grids = []
    for middle in range(0, len(dangers), STEP):
        blocked = np.ones(GRID, np.bool_)
        blocked[WALL_MARGIN : 1 - WALL_MARGIN, WALL_MARGIN : 1 - WALL_MARGIN] = False
        x, y, radius = np.concatenate(dangers[max(0, middle - STEP // 2) : middle + STEP // 2 + 1], axis=1)
        for size in np.unique(radius).tolist():
            reach, same = (size + CLEARANCE) / CELL, radius == size
            around = np.arange(-round(reach), round(reach) + 1)
            centre_x, centre_y = x[same, None, None] / CELL, y[same, None, None] / CELL
            columns, rows = np.broadcast_arrays(centre_x.round() + around[:, None], centre_y.round() + around)
            near = (columns - centre_x) ** 2 + (rows - centre_y) ** 2 <= reach * reach
            columns, rows = columns[near].clip(0, GRID[0] - 1), rows[near].clip(0, GRID[1] - 1)
            blocked[columns.astype(np.intp), rows.astype(np.intp)] = True
        grids.append(blocked)
    return grids


def _plan(walk: list[Cell], start: int, blocked: list[NDArray[np.bool_]]) -> list[Cell] | None:
    """A walk that is the same up to a step, and then keeps to free cells until the end."""
    kept = [walk[min(step, len(walk) - 1)] for step in range(start + 1)]
    reached = [np.zeros(GRID, np.bool_)]
    reached[0][kept[-1]] = True
    for grid in blocked[start + 1 :]:
        spread = reached[-1] | np.roll(reached[-1], 1, 0) | np.roll(reached[-1], -1, 0)
        reached.append((spread | np.roll(spread, 1, 1) | np.roll(spread, -1, 1)) & ~grid)
        if not reached[-1].any():
            return None
    # Go backward to keep only the cells from which the end can be reached.
    for step in range(len(reached) - 2, 0, -1):
        spread = reached[step + 1] | np.roll(reached[step + 1], 1, 0) | np.roll(reached[step + 1], -1, 0)
        reached[step] &= spread | np.roll(spread, 1, 1) | np.roll(spread, -1, 1)
    # Keeping near the old walk leaves later aimed shots much where they were.
    for step, safe in enumerate(reached[1:], start + 1):
        old = walk[min(step, len(walk) - 1)]
        kept.append(min((c for c in _neighbours(kept[-1]) if safe[c]), key=lambda cell: math.dist(cell, old)))
    return kept


def _neighbours(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + dx, cell[1] + dy) for dx in (0, -1, 1) for dy in (0, -1, 1))


def _cell_of(point: Vec) -> Cell:
    return round(point[0] / CELL), round(point[1] / CELL)


def _place(walk: list[Cell], now: int) -> Vec:
    """Where a walk has got to on a tick. After its last step it stands still."""
    step, within = divmod(now, STEP)
    (x, y), (next_x, next_y) = (walk[min(each, len(walk) - 1)] for each in (step, step + 1))
    return (x + (next_x - x) * within / STEP) * CELL, (y + (next_y - y) * within / STEP) * CELL


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("weapons", metavar="WEAPON", nargs="*", help="default: every enemy weapon")
    parser.add_argument("--mod", type=Path, action="append", default=[], metavar="DIR", help="repeatable")
    parser.add_argument(
        "--seeds", type=int, default=6, metavar="N", help="starting places to try; default: 6"
    )
    arguments = parser.parse_args()
    try:
        content = load(arguments.mod).content
    except ContentError as error:
        parser.error(str(error))
    if unknown := [name for name in arguments.weapons if name not in content.weapons]:
        parser.error(f"there is no weapon {unknown[0]}")
    unfair = False
    for name in arguments.weapons or enemy_weapons(content):
        failed = [seed for seed in range(arguments.seeds) if find_way_through(content, name, seed) is None]
        declared = content.weapons[name].needs_dash
        verdict = f"no way through on foot for seeds {failed}" if failed else "can be walked"
        print(f"{name}: {verdict}{' (declares needs_dash)' if declared else ''}", flush=True)
        unfair |= bool(failed) and not declared
    return int(unfair)


if __name__ == "__main__":
    raise SystemExit(main())
