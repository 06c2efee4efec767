"""Checks boards and crossings against the enemies and levels that they name."""

from collections.abc import Iterator

from components import Pickup
from game.content.checks.archetypes import require_beatable, require_component, require_fit_for_wave
from game.content.decoding import Fault
from game.content.definitions import DecodedFiles
from game.content.map_checks.levels import check_level
from game.content.problems import Problem, quote
from systems.content import Content
from systems.floor_generation.build import build_floor
from systems.floor_generation.layout import FloorError
from systems.floor_generation.plan import EnemyEntry

TRIAL_SEEDS = range(3)
"""A board is built with each of these."""


def check_boards(definitions: DecodedFiles, content: Content, *, thorough: bool) -> list[Problem]:
    """Test-build floors from the mods' boards, and from the built-in boards that the mods could break.

    Floors from a mod's board also get the level checks. With `thorough`, every board is built and checked.
    """
    problems = []
    catalogue = definitions.catalogue
    has_mod_rooms = any(source.mod for source in catalogue.winners("rooms").values())
    for name, plan in content.boards.items():
        draft = definitions.drafts["boards", name]
        source = draft.origin(())
        inherits_a_change = catalogue.affects_maps and any(each.mod for each in draft.origins.values())
        for seed in TRIAL_SEEDS if thorough or source.mod or has_mod_rooms or inherits_a_change else ():
            try:
                floor = build_floor(name, plan, content.rooms, seed)
                found = check_level(floor, content) if thorough or source.mod else []
                causes = [f"{each.where}: {each.cause}" for each in found]
            except FloorError as error:
                causes = [str(error)]
            problems += [Problem(str(source), f"its floor for seed {seed}", cause) for cause in causes]
            if causes:
                break
    return problems


def _enemies(enemies: tuple[EnemyEntry, ...], content: Content) -> Iterator[Fault]:
    for index, enemy in enumerate(enemies):
        yield from require_fit_for_wave(content, enemy.archetype, ("enemies", index, "archetype"))


def crossing_faults(name: str, content: Content) -> Iterator[Fault]:
    """Find unfit enemies, a name that is taken, and stairs that lead in a circle."""
    plan = content.crossings[name]
    yield from _enemies(plan.enemies, content)
    if name in content.boards or name in content.levels:
        yield Fault((), f"{quote(name)} is also the name of a board or a level; rename this file")
    if plan.budget and not plan.enemies:
        yield Fault(("budget",), "there are no enemies to spend it on")
    chain = [plan.last]
    while chain[-1] not in chain[:-1]:
        if board := content.boards.get(chain[-1]):
            chain.append(board.next)
        elif chain[-1] != name and (other := content.crossings.get(chain[-1])):
            chain.append(other.last)
        else:
            break
    if chain[-1] == name:
        yield Fault(
            ("last",), f"goes down for ever: {' > '.join([name, *chain])}", about=("boards", chain[-2])
        )


def board_faults(name: str, content: Content) -> Iterator[Fault]:
    """Find unfit enemies and pickups, and stairs that lead in a circle."""
    plan = content.boards[name]
    yield from _enemies(plan.enemies, content)
    for index, pickup in enumerate(plan.pickups):
        yield from require_component(content, pickup, Pickup, ("pickups", index))
    yield from require_beatable(content, plan.boss, ("boss",))
    yield from require_beatable(content, plan.guardian, ("guardian",))
    chain = [name]
    while chain[-1] in content.boards and chain[-1] not in chain[:-1]:
        chain.append(content.boards[chain[-1]].next)
    if len(chain) > 1 and chain[-1] == name:
        yield Fault(("next",), f"goes down for ever: {' > '.join(chain)}")
