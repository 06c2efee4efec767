"""Which systems conflict, and whether the pipeline states an order for each pair that does."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from components.definitions import Mode
from components.events import Event, Events
from game.ordering.step import Step
from systems.support.system import System

Order = tuple[type[System], type[System]]
"""An earlier system and a later one."""


def conflict(a: Step, b: Step) -> list[type]:
    """What one of two steps changes and the other depends on, so that their order can matter.

    A base class, such as `BoardResource`, stands for all of its subclasses.
    """

    def shared(these: Iterable[type], those: Sequence[type]) -> list[type]:
        return [
            x if issubclass(x, y) else y for x in these for y in those if issubclass(x, y) or issubclass(y, x)
        ]

    def one_way(first: type[System], second: Step) -> list[type]:
        touched = tuple(Event if kind is Events else kind for kind in second.reads + second.system.writes)
        return shared(first.writes, touched + second.system.appends) + shared(first.appends, touched)

    return list(dict.fromkeys(one_way(a.system, b) + one_way(b.system, a)))


def stated_orders(pipeline: Sequence[Step]) -> dict[Order, str]:
    """Every `after` and `before` in a pipeline, with its reason."""
    orders: dict[Order, str] = {}
    for step in pipeline:
        orders |= {(earlier, step.system): reason for earlier, reason in step.after.items()}
        orders |= {(step.system, later): reason for later, reason in step.before.items()}
    return orders


def predecessors(pipeline: Sequence[Step], orders: Iterable[Order]) -> dict[type[System], set[type[System]]]:
    """All that each system is stated to follow, directly or through others."""
    before: dict[type[System], set[type[System]]] = {step.system: set() for step in pipeline}
    position = {step.system: -step.priority for step in pipeline}
    for earlier, later in sorted(orders, key=lambda order: position[order[1]]):
        before[later] |= {earlier, *before[earlier]}
    return before


def broken_orders(pipeline: Sequence[Step]) -> list[Order]:
    """The stated orders that the priorities do not keep."""
    priority = {step.system: step.priority for step in pipeline}
    return [(a, b) for a, b in stated_orders(pipeline) if priority[a] <= priority[b]]


def unordered_conflicts(
    pipeline: Sequence[Step],
    modes: Collection[Mode] | None = None,
    *,
    involving: Collection[type[System]] | None = None,
) -> list[str]:
    """A line for each two systems that conflict with no stated order between them.

    Presentation needs no reasons: it shows the finished tick, so it follows everything. If `modes` are
    given, two systems that never run in the same one do not conflict. If `involving` is given, only
    the conflicts of those systems count.
    """
    before = predecessors(pipeline, stated_orders(pipeline))
    rules = sorted(
        (step for step in pipeline if step.stage != "presentation"), key=lambda step: -step.priority
    )
    return [
        f"{later.system.__name__} needs a reason to follow {earlier.system.__name__}: "
        f"both touch {', '.join(kind.__name__ for kind in shared)}"
        for earlier, later in combinations(rules, 2)
        if earlier.system not in before[later.system]
        and (involving is None or earlier.system in involving or later.system in involving)
        and not (earlier.system in later.either_way or later.system in earlier.either_way)
        and (modes is None or any(earlier.runs_in(mode) and later.runs_in(mode) for mode in modes))
        and (
            shared := [
                kind for kind in conflict(earlier, later) if not _follows_changes(kind, earlier, later)
            ]
        )
    ]


def _follows_changes(kind: type, earlier: Step, later: Step) -> bool:
    """Whether the later step says that it follows every change to a type, and the earlier one changes it."""
    return kind in later.after_changes_to and kind in earlier.system.writes + earlier.system.appends
