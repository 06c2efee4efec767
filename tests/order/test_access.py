"""Systems touch only what they declare. Without this, the conflict test would prove nothing."""

import esper
import pytest

from components import Boss, Health, Look, PlayerControlled, Shield, events
from components.board import Ground, Sky
from components.command import SeatCommands
from components.events import Events
from components.level import Level
from components.requests import EmberGrants, Hits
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
    "writes Inventory": lambda tick: tick.add(Inventory(embers=9)),
    "reads Hits": lambda tick: len(tick[Hits]),
    "appends EmberGrants": lambda tick: tick[EmberGrants].append(1),
    "appends RandomStreams": lambda tick: tick[RandomStreams].drops.random(),
    "appends WaveCleared": lambda tick: tick[Events].append(events.WaveCleared()),
    "reads Died": lambda tick: tick[Events].of(events.Died),
    "reads Events": lambda tick: any(isinstance(event, events.Died) for event in tick[Events]),
    "changes a constant of the Tick": set_the_clock,
}


@pytest.mark.parametrize("fault", SNEAKS)
def test_the_audit_catches_each_kind_of_undeclared_access(arena, fault):
    class Sneak(System):
        reads, appends = (PlayerControlled,), (Hits,)

        def process(self, tick):
            SNEAKS[fault](tick)

    arena.pipeline, audit = (Step(1, "input", Sneak),), Audit()

    audit.step(arena.match)

    assert f"Sneak {fault}" in audit.faults


def test_an_audited_tick_is_the_same_as_any_other(content):
    hashes = []
    for audited in False, True:
        with Arena(content, audited=audited) as arena:
            arena.spawn("scorpion", (9, 4))
            arena.step(aim(1, 0, fire=True), ticks=20)
            hashes.append(arena.match.state_hash())

    assert hashes[0] == hashes[1]
