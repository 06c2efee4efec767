"""Rounds in which each player picks one of three relics."""

from dataclasses import replace
from random import Random

import pytest

from components import Command, events
from components.command import Occupant
from components.offers import AIM_AT_NOTHING, CHOICE_AIMS, OfferRequests, Offers
from components.run import Inventory
from components.units import ticks
from game.bots.choosing import RelicChooser
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.testing.arena import move
from systems.offers.choosing import LOCK_TICKS
from systems.triggers.offer_pool import draw_offer
from tests.systems.staging import FIRE, IDLE, MIDDLE, USE, fight, kill_enemies


def ask(arena, kind="relic"):
    arena.state[OfferRequests].append(kind)
    arena.until(events.OfferOpened)
    arena.step(ticks=LOCK_TICKS)


def names(arena, seat=0):
    offer = next(each for each in arena.scene.hud.offers if each.seat == seat)
    return [choice.item.name for choice in offer.choices]


def held(arena, seat=0):
    return [name for name in arena.state[Inventory].relics[seat] if not arena.content.relics[name].pair_of]


def take_all(arena):
    """Every seat takes its last choice, which is a plain relic if no other is, until the round is over."""
    while arena.scene.hud.offers:
        arena.step(*[Command(aim=CHOICE_AIMS[2], use=arena.scene.tick % 20 == 0)] * 4)


def test_a_room_gives_the_pick_that_its_door_shows(arena):
    arena.open(start=MIDDLE, zones=(fight(1, reward="relic"),))
    assert arena.scene.rooms[0].reward.icon == "reward_relic"
    arena.until(events.Arrived)
    kill_enemies(arena)

    arena.until(events.OfferOpened)

    assert len(set(names(arena))) == 3


def test_each_player_picks_their_own_at_the_same_time(arena):
    ask(arena.open(players=3))
    wanted = [names(arena, 0)[0], names(arena, 1)[2], names(arena, 2)[1]]

    arena.step(move(-1, 0), move(1, 0), Command(aim=CHOICE_AIMS[1]))
    arena.step(USE, Command(dash=True), Command(fire=True))
    arena.step(ticks=ticks(0.6))

    assert [held(arena, seat) for seat in range(3)] == [[name] for name in wanted]
    assert not arena.state[Offers].in_progress


def test_a_held_stick_is_one_step_and_a_resting_mouse_does_not_undo_it(arena):
    ask(arena.open())
    seen = []

    for command in (IDLE, move(1, 0), move(1, 0), IDLE, move(1, 0), IDLE, move(1, 0)):
        arena.step(replace(command, aim=CHOICE_AIMS[0]))
        seen.append(arena.scene.hud.offers[0].highlighted)

    assert seen == [0, 1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("every", [1, 2, 8, 14])
def test_holding_or_tapping_fire_from_the_fight_takes_nothing(arena, every):
    arena.open().state[OfferRequests].append("relic")

    for tick in range(ticks(4)):
        arena.step(replace(FIRE, fire=tick % every == 0))

    assert (held(arena), arena.scene.hud.offers[0].highlighted) == ([], 2)


def test_a_click_beside_the_cards_takes_nothing(arena):
    ask(arena.open())
    arena.step(Command(aim=CHOICE_AIMS[1]))

    arena.step(Command(aim=AIM_AT_NOTHING, fire=True))

    assert held(arena) == []


def test_knights_stand_still_and_cannot_be_hurt_while_anyone_chooses(arena):
    ask(arena.open(start=MIDDLE))
    knight = arena.knight()
    arena.hostile_shot(at=MIDDLE)

    arena.step(move(1, 0), ticks=20)

    assert arena.position(knight) == MIDDLE
    assert not arena.seen(events.Died)


def test_a_lone_player_is_never_hurried(arena):
    ask(arena.open())

    arena.step(ticks=ticks(arena.content.rules.offers.bots_wait + 1))

    assert (held(arena), arena.scene.hud.offers[0].seconds_left) == ([], 0)


def test_an_idle_player_is_given_a_plain_relic_once_another_has_waited(arena):
    ask(arena.open(players=2))
    arena.step(move(1, 0))
    arena.step(USE)

    arena.step(ticks=ticks(arena.content.rules.offers.wait + 1))

    assert [arena.content.relics[name].kind for name in held(arena, 1)] == ["relic"]
    assert not arena.scene.hud.offers


def test_a_fight_that_was_rushed_into_is_finished_before_the_pick(arena):
    arena.open(zones=(fight(1, area=(15, 1, 14, 15)),)).state[OfferRequests].append("relic")
    arena.step()
    arena.knight(at=(18.5, 8.5))
    arena.step(ticks=ticks(2))
    assert not arena.scene.hud.offers

    kill_enemies(arena)

    assert arena.until(events.OfferOpened)


def test_a_late_joiner_makes_up_for_missed_rounds_a_few_at_a_time(arena):
    arena.open()
    for _ in range(3):
        ask(arena)
        take_all(arena)
    arena.step(IDLE, Command(join=Occupant(colour=1)))
    counts = []

    for _ in range(2):
        ask(arena)
        take_all(arena)
        counts.append(arena.state[Offers].taken[:2])

    assert counts == [[4, 3], [5, 5]]


def test_leaving_and_joining_again_draws_the_same_relics(arena):
    ask(arena.open(players=2))
    before = names(arena, 1)

    arena.step(IDLE, Command(leave=True))
    arena.step(IDLE, Command(join=Occupant(colour=1)))

    assert names(arena, 1) == before


def test_a_round_with_nothing_left_to_offer_passes(arena):
    arena.content = replace(arena.content, relics={})
    arena.open().state[OfferRequests].append("relic")

    arena.step(ticks=ticks(1.2))

    assert not (arena.state[Offers].in_progress or arena.seen(events.OfferOpened))


@pytest.mark.parametrize("kind", ["relic", "rare", "gun"])
def test_every_offer_has_three_relics_and_one_of_them_is_plain(arena, kind):
    for number in range(40):
        drawn = draw_offer(arena.state, 0, number, kind)

        assert len(set(drawn)) == 3
        assert "relic" in [arena.content.relics[name].kind for name in drawn]


def test_a_card_names_the_pair_that_it_would_complete_and_a_bot_takes_it(arena):
    plain = replace(arena.content.relics["heron_boots"], tags=(), needs=())
    relics = dict.fromkeys(("left", "right", "other", "spare"), plain)
    arena.content = replace(
        arena.content, relics=relics | {"both": replace(plain, pair_of=("left", "right"))}
    )
    arena.open().state[Inventory].relics[0] = ["left"]
    ask(arena)
    choices = arena.scene.hud.offers[0].choices
    assert {each.item.name: each.completes.name for each in choices if each.completes} == {"right": "both"}
    bot = RelicChooser(0, Random(1))

    for _ in range(ticks(2)):
        arena.step(bot.command(arena.scene))

    assert arena.state[Inventory].relics[0] == ["left", "right", "both"]


def test_a_pick_and_a_shop_come_through_the_network_unchanged(arena):
    arena.open(players=2).spawn("pedestal", MIDDLE)
    ask(arena)
    arena.step(move(1, 0))
    arena.step(USE)
    sent, state = encode_snapshot(arena.match.snapshot()), arena.match.state_hash()
    arena.step(ticks=5)

    arena.match.restore(decode_snapshot(sent))

    assert arena.match.state_hash() == state


@pytest.mark.parametrize("kind", ["curse", "gun"])
def test_running_out_of_time_never_takes_the_highlighted_curse_or_gun(arena, kind):
    ask(arena.open())
    by_kind = {relic.kind: name for name, relic in arena.content.relics.items()}
    (offer,) = arena.state[Offers].open
    offer.relics, offer.highlighted, offer.ticks_left = (by_kind["relic"], by_kind[kind]), 1, 1

    arena.step(ticks=2)

    assert held(arena) == [by_kind["relic"]]
