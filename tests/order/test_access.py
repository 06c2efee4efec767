"""Systems touch only what they declare. Without this, the conflict test would prove nothing."""

import heapq
import random

import esper
import pytest
from esper import has_component

from components import Boss, Health, Look, PlayerControlled, Shield, events
from components.board import BoardStack, Ground, Sky
from components.command import SeatCommands
from components.definitions import Attack
from components.events import Events
from components.level import Level
from components.requests import CurrencyGrants, Hits, LifeGrants
from components.run import Death, Inventory, Lives, RandomStreams
from game.ordering.step import Step
from game.testing import Arena
from game.testing.arena import aim
from game.testing.audit import Audit
from systems.support.query import attach, query
from systems.support.system import System
from tests.order.busy import busy_match


def test_no_system_touches_what_it_did_not_declare(content):
    with Arena(content) as arena:
        audit = Audit()
        for commands in busy_match(arena):
            audit.step(arena.match, commands)

    assert sorted(audit.faults) == []


def heal(tick):
    query(Health)[0][1][0].points += 1


def read_through_the_entity(tick):
    knight = query(PlayerControlled)[0][0]
    return [part.points for part in esper.components_for_entity(knight) if type(part) is Health]


def set_the_clock(tick):
    tick.now += 1


def count_in_a_global(tick):
    global CALLS
    CALLS += 1


CALLS, SEEN = 0, []
SNEAKS = {
    "writes Health": heal,
    "reads Health": read_through_the_entity,
    "reads Look": lambda tick: query(Look),
    "reads Boss": lambda tick: esper.has_component(query(PlayerControlled)[0][0], Boss),
    "writes Shield": lambda tick: attach(query(PlayerControlled)[0][0], Shield()),
    "reads Lives": lambda tick: tick[Lives].left,
    "reads Sky": lambda tick: tick.get(Sky).eclipse,
    "reads Level": lambda tick: tick[Level].cards,
    "reads Ground": lambda tick: tick[Ground].flags,
    "reads SeatCommands": lambda tick: tick[SeatCommands][0],
    "writes Lives": lambda tick: tick[Lives].deaths.append(Death(1, 0, "", "water", False)),
    "writes Inventory": lambda tick: tick.add(Inventory(currencies={"embers": 9})),
    "writes BoardStack": lambda tick: tick[BoardStack].route.append("temple"),
    "writes Sky": lambda tick: setattr(tick[BoardStack].current[Sky], "eclipse", True),
    "reads Hits": lambda tick: len(tick[Hits]),
    "appends CurrencyGrants": lambda tick: tick[CurrencyGrants].append(("embers", 1)),
    "appends RandomStreams": lambda tick: tick[RandomStreams].drops.random(),
    "appends WaveCleared": lambda tick: tick[Events].append(events.WaveCleared()),
    "reads Died": lambda tick: tick[Events].of(events.Died),
    "reads Events": lambda tick: any(isinstance(event, events.Died) for event in tick[Events]),
    "changes a constant of the Tick": set_the_clock,
    "reads Shield": lambda tick: has_component(query(PlayerControlled)[0][0], Shield),
    "reads LifeGrants": lambda tick: tick[LifeGrants] == [],
    "reads CurrencyGrants": lambda tick: [1] + tick[CurrencyGrants],
    "appends LifeGrants": lambda tick: heapq.heappush(tick[LifeGrants], 1),
    "changes the definitions": lambda tick: tick.definitions.pop(Attack),
    "keeps state in the global CALLS": count_in_a_global,
    "keeps state in the global SEEN": lambda tick: SEEN.append(tick.now),
    "uses the global random generator": lambda tick: random.random(),
}


@pytest.mark.parametrize("fault", SNEAKS)
def test_the_audit_catches_each_kind_of_undeclared_access(arena, fault):
    class Sneak(System):
        reads, appends = (PlayerControlled,), (Hits,)

        def process(self, tick):
            SNEAKS[fault](tick)

    arena.pipeline, audit = (Step(1, "input", Sneak),), Audit()

    audit.step(arena.match)

    is_named = fault not in ("changes the definitions", "uses the global random generator")
    assert f"{'Sneak' if is_named else 'A system'} {fault}" in audit.faults


class CountsInItself(System):
    count = 0

    def process(self, tick):
        self.count += 1


class CountsInItsClass(System):
    count = 0

    def process(self, tick):
        CountsInItsClass.count += 1


class CountsInAList(System):
    def __init__(self):
        self.count = []

    def process(self, tick):
        self.count.append(1)


@pytest.mark.parametrize("system", [CountsInItself, CountsInItsClass, CountsInAList])
def test_the_audit_catches_state_that_a_snapshot_would_miss(arena, system):
    arena.pipeline, audit = (Step(1, "input", system),), Audit()

    audit.step(arena.match)

    assert audit.faults == {f"{system.__name__} keeps state in self.count"}


def test_the_audit_catches_state_outside_a_components_fields(arena):
    class Scribbler(System):
        writes = (LifeGrants,)

        def process(self, tick):
            tick[LifeGrants].total = 1

    arena.pipeline, audit = (Step(1, "input", Scribbler),), Audit()

    audit.step(arena.match)

    assert audit.faults == {"Scribbler keeps state in LifeGrants.total, which is not a dataclass field"}


def test_an_audited_tick_is_the_same_as_any_other(content):
    hashes = []
    for audited in False, True:
        with Arena(content, audited=audited) as arena:
            arena.spawn("scorpion", (9, 4))
            arena.step(aim(1, 0, fire=True), ticks=20)
            hashes.append(arena.match.state_hash())

    assert hashes[0] == hashes[1]
