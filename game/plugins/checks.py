"""Why a plugin cannot be used. Each function yields causes, and the loader reports the first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass

from components.resource import Resource
from game.bots import BOTS
from game.content.checks.python_values import why_no_file_can_set
from game.content.problems import suggest
from game.ordering.conflicts import broken_orders
from game.ordering.step import RunCondition, Step
from game.pipeline import PIPELINE
from game.plugins.plugin import Plugin
from game.registry import COMPONENTS, current_pipeline
from systems.support.system import System


def declaration_faults(plugin: Plugin) -> Iterator[str]:
    """What is wrong with a plugin that has not been added yet."""
    if not (isinstance(plugin.components, tuple | list) and isinstance(plugin.steps, tuple | list)):
        yield "components and steps must be lists, such as components=[Leech]"
        return
    yield from _components(plugin.components)
    taken = {step.system.__name__ for step in current_pipeline()}
    for step in plugin.steps:
        if not (isinstance(step, Step) and _is_system(step.system)):
            yield "each of steps must be a Step(priority, stage, system), whose system is a System subclass"
            return
        name = step.system.__name__
        if name in taken:
            yield f"there is already a system called {name}"
        taken.add(name)
        yield from (f"{name}: {cause}" for cause in (*_step(step), *_system(step.system)))
    if not (
        isinstance(plugin.bots, Mapping)
        and all(isinstance(name, str) and callable(make) for name, make in plugin.bots.items())
    ):
        yield "bots must map each name to a function of a seat and a Random"
        return
    yield from (f"there is already a bot called {name}" for name in plugin.bots if name in BOTS)


def order_faults(steps: Sequence[Step]) -> Iterator[str]:
    """What is wrong with the places of a plugin's steps, once every plugin has been added."""
    priority = {step.system: step.priority for step in current_pipeline()}
    for step in steps:
        for other in (*step.after, *step.before, *step.either_way):
            if other not in priority:
                yield f"{step.system.__name__} is ordered against {other.__name__}, which has no step"
                return
        others = [Step(place, "", system) for system, place in priority.items() if system is not step.system]
        for earlier, later in broken_orders([step, *others]):
            yield (
                f"{earlier.__name__} (priority {priority[earlier]}) must run before {later.__name__} "
                f"(priority {priority[later]}), but a higher priority runs first"
            )


def _components(components: Sequence[type]) -> Iterator[str]:
    taken = {name.casefold() for name in COMPONENTS}
    for component in components:
        if not (isinstance(component, type) and is_dataclass(component)):
            yield f"each of components must be a dataclass, and {component!r} is not"
            return
        name = component.__name__
        if name.casefold() in taken:
            yield f"there is already a component called {name}"
        taken.add(name.casefold())
        if cause := why_no_file_can_set(component):
            yield cause
        if not _is_tuple_of_types(getattr(component, "needs", ())):
            yield f"{name}: needs must be a tuple of components, such as (Health,)"


def _step(step: Step) -> Iterator[str]:
    stages = list(dict.fromkeys(each.stage for each in PIPELINE))
    if type(step.priority) is not int:
        yield "its priority must be a whole number"
    if step.stage not in stages:
        yield f"there is no stage {step.stage!r}{suggest(step.stage, stages)}"
    if not isinstance(step.run_if, RunCondition | None):
        yield "run_if must be a RunCondition, such as WHILE_PLAYING"
    if not isinstance(step.rule_set, str):
        yield "rule_set must be one name"
    for name in ("after", "before", "either_way"):
        orders = getattr(step, name)
        if not (isinstance(orders, Mapping) and all(map(_is_system, orders))):
            yield f'{name} must give a reason for each system, such as {{DamageSystem: "why"}}'
    if not (isinstance(step.after_changes_to, Mapping) and _is_tuple_of_types(tuple(step.after_changes_to))):
        yield 'after_changes_to must give a reason for each type, such as {Health: "why"}'


def _system(system: type[System]) -> Iterator[str]:
    if system.process is System.process:
        yield "it has no process(self, tick) method"
    if error := _error_in_making(system):
        yield f"it must be possible to make it with no arguments ({error})"
    for name in ("reads", "writes", "appends"):
        if not _is_tuple_of_types(getattr(system, name)):
            yield f"{name} must be a tuple of types, such as (Health,)"
            return
    built_in = {kind for step in PIPELINE for kind in step.reads + step.system.writes + step.system.appends}
    for kind in system.reads + system.writes + system.appends:
        if kind in built_in or kind.__module__.startswith("components."):
            continue
        if issubclass(kind, Resource) and (error := _error_in_making(kind)):
            yield f"the resource {kind.__name__} needs a default for every field ({error})"


def _error_in_making(kind: type) -> str:
    try:
        kind()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return ""


def _is_system(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, System)


def _is_tuple_of_types(value: object) -> bool:
    return isinstance(value, tuple) and all(isinstance(each, type) for each in value)
