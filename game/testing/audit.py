"""Runs a tick one system at a time, and reports whatever a system touches without having declared it.

While a system runs, the classes of every component, resource and event are given hooks that note each use,
so it makes no difference how the system got hold of the object. docs/testing.md says what is not noticed.
"""

import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from operator import is_
from typing import Any

import esper

from components import Scene
from components.board import Board, BoardStack
from components.definitions import Archetype
from components.events import Event, EventList, Events
from components.run import RandomStreams
from game.match import Match
from game.ordering.step import Step
from game.simulation.state_hash import as_tuples
from game.simulation.world import Commands
from game.testing.hidden_state import OwnState, shared_state, stray_attributes
from systems.support.query import components_by_entity
from systems.support.system import System
from systems.support.tick import Tick

_ESPER_LOOKUPS = (
    "component_for_entity",
    "get_component",
    "get_components",
    "has_component",
    "has_components",
    "try_component",
    "try_components",
)
_CONTAINER_READS = (
    *("__iter__", "__reversed__", "__len__", "__getitem__", "__contains__"),
    *("__eq__", "__ne__", "__add__", "__mul__", "__or__", "__ror__", "__repr__"),
)
_CONTAINER_CHANGES = "__setitem__", "__delitem__", "__iadd__", "__imul__", "__ior__"
_APPENDS = "append", "extend"


class Audit:
    """Collects the undeclared reads and writes of every tick that it steps."""

    def __init__(self) -> None:
        self.faults: set[str] = set()
        self.busy: set[type[System]] = set()
        """The systems that have changed something."""
        self._existing: set[int] = set()
        """The `id` of each object that was there before the running system. It may use new ones freely."""
        self._before: dict[int, tuple[object, object]] = {}
        """Each object that it has touched, with the value that the object had until then."""
        self._read: set[type] = set()
        self._written: set[type] = set()
        self._hooks: dict[type, dict[str, object]] = {}
        """The replacement methods for each class, which are made once and put in place for each tick."""

    def step(self, match: Match, commands: Commands = ()) -> Scene:
        """Step a match as `Match.step` does."""
        tick = match.world.begin_tick(commands)
        esper.clear_dead_entities()
        hooked: set[type] = set()
        # A frozen component is the very object in its archetype, where reading it is reading content.
        content = {id(part) for each in tick.definitions[Archetype].values() for part in each.components}
        shared = shared_state(tick)
        with ExitStack() as hooks:
            self._hook_lookups(hooks, [step.system for step, _ in match.world.schedule])
            for step, processor in match.world.schedule:
                entities, resources, events = components_by_entity(), tick.copy(), list(tick[Events])
                held: list[Any] = [*resources.values()]
                objects = [
                    *held,
                    *events,
                    *(part for parts in entities.values() for part in parts),
                ]
                for kind in set(map(type, objects)) - hooked:
                    if kind not in self._hooks:
                        self._hooks[kind] = self._hooks_for(kind)
                    _patch(hooks, kind, self._hooks[kind])
                    hooked.add(kind)
                constants = [getattr(tick, name) for name in Tick.__slots__]
                own_state = OwnState(processor)
                # Asked of the type, since `isinstance` would call each object's hook for its `__class__`.
                queues = [(each, list.copy(each)) for each in held if issubclass(type(each), list)]
                esper.clear_cache()  # A cached query would hide the lookups that built it.
                self._before, self._read, self._written = {}, set(), set()
                self._existing = set(map(id, objects)) - content
                processor.process(tick)
                self._existing = set()
                read = set(self._read)
                self._note_unhooked_changes(queues)
                faults = [*own_state.changes()]
                if constants != [getattr(tick, name) for name in Tick.__slots__]:
                    faults.append("changes a constant of the Tick")
                faults += [fault for each, _ in self._before.values() for fault in stray_attributes(each)]
                self.faults |= {f"{step.system.__name__} {fault}" for fault in faults}
                self._note_replacements(step, tick, entities, resources)
                self._report_undeclared(step, read, self._appended(tick, events))
        self.faults |= {
            f"A system {fault}" for fault, now in shared_state(tick).items() if now != shared[fault]
        }
        return match.scene

    def _note_unhooked_changes(self, queues: list[tuple[Any, list[object]]]) -> None:
        """Catch the functions that change a list without calling its methods, as those of `heapq` do."""
        for queue, old in queues:
            if type(queue) is Events or not (old or list.__len__(queue)):
                continue
            if [*map(id, list.__iter__(queue))] != [*map(id, old)]:
                self._before.setdefault(id(queue), (queue, as_tuples(old)))

    def _note_replacements(
        self, step: Step, tick: Tick, entities: dict[int, tuple[object, ...]], resources: dict[type, object]
    ) -> None:
        """Count a component or resource that was added, removed or swapped as written."""
        if len(tick) != len(resources) or not all(map(is_, tick.values(), resources.values())):
            self._written |= {
                kind for kind in {*tick, *resources} if tick.get(kind) is not resources.get(kind)
            }
        now = components_by_entity()
        if now.keys() != entities.keys():
            self.busy.add(step.system)
        for entity in now.keys() & entities.keys():
            if len(now[entity]) == len(entities[entity]) and all(map(is_, now[entity], entities[entity])):
                continue
            old, new = ({id(part): type(part) for part in each[entity]} for each in (entities, now))
            self._written |= {(old | new)[key] for key in old.keys() ^ new.keys()}

    def _appended(self, tick: Tick, events: list[Event]) -> set[type]:
        """The types that were only added to. Any other change counts as a write."""
        now = list(tick[Events])
        appended: set[type] = set(map(type, now[len(events) :]))
        if list(map(id, now[: len(events)])) != list(map(id, events)):
            self._written.add(Events)
        for touched, old in self._before.values():
            if (new := _value_of(touched)) != old:
                is_longer = isinstance(touched, list) and new[: len(old)] == old  # type: ignore[index, arg-type]
                (appended if is_longer or isinstance(touched, RandomStreams) else self._written).add(
                    type(touched)
                )
        return appended

    def _report_undeclared(self, step: Step, read: set[type], appended: set[type]) -> None:
        system = step.system
        if self._written or appended:
            self.busy.add(system)
        if RandomStreams in system.appends:
            read.discard(RandomStreams)
        if Events in step.reads:
            read = {kind for kind in read if not issubclass(kind, Event)}
        for verb, kinds, allowed in (
            ("writes", self._written, system.writes),
            ("appends", appended, system.writes + system.appends),
            ("reads", read - self._written, step.reads + system.writes),
        ):
            self.faults |= {
                f"{system.__name__} {verb} {kind.__name__}" for kind in kinds if not issubclass(kind, allowed)
            }

    def _touch(self, target: object, *, is_read: bool) -> None:
        if id(target) not in self._existing:
            return
        if is_read:
            self._read.add(type(target))
        if id(target) not in self._before and type(target) is not Events:
            existing, self._existing = self._existing, set()  # Taking its value is not the system's doing.
            self._before[id(target)] = target, _value_of(target)
            self._existing = existing

    def _hooks_for(self, kind: type) -> dict[str, object]:
        def get(target: object, name: str) -> object:
            if id(target) in self._existing and (
                name == "__dict__" or not (name[:2] == "__" or name == "of")
            ):
                self._touch(target, is_read=name not in _APPENDS)
            return object.__getattribute__(target, name)

        def assign(target: object, name: str, value: object) -> None:
            if id(target) in self._existing:
                self._touch(target, is_read=False)
                self._written.add(type(target))
            plain_assign(target, name, value)

        def noting(method: Callable[..., object], *, is_read: bool) -> Callable[..., object]:
            def noted(target: object, *arguments: object) -> object:
                self._touch(target, is_read=is_read)
                return method(target, *arguments)

            return noted

        plain_assign: Any = kind.__setattr__
        replacements: dict[str, object] = {"__getattribute__": get, "__setattr__": assign}
        container_methods = dir(kind) if hasattr(kind, "__len__") else ()
        for name in (*_CONTAINER_READS, *_CONTAINER_CHANGES):
            if name in container_methods:
                replacements[name] = noting(getattr(kind, name), is_read=name in _CONTAINER_READS)
        if issubclass(kind, list):  # `[1] + queue` tries this first, and then falls back on the plain sum.
            replacements["__radd__"] = noting(lambda *_: NotImplemented, is_read=True)
        return replacements

    def _hook_lookups(self, hooks: ExitStack, systems: list[type[System]]) -> None:
        """Asking whether something is there is a read too, even when it is not."""

        def noting(look_up: Callable[..., object]) -> Callable[..., object]:
            def noted(*arguments: object) -> object:
                self._read.update(each for each in arguments if isinstance(each, type))
                return look_up(*arguments)

            return noted

        def of(events: EventList, *kinds: type) -> list[Event]:
            self._read.update(kinds if type(events) is Events else (type(events),))
            return [event for event in list.__iter__(events) if type(event) in kinds]

        # A system's module has its own reference to a function that it took with `from esper import`.
        lookups = {id(getattr(esper, name)) for name in _ESPER_LOOKUPS}
        for module in {esper, *(sys.modules[system.__module__] for system in systems)}:
            if found := {name: noting(value) for name, value in vars(module).items() if id(value) in lookups}:
                _patch(hooks, module, found)
        _patch(hooks, EventList, {"of": of})


def _value_of(state: object) -> object:
    """What a write would change. The current board's resources are audited one by one, not in the stack."""
    if isinstance(state, BoardStack):
        return id(state.current), as_tuples(replace(state, current=Board()))
    return as_tuples(state)


def _patch(hooks: ExitStack, owner: object, replacements: Mapping[str, object]) -> None:
    """Replace attributes until the stack is closed. `mock.patch` is too slow to use 700 times a tick."""
    own = {name: vars(owner)[name] for name in replacements if name in vars(owner)}

    def undo() -> None:
        for name in replacements:
            if name in own:
                setattr(owner, name, own[name])
            else:
                delattr(owner, name)

    for name, replacement in replacements.items():
        setattr(owner, name, replacement)
    hooks.callback(undo)
