"""Builds a run's boards so that no room appears twice.

The boards take their rooms in the order of the route: each floor, and then its vaults. Each avoids the rooms
of those before it, whether or not the party went there, so a seed and a route always give the same maps.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from components.level import Level
from systems.boards.route import at_depth, destinations
from systems.content import Content
from systems.difficulty.depth import depth_of
from systems.floor_generation.build import build_floor, floor_layout
from systems.floor_generation.causeway import build_causeway
from systems.floor_generation.layout import ANY_BIOME


class RunBoard(NamedTuple):
    """A generated floor or vault of a run."""

    name: str
    seed: int
    route: Sequence[str]
    """The route as far as this floor, or the floor that holds this vault."""


def vault_seed(seed: int, floor: int, depth: int, tile: int = 0) -> int:
    """A different seed for each vault of a run. Its place goes in the bits above the run's 32-bit seed."""
    return seed + 2**32 * (tile * 4096 + floor * 64 + depth)


def level_in_run(content: Content, run_seed: int, board: RunBoard) -> Level:
    """A level from a map file, a crossing, or a floor built from rooms that earlier boards did not use."""
    name, seed, route = board
    if name in content.crossings:
        seed += 2**32 * len(route)
        return build_causeway(name, content.crossings[name], destinations(content, name, route, seed), seed)
    if name not in content.boards:
        return content.levels[name]
    used: Counter[str] = Counter()
    for other in boards_of_run(content, route, run_seed):
        if (other.name, other.seed) == (name, seed):
            break
        penalties = _room_penalties(content, other, used)
        layout = floor_layout(other.name, content.boards[other.name], content.rooms, other.seed, penalties)
        used.update(room.template.name for room in layout)
    plan = content.boards[name]
    if depth := depth_of(content.boards, content.crossings, route):
        plan = at_depth(plan, depth)
    return build_floor(name, plan, content.rooms, seed, _room_penalties(content, board, used))


def boards_of_run(content: Content, route: Sequence[str], seed: int) -> Iterator[RunBoard]:
    """Each generated floor and vault that a run can visit along a route."""
    for number, floor in enumerate(route, 1):
        if floor in content.boards:
            yield RunBoard(floor, seed, route[:number])
        above = [floor]
        while (plan := content.boards.get(above[-1])) and plan.vault in content.boards:
            if plan.vault in above:
                break
            yield RunBoard(plan.vault, vault_seed(seed, number, len(above) - 1), route[:number])
            above.append(plan.vault)


def _room_penalties(content: Content, board: RunBoard, used: Counter[str]) -> Mapping[str, float]:
    """A penalty for each room template. Layout picks those with the lowest.

    A chosen floor takes its own biome's rooms first, which leaves the shared ones for the next floor.
    """
    if depth_of(content.boards, content.crossings, board.route) is None:
        return used
    return {room.name: used[room.name] + 0.5 * (room.biome == ANY_BIOME) for room in content.rooms.values()}
