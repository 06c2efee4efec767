"""Systems touch only what they declare. Without this, the conflict test would prove nothing."""

import dataclasses
from collections import defaultdict

import esper

from components import Health, Transform
from components.board import Board
from components.events import EVERY_EVENT, Events
from components.run import Dice
from game.pipeline import PIPELINE, Step
from game.state_hash import snapshot
from systems.support.query import query
from systems.support.system import System
from tests.order.busy import busy_match

ESPER_LOOK_UPS = (
    "component_for_entity",
    "try_component",
    "try_components",
    "has_component",
    "get_components",
)
WRITTEN = {kind for step in PIPELINE for kind in step.system.writes}


def state_by_type(tick):
    """Every component, and each piece of the match's and the board's state, copied."""
    found = defaultdict(dict)
    for entity in esper.get_entities():
        for component in esper.components_for_entity(entity):
            found[type(component)][entity] = snapshot(component)
    for owner in tick, tick.board, tick.gifts:
        for field in dataclasses.fields(owner):
            value = getattr(owner, field.name)
            if (
                field.compare
                and type(value).__module__.startswith("components")
                and value not in (tick.board, tick.gifts)
            ):
                found[type(value)][field.name] = snapshot(value)
    del found[Events]
    for kind in EVERY_EVENT:
        found[kind]["events"] = tuple(id(event) for event in tick.events if type(event) is kind)
    return found


class Audit:
    """Runs a match one system at a time, and notes each undeclared access."""

    def __init__(self, monkeypatch):
        self.faults = set()
        self.wrote = set()
        self._looked_up = set()
        for name in ESPER_LOOK_UPS:
            monkeypatch.setattr(esper, name, self._noting(getattr(esper, name)))

    def _noting(self, look_up):
        def noted(*args):
            self._looked_up.update(arg for arg in args if isinstance(arg, type))
            return look_up(*args)

        return noted

    def step(self, match, commands):
        match.begin_tick(commands)
        tick = match.enter()
        before = state_by_type(tick)
        for system in match.systems:
            board, entities = tick.board, set(esper.get_entities())
            esper.clear_cache()  # or a remembered query would not be noted
            self._looked_up.clear()
            system.process(tick)
            after = state_by_type(tick)
            if tick.board is board:
                self._compare(type(system), before, after, entities ^ set(esper.get_entities()))
            elif Board in system.writes:
                self.wrote.add(type(system))
            else:
                self.faults.add(f"{type(system).__name__} writes Board")
            before = after

    def _compare(self, system, before, after, came_or_went):
        for kind in before.keys() | after.keys():
            for key in (before[kind].keys() | after[kind].keys()) - came_or_went:
                old, new = before[kind].get(key), after[kind].get(key)
                if old != new:
                    self.wrote.add(system)
                    appended = kind in system.appends and (kind is Dice or new[: len(old)] == old)
                    if not (kind in system.writes or appended):
                        self.faults.add(f"{system.__name__} writes {kind.__name__}")
        if came_or_went:
            self.wrote.add(system)
        else:
            undeclared = (self._looked_up & WRITTEN) - {*system.reads, *system.writes}
            self.faults |= {f"{system.__name__} reads {kind.__name__}" for kind in undeclared}


def test_no_system_touches_what_it_did_not_declare(arena, monkeypatch):
    audit = Audit(monkeypatch)

    for commands in busy_match(arena):
        audit.step(arena.match, commands)

    assert sorted(audit.faults) == []
    idle = {step.system.__name__ for step in PIPELINE if step.system not in audit.wrote}
    assert idle == {"SceneSystem"}, "tests/order/busy.py must give every system something to do"


def test_the_audit_catches_an_undeclared_write_and_read(arena, monkeypatch):
    class Sneak(System):
        def process(self, tick):
            for _, (transform, _) in query(Transform, Health):
                transform.x += 0.1

    arena.pipeline = (Step(1, "input", Sneak),)
    audit = Audit(monkeypatch)

    audit.step(arena.match, ())

    assert {"Sneak writes Transform", "Sneak reads Health"} <= audit.faults
