"""How deep a floor is in a run whose party chooses its floors."""

from collections.abc import Mapping, Sequence

from systems.floor_generation.crossing_plan import CrossingPlan, Depth
from systems.floor_generation.plan import BoardPlan


def depth_of(
    boards: Mapping[str, BoardPlan], crossings: Mapping[str, CrossingPlan], route: Sequence[str]
) -> Depth | None:
    """The scaling of the last floor of a route, or None if it is not one that a crossing offers."""
    board = boards.get(route[-1]) if route else None
    plan = crossings.get(board.next) if board else None
    if plan is None or route[-1] not in plan.choices:
        return None
    return plan.depths[min(plan.count_chosen(route), len(plan.depths)) - 1]
