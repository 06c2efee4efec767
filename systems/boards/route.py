"""Where a run can go next.

A *route* is the names of the floors that the party has been on, in order. Crossings and vaults are not in it.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from systems.bodies.elites import split_elite
from systems.content import Content
from systems.floor_generation.causeway import Destination
from systems.floor_generation.crossing_plan import MAX_EXITS, MIN_EXITS, Depth
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom


def floors_on_offer(content: Content, crossing: str, route: Sequence[str]) -> list[str]:
    """The boards that a crossing may lead to after this route."""
    plan = content.crossings[crossing]
    left = [name for name in dict.fromkeys(plan.choices) if name not in route]
    if not left or plan.count_chosen(route) >= len(plan.depths):
        return [plan.last]
    # A mod that gives one of the usual floors another `next` counts on the party going that way.
    if any(content.boards[name].next != crossing for name in plan.choices[: len(plan.depths)]):
        return left[:1]
    return left


def destinations(content: Content, crossing: str, route: Sequence[str], seed: int) -> list[Destination]:
    """A crossing's two or three exits. Where only one floor is on offer, they differ in their rewards."""
    plan, rng = content.crossings[crossing], FloorRandom(crossing, seed, "exits")
    boards = rng.shuffled(floors_on_offer(content, crossing, route))
    is_last = boards == [plan.last] or plan.count_chosen(route) >= len(plan.depths)
    rewards = plan.last_rewards if is_last else plan.depths[plan.count_chosen(route)].exit_rewards
    count = MIN_EXITS if len(boards) == MIN_EXITS else MAX_EXITS
    return [Destination(*pair) for pair in zip(cycle(boards), rng.shuffled(rewards)[:count])]


def at_depth(plan: BoardPlan, depth: Depth) -> BoardPlan:
    """A floor or a vault with its depth's budget, elites and rewards."""
    return replace(
        plan,
        budget=round(plan.budget * depth.budget),
        enemies=tuple(
            replace(each, weight=each.weight * depth.elites) if split_elite(each.archetype)[1] else each
            for each in plan.enemies
        ),
        rewards=plan.rewards and (depth.rewards or plan.rewards),
    )


def default_route(content: Content, first: str) -> list[str]:
    """The route of a party that always takes the first of a crossing's choices."""
    route: list[str] = []
    name = first
    while name and name not in route:
        route.append(name)
        name = _next_after(content, name)
        if name in content.crossings:
            name = floors_on_offer(content, name, route)[0]
    return route


def assumed_route(content: Content, first: str, current: str) -> list[str]:
    """The route of a new run, or of a saved one that was made when floors had one order."""
    route = default_route(content, first)
    route = route[: route.index(current) + 1] if current in route else [current]
    # A map may be keyed by its path, which must stay out of the state because it differs between machines.
    return [content.levels[name].name if name in content.levels else name for name in route]


def _next_after(content: Content, name: str) -> str:
    if name in content.boards:
        return content.boards[name].next
    props = content.levels[name].props if name in content.levels else ()
    return next((prop.board for prop in props if prop.archetype == "stairs_down"), "")
