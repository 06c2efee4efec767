"""Healing, hiding, teleporting, timers, and bodies that follow, expire or go uncounted."""

import math

import pytest

from components import Brain, Follows, Health, Lifetime, Team, Triggers, Uncounted, events
from game.testing.arena import aim, move
from systems.bodies.arrivals import drop
from systems.triggers import Trigger, actions, body_actions
from tests.systems.patterns.shooting import knight_deaths
from tests.systems.staging import actor, define, dummy, fight, hits_on, lost, marks, slay, ticks_until, watch


def with_trigger(arena, at, when, *do, **fields):
    arena.define("triggers", own=Trigger(when=when, do=do, **fields))
    return dummy(arena, at, Triggers(names=("own",)))


def test_a_healer_heals_only_hurt_allies_in_reach_up_to_full_on_its_timer(arena):
    healer = arena.spawn("crawler", (10, 8), Brain(tree="healer"))
    near, nearly_full, far = dummy(arena, (10, 6)), dummy(arena, (11, 6)), dummy(arena, (28, 15))
    friend = dummy(arena, (9, 6), Team(hostile=False))
    for body in healer, near, nearly_full, far, friend:
        arena.get(body, Health).points -= 1 if body in (healer, nearly_full) else 5
    arena.get(healer, Brain).interval = 0.02

    assert ticks_until(arena, events.Healed) == 181
    assert [lost(arena, body) for body in (healer, near, nearly_full, far, friend)] == [1, 3, 0, 5, 5]


def test_a_heal_does_not_raise_the_dead(arena):
    body = with_trigger(arena, (10, 8), "take_damage", body_actions.Heal(fraction=1.0))
    slay(arena, body)
    arena.step()

    assert (arena.is_alive(body), arena.seen(events.Healed)) == (False, [])


@pytest.mark.parametrize("who", ["self", "other", "allies"])
def test_an_action_is_aimed_at_self_other_or_allies(arena, who):
    body = with_trigger(arena, (6, 2.5), "take_damage", actions.GiveStatus(status="chilled", who=who))
    bodies = {"self": body, "other": arena.knight(), "allies": dummy(arena, (6, 6))}
    arena.until(events.Afflicted, aim(1, 0, fire=True))

    assert [event.body for event in arena.seen(events.Afflicted)] == [bodies[who]]


def test_a_hidden_body_is_neither_hit_nor_fires_and_then_comes_up(arena):
    burrower = arena.spawn("scorpion", (20, 8), Brain(tree="burrower"))
    arena.match.debug.set_invulnerable(True)
    arena.until(events.HidingChanged)
    assert (actor(arena, burrower).role, marks(arena, burrower)) == ("prop", ("hidden",))

    slay(arena, burrower)
    assert not [event for event in arena.step(ticks=119) if event.body == burrower]
    assert ticks_until(arena, events.HidingChanged) == 1
    slay(arena, burrower)
    assert arena.until(events.Died, limit=1).body == burrower


def test_a_body_cannot_stay_hidden_for_ever(arena):
    body = with_trigger(arena, (10, 8), "timer", body_actions.Hide(seconds=1.0), seconds=0.05)

    assert sum(watch(arena, 240, lambda: "hidden" not in marks(arena, body))) >= 120


def test_a_teleport_is_marked_first_and_lands_at_its_distance_from_the_target(arena):
    arena.knight(at=(15, 8.5))
    body = arena.spawn("scorpion", (3, 3), Triggers(names=("blink",)), without=[Brain])
    arena.step(ticks=240)
    (rune,) = arena.scene.telegraphs

    assert ticks_until(arena, events.Teleported) == 48
    assert arena.position(body) == (rune.x, rune.y)
    assert math.dist((rune.x, rune.y), (15, 8.5)) == pytest.approx(6)


def test_a_body_that_dies_before_its_teleport_is_forgotten(arena):
    body = with_trigger(arena, (15, 8), "arrive", body_actions.TeleportAction())
    arena.step(ticks=5)
    slay(arena, body)
    arena.step(ticks=60)

    assert (arena.seen(events.Teleported), arena.scene.telegraphs) == ([], ())


def test_a_levels_timer_runs_once_in_each_period(arena):
    arena.define("triggers", clock=Trigger(when="timer", seconds=0.5, do=(actions.GivePoints(points=1),)))
    arena.open(triggers=("clock",)).step(ticks=100)

    assert arena.scene.seats[0].score == 3


def test_a_parting_shot_gives_warning_and_names_the_dead(arena):
    slay(arena, arena.spawn("scorpion", (5, 2.5), Triggers(names=("parting_shot",))))
    arena.until(events.Died)

    assert watch(arena, 24, lambda: [each.shape for each in arena.scene.telegraphs]) == [["ring"]] * 24
    arena.step(ticks=60)
    assert knight_deaths(arena) == ["scorpion"]


def test_a_body_vanishes_after_its_lifetime_and_pays_nothing(arena):
    body = arena.spawn("crawler", (25, 14), Lifetime(seconds=0.5))

    assert watch(arena, 31, lambda: arena.is_alive(body)) == [True] * 30 + [False]
    assert (len(arena.seen(events.Vanished)), arena.seen(events.Died), arena.scene.seats[0].score) == (
        1,
        [],
        0,
    )


def test_a_pet_keeps_up_with_whoever_brought_it_and_fights(arena):
    arena.open(players=2)
    owner = arena.knight(at=(5, 12), seat=1)
    drop(arena.state, "pet_scorpion", (3.5, 3.5), brought_by=owner)
    pet = arena.until(events.Arrived).body
    arena.step(move(0, 0), move(1, 0), ticks=100)
    arena.step(ticks=300)
    assert (arena.get(pet, Follows).leader, actor(arena, pet).role) == (owner, "ally")
    assert math.dist(arena.position(pet), arena.position(owner)) <= 3

    enemy = dummy(arena, (22, 12))
    arena.step(ticks=120)
    assert (hits_on(arena, enemy)[0].by_body, hits_on(arena, enemy)[0].by_seat) == (pet, 1)


def test_an_uncounted_enemy_holds_up_no_fight_and_goes_with_it(arena):
    define(arena, "mine", "effigy", Uncounted())
    arena.open(zones=(fight(1),))
    enemy = arena.until(events.Arrived).body
    drop(arena.state, "mine", (9.5, 9.5), "hall")
    mine = arena.until(events.Arrived).body
    slay(arena, enemy)
    arena.until(events.ZoneCleared, limit=5)

    assert not arena.is_alive(mine)
