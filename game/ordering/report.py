"""The pipeline, described for people and for programs."""

from collections.abc import Sequence

from game.ordering.conflicts import stated_orders
from game.ordering.step import Step
from systems.support.system import System


def described(step: Step, pipeline: Sequence[Step]) -> dict[str, object]:
    """One step as plain data."""
    system = step.system
    return {
        "priority": step.priority,
        "stage": step.stage,
        "system": system.__name__,
        "does": purpose(system),
        "reads": _names(step.reads),
        "writes": _names(system.writes + system.appends),
        "after": must_follow(step, pipeline),
        "run_if": step.run_if.name if step.run_if else None,
        "rule_set": step.rule_set or None,
    }


def must_follow(step: Step, pipeline: Sequence[Step]) -> dict[str, str]:
    """Each system, or kind of change, that a step is stated to follow, with the reason."""
    orders = stated_orders(pipeline).items()
    systems = {earlier.__name__: reason for (earlier, later), reason in orders if later is step.system}
    return systems | {f"changes to {kind.__name__}": why for kind, why in step.after_changes_to.items()}


def when(step: Step) -> str:
    """A step's rule set and run condition, in words. It is empty for one that always runs."""
    return ", ".join(filter(None, (step.rule_set, step.run_if.name if step.run_if else "")))


def purpose(system: type[System]) -> str:
    """The first line of a system's docstring."""
    return (system.__doc__ or "").strip().partition("\n")[0]


def markdown(pipeline: Sequence[Step]) -> str:
    """The page `docs/pipeline.md`."""
    lines = [
        "# The pipeline",
        "",
        "Generated from `game/pipeline.py` by `tidewick pipeline --markdown > docs/pipeline.md`. A higher",
        "priority runs first. Each order of two systems has a test in `tests/order/`, which runs it both",
        "ways round.",
        "`runs` gives the rule set that a mode must list for the system to run, and its run condition.",
        "",
        "## Order",
        "",
        "| priority | stage | system | runs | does | must follow |",
        "|---|---|---|---|---|---|",
    ]
    for step in pipeline:
        reasons = "<br>".join(f"**{name}**: {reason}" for name, reason in must_follow(step, pipeline).items())
        lines.append(
            _row(
                str(step.priority),
                step.stage,
                step.system.__name__,
                when(step),
                purpose(step.system),
                reasons,
            )
        )
    lines += ["", "## Access", "", "| system | reads | writes | appends |", "|---|---|---|---|"]
    for step in pipeline:
        system = step.system
        lines.append(_row(system.__name__, *map(_listed, (step.reads, system.writes, system.appends))))
    return "\n".join(lines)


def _names(kinds: Sequence[type]) -> list[str]:
    return [kind.__name__ for kind in kinds]


def _listed(kinds: Sequence[type]) -> str:
    return ", ".join(_names(kinds))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
