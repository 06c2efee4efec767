"""What the systems' declarations imply about the pipeline, and its description for people and programs."""

from collections.abc import Sequence
from itertools import combinations

from game.pipeline import Step
from systems.support.system import System


def conflict(a: type[System], b: type[System]) -> list[type]:
    """What one of two systems changes and the other depends on, so that their order can matter."""

    def one_way(first: type[System], second: type[System]) -> list[type]:
        touched = second.reads + second.writes
        return [kind for kind in first.writes if kind in touched + second.appends] + [
            kind for kind in first.appends if kind in touched
        ]

    return list(dict.fromkeys(one_way(a, b) + one_way(b, a)))


def predecessors(pipeline: Sequence[Step]) -> dict[type[System], set[type[System]]]:
    """All that each system is stated to follow, directly or through others."""
    before: dict[type[System], set[type[System]]] = {}
    for step in pipeline:
        before[step.system] = set(step.after).union(*(before.get(earlier, ()) for earlier in step.after))
    return before


def unordered_conflicts(pipeline: Sequence[Step]) -> list[str]:
    """A line for each two systems that conflict with no stated order between them.

    Presentation needs no reasons: it shows the finished tick, so it follows everything.
    """
    before = predecessors(pipeline)
    rules = [step for step in pipeline if step.stage != "presentation"]
    return [
        f"{later.system.__name__} needs a reason to follow {earlier.system.__name__}: "
        f"both touch {_listed(shared)}"
        for earlier, later in combinations(rules, 2)
        if earlier.system not in before[later.system] | set(later.either_way)
        and (shared := conflict(earlier.system, later.system))
    ]


def described(step: Step) -> dict[str, object]:
    """One step as plain data."""
    system = step.system
    return {
        "priority": step.priority,
        "stage": step.stage,
        "system": system.__name__,
        "does": purpose(system),
        "reads": _names(system.reads),
        "writes": _names(system.writes + system.appends),
        "after": {earlier.__name__: reason for earlier, reason in step.after.items()},
    }


def purpose(system: type[System]) -> str:
    """The first line of a system's docstring."""
    return (system.__doc__ or "").strip().partition("\n")[0]


def markdown(pipeline: Sequence[Step]) -> str:
    """The page `docs/pipeline.md`."""
    lines = [
        "# The pipeline",
        "",
        "Generated from `game/pipeline.py` by `tidewick pipeline --markdown > docs/pipeline.md`. A higher",
        "priority runs first. Each reason has a test in `tests/order/`, which runs it both ways round.",
        "",
        "## Order",
        "",
        "| priority | stage | system | does | must follow |",
        "|---|---|---|---|---|",
    ]
    for step in pipeline:
        reasons = "<br>".join(f"**{earlier.__name__}**: {reason}" for earlier, reason in step.after.items())
        lines.append(
            _row(str(step.priority), step.stage, step.system.__name__, purpose(step.system), reasons)
        )
    lines += ["", "## Access", "", "| system | reads | writes | appends |", "|---|---|---|---|"]
    for system in (step.system for step in pipeline):
        lines.append(_row(system.__name__, *map(_listed, (system.reads, system.writes, system.appends))))
    return "\n".join(lines)


def _names(kinds: Sequence[type]) -> list[str]:
    return [kind.__name__ for kind in kinds]


def _listed(kinds: Sequence[type]) -> str:
    return ", ".join(_names(kinds))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
