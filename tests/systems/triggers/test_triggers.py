"""When, if, do; and the quests that count the same events."""

from dataclasses import replace

import pytest

from components import Bounty, Triggers, events
from components.level import Area, Rect
from game.testing.arena import move
from systems.support.query import attach
from systems.triggers import Quest, Trigger, actions, conditions
from tests.order.stages import hall
from tests.systems.staging import (
    DASH,
    MIDDLE,
    USE,
    collect,
    dummy,
    fight,
    kill_enemies,
    knight_dies,
    of,
    play,
    slay,
)

PAY = (actions.GiveEmbers(),)
EAST = Rect(15, 1, 14, 15)


def go_east(arena):
    arena.knight(at=(16, 8.5))


def go_east_and_back(arena):
    go_east(arena)
    arena.step()
    arena.knight(at=MIDDLE)


def use_a_lever(arena):
    arena.spawn("lever", MIDDLE)
    arena.step(USE)


def shoot_a_dummy(arena):
    arena.friendly_shot(arena.position(dummy(arena, (5, 5))))


def dash_through_a_shot(arena):
    arena.hostile_shot((12.5, 8.5), (-1, 0), speed=5, radius=0.24)
    arena.step(move(1, 0, dash=True))


CAUSES = {
    "enter_room": go_east,
    "leave_room": go_east_and_back,
    "enter_area": go_east,
    "leave_area": go_east_and_back,
    "use": use_a_lever,
    "deal_damage": shoot_a_dummy,
    "take_damage": knight_dies,
    "die": knight_dies,
    "kill": lambda arena: slay(arena, dummy(arena, (5, 5))),
    "collect": lambda arena: collect(arena, "shield"),
    "dash": lambda arena: arena.step(DASH),
    "dodge": dash_through_a_shot,
    "play_card": lambda arena: play(arena, "heavy"),
}


def with_trigger(arena, trigger, **level):
    arena.define("triggers", rule=trigger)
    arena.open(start=MIDDLE, triggers=("rule",), cards=True, **level).step()


@pytest.mark.parametrize("when", CAUSES)
def test_a_trigger_runs_once_for_one_occasion(arena, when):
    with_trigger(
        arena, Trigger(when=when, do=PAY), zones=(fight(area=EAST),), areas=(Area(name="east", area=EAST),)
    )
    arena.step()
    assert arena.scene.hud.embers == 0

    CAUSES[when](arena)
    arena.step(ticks=15)

    assert arena.scene.hud.embers == 1


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (conditions.Named(names=("effigy",)), True),
        (conditions.Named(names=("crawler",)), False),
        (conditions.By(means=("shot",)), True),
        (conditions.By(means=("swing",)), False),
        (conditions.ChanceCondition(odds=1), True),
        (conditions.ChanceCondition(odds=0), False),
        (conditions.LivesAtMost(lives=5), True),
        (conditions.LivesAtMost(lives=4), False),
        (conditions.EclipseCondition(), False),
    ],
)
def test_a_trigger_runs_only_if_all_of_its_conditions_hold(arena, condition, holds):
    with_trigger(arena, Trigger(when="kill", if_=(conditions.ChanceCondition(odds=1), condition), do=PAY))

    CAUSES["kill"](arena)
    arena.step(ticks=2)

    assert arena.scene.hud.embers == holds


@pytest.mark.parametrize("speed", [3.4, 5.5, 9])
def test_one_shot_dashed_through_counts_once_for_a_quest(arena, speed):
    counts = set()

    for tenths in range(5):
        arena.open(start=MIDDLE, quest="needle_threader")
        arena.hostile_shot((12.5 + tenths / 10, 8.5), (-1, 0), speed=speed, radius=0.2)
        arena.step(move(1, 0, dash=True), ticks=12)
        counts.add(arena.scene.hud.quests[0].progress)

    assert counts == {1}


def test_a_once_trigger_runs_once_even_for_two_knights_on_one_tick(arena):
    with_trigger(arena, Trigger(when="dash", do=PAY, once=True), players=2)

    arena.step(DASH, DASH, ticks=60)

    assert arena.scene.hud.embers == 1


def test_an_areas_trigger_hears_only_what_happens_in_it(arena):
    arena.define("triggers", rule=Trigger(when="collect", do=PAY))
    arena.open(start=MIDDLE, areas=(Area(name="east", area=EAST, triggers=("rule",)),))

    collect(arena, "matchstick")
    go_east(arena)
    collect(arena, "matchstick")
    arena.step()

    assert arena.scene.hud.embers == 1


def test_an_enemys_own_trigger_can_blow_up_the_knight_beside_it(arena):
    arena.define("triggers", burst=Trigger(when="die", do=(actions.BlastAction(radius=2),)))
    knight = arena.knight(at=MIDDLE)
    slay(arena, dummy(arena, (11.5, 8.5), Triggers(names=("burst",))))

    arena.step(ticks=40)

    assert not arena.is_alive(knight)


def test_enemies_that_a_trigger_spawns_as_the_last_one_dies_join_the_fight(arena):
    ambush = Trigger(when="kill", do=(actions.SpawnAction(archetype="crawler"),), once=True)
    with_trigger(arena, ambush, zones=(fight(2),))

    assert "crawler" in [each.archetype for each in of(kill_enemies(arena), events.Died)]


def test_triggers_that_set_each_other_off_cannot_run_away(arena):
    with_trigger(arena, Trigger(when="deal_damage", do=(actions.BlastAction(radius=3, damage=0),)))
    for x in range(4):
        dummy(arena, (20 + x / 2, 8))
    arena.friendly_shot((20, 8))

    counts = [len(of(arena.step(), events.Exploded)) for _ in range(12)]

    assert counts[-1] == counts[-2] <= 100


def test_a_quest_counts_on_the_hud_and_rewards_the_whole_party_once(arena):
    arena.define(
        "quests", hunt=Quest(when="kill", count=2, text="hunt", do=(actions.GivePoints(points=1000),))
    )
    arena.open(players=2, quest="hunt")
    shown = []

    for _ in range(3):
        slay(arena, dummy(arena, (9, 9), Bounty(score=0)))
        arena.step(ticks=2)
        shown += arena.scene.hud.quests

    assert shown == [("hunt", 1, 2, True), ("hunt", 2, 2, True), ("hunt", 2, 2, True)]
    assert arena.match.summary().scores == (1000, 1000, 0, 0)


def test_a_zone_waits_for_its_quest(arena):
    arena.open(zones=(fight(quest="take_a_shield"),))
    assert not of(arena.step(ticks=20), events.ZoneCleared)

    collect(arena, "shield")

    assert of(arena.step(), events.ZoneCleared)


def test_enemies_that_a_trigger_spawns_on_the_last_kill_hold_the_zone_open(arena):
    arena.define("triggers", avenge=Trigger(when="die", do=(actions.SpawnAction(archetype="crawler"),)))
    arena.open(zones=(hall(goal=True),))
    last = arena.until(events.Arrived)
    attach(last.body, Triggers(names=("avenge",)))
    arena.friendly_shot(at=last.at, damage=99)

    assert arena.until(events.Arrived).archetype == "crawler"
    assert arena.match.result is None


@pytest.mark.parametrize(("mode", "buffs"), [("coop", 1), ("versus", 0)])
def test_casting_a_random_card_does_nothing_if_the_mode_has_none(arena, mode, buffs):
    arena.content = replace(
        arena.content, cards={"heavy": replace(arena.content.cards["heavy"], modes=(mode,))}
    )
    with_trigger(arena, Trigger(when="dash", do=(actions.Cast(),)))

    arena.step(DASH, ticks=3)

    assert len(arena.scene.seats[0].buffs) == buffs
