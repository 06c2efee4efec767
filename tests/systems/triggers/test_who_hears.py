"""Each event reaches the triggers that the reference says it does, once."""

from dataclasses import replace
from typing import get_args

import pytest

from components import EncounterMember, Shield, Triggers
from components.level import Area, Prop, Rect
from systems.bodies.arrivals import drop
from systems.support.query import query
from systems.triggers import Trigger, actions, conditions
from systems.triggers.event_table import EVENTS
from systems.triggers.trigger_events import When
from tests.systems.staging import MIDDLE, dummy, fight, kill_enemies
from tests.systems.triggers.test_triggers import CAUSES, EAST, PAY

EVERYWHERE = Rect(1, 1, 28, 15)


def give_trigger(arena, archetype, trigger):
    old = arena.content.archetypes[archetype]
    arena.define("triggers", own=trigger)
    arena.define(
        "archetypes", **{archetype: replace(old, components=(*old.components, Triggers(names=("own",))))}
    )


def test_the_table_has_a_row_for_every_event():
    assert set(EVENTS) == set(get_args(When))


@pytest.mark.parametrize("when", ["enter_room", "enter_area"])
def test_the_party_enters_the_place_where_it_starts(arena, when):
    arena.define("triggers", greet=Trigger(when=when, do=PAY))
    arena.open(zones=(fight(1),), areas=(Area(name="all", area=EVERYWHERE),), triggers=("greet",))
    assert arena.scene.rooms[0].seen

    arena.step(ticks=5)

    assert arena.scene.hud.embers == 1


@pytest.mark.parametrize("when", CAUSES)
def test_a_knights_own_triggers_hear_what_it_does(arena, when):
    give_trigger(arena, "knight", Trigger(when=when, do=PAY))
    arena.open(
        start=MIDDLE, cards=True, zones=(fight(area=EAST),), areas=(Area(name="east", area=EAST),)
    ).step()

    CAUSES[when](arena)
    arena.step(ticks=15)

    assert arena.scene.hud.embers == 1


@pytest.mark.parametrize("when", ["arrive", "draw_card"])
def test_a_knight_hears_itself_arrive_and_draw(arena, when):
    give_trigger(arena, "knight", Trigger(when=when, do=PAY))

    arena.open(cards=True).step(ticks=5)

    assert arena.scene.hud.embers == 1


def test_a_body_hears_its_own_arrival_and_no_other(arena):
    give_trigger(arena, "effigy", Trigger(when="arrive", do=(actions.GiveShield(charges=3), *PAY)))
    arena.open(props=(Prop(archetype="effigy", at=(9.5, 9.5)),))

    drop(arena.state, "effigy", (5.5, 9.5))
    arena.step(ticks=5)

    shields = [arena.get(each.id, Shield).charges for each in arena.scene.actors if each.role == "enemy"]
    assert (shields, arena.scene.hud.embers) == ([3, 3], 2)


def test_every_body_in_a_crowd_hears_the_eclipse_and_is_itself_affected(arena):
    arena.define("triggers", own=Trigger(when="eclipse", do=(actions.GiveStatus(status="empowered"),)))
    arena.open(cycle=0.1)
    crowd = {dummy(arena, (5 + n % 20, 5 + n // 20), Triggers(names=("own",))) for n in range(80)}

    arena.step(ticks=8)

    assert {each.id for each in arena.scene.actors if "empowered" in each.marks} == crowd


@pytest.mark.parametrize("when", ["clear_wave", "clear_room"])
def test_a_prop_hears_a_fight_end(arena, when):
    give_trigger(arena, "lever", Trigger(when=when, do=PAY))
    arena.open(zones=(fight(1),), props=(Prop(archetype="lever", at=(9.5, 9.5)),))

    kill_enemies(arena)
    arena.step(ticks=5)

    assert arena.scene.hud.embers == 1


@pytest.mark.parametrize(("start", "heard"), [((20.5, 8.5), 1), (MIDDLE, 0)])
def test_an_area_hears_the_eclipse_while_a_knight_is_in_it(arena, start, heard):
    arena.define("triggers", dusk=Trigger(when="eclipse", do=PAY))

    arena.open(start=start, cycle=0.1, areas=(Area(name="east", area=EAST, triggers=("dusk",)),)).step(
        ticks=8
    )

    assert arena.scene.hud.embers == heard


@pytest.mark.parametrize(("at", "joins"), [((5.5, 3.5), True), ((20.5, 3.5), False)])
def test_an_enemy_that_a_prop_spawns_joins_a_fight_only_inside_its_zone(arena, at, joins):
    give_trigger(
        arena, "lever", Trigger(when="eclipse", do=(actions.SpawnAction(archetype="crawler"),), once=True)
    )
    zone = fight(1, area=(1, 1, 14, 15), spawns=((7.5, 12.5),))

    arena.open(start=MIDDLE, cycle=0.1, zones=(zone,), props=(Prop(archetype="lever", at=at),)).step(ticks=70)

    (crawler,) = [each.id for each in arena.scene.actors if each.archetype == "crawler"]
    assert (crawler in dict(query(EncounterMember))) == joins


def test_named_ignores_letter_case(arena):
    arena.define("triggers", pay=Trigger(when="kill", if_=(conditions.Named(names=("Effigy",)),), do=PAY))
    arena.open(triggers=("pay",))

    CAUSES["kill"](arena)
    arena.step(ticks=3)

    assert arena.scene.hud.embers == 1
