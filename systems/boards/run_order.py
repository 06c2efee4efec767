"""Builds a run's boards so that no room appears twice.

The boards take their rooms in a fixed order: the floors, and then the vaults. Each avoids the rooms of those
before it, whether or not the party went there, so a seed always gives the same maps.
"""

from collections import Counter
from collections.abc import Iterator

from components.level import Level
from components.run import RunSettings
from systems.content import Content
from systems.floor_generation.build import build_floor, floor_layout


def vault_seed(seed: int, floor: int, depth: int, tile: int = 0) -> int:
    """Each vault of a run gets a seed of its own."""
    return seed + 2**32 * (tile * 4096 + floor * 64 + depth)


def level_in_run(content: Content, settings: RunSettings, name: str, seed: int) -> Level:
    """A drawn level, or a floor that is built from the rooms which the run's other boards leave."""
    if name not in content.boards:
        return content.levels[name]
    used: Counter[str] = Counter()
    for other, other_seed in boards_of_run(content, settings.level, settings.seed):
        if (other, other_seed) == (name, seed):
            break
        layout = floor_layout(other, content.boards[other], content.rooms, other_seed, used)
        used.update(room.template.name for room in layout)
    return build_floor(name, content.boards[name], content.rooms, seed, used)


def boards_of_run(content: Content, first: str, seed: int) -> Iterator[tuple[str, int]]:
    """The name and the seed of each generated board that a run can visit."""
    floors: dict[str, None] = {}
    name = first
    while name and name not in floors:
        floors[name] = None
        name = _below(content, name)
    yield from ((floor, seed) for floor in floors if floor in content.boards)
    for number, floor in enumerate(floors, 1):
        above = [floor]
        while (plan := content.boards.get(above[-1])) and plan.vault in content.boards:
            if plan.vault in above:
                break
            yield plan.vault, vault_seed(seed, number, len(above) - 1)
            above.append(plan.vault)


def _below(content: Content, name: str) -> str:
    if name in content.boards:
        return content.boards[name].next
    props = content.levels[name].props if name in content.levels else ()
    return next((prop.board for prop in props if prop.archetype == "stairs_down"), "")
