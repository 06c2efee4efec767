"""Hands and the deck."""

from components import Command, events
from components.units import ticks
from systems.items import deck_for
from tests.systems.staging import FIRE, fight, kill_enemies, knight_dies, play, set_hand, shots, ticks_until


def hand(arena, seat=0):
    return [card.name for card in arena.scene.seats[seat].hand]


def running(arena):
    return {buff.name: buff.ticks_left for buff in arena.scene.seats[0].buffs}


def test_every_seat_draws_as_waves_are_cleared_up_to_a_hand_of_three(arena):
    arena.open(players=2, cards=True, zones=(fight(1, 1, 1, 1),)).step()
    sizes = [len(hand(arena, 1))]

    for _ in range(3):
        kill_enemies(arena, until=events.WaveCleared)
        arena.step()
        sizes.append(len(hand(arena, 1)))

    assert sizes == [1, 2, 3, 3]


def test_the_deck_is_seeded_and_holds_every_card_once(arena):
    def draws(seed):
        arena.open(cards=True, seed=seed).step()
        for _ in range(len(deck_for(arena.content.cards, "coop")) - 1):
            arena.match.debug.deal_card(0)
            arena.step(Command(play_card=True))
        return [each.card for each in arena.seen(events.CardDrawn)]

    first = draws(1)

    assert first == draws(1) != draws(2)
    assert sorted(draws(1)) == deck_for(arena.content.cards, "coop")


def test_the_selected_card_is_played_and_lasts_its_stated_time(arena):
    arena.open(cards=True).step()
    set_hand(arena, "homing", "heavy", "burning")

    arena.step(Command(next_card=True))
    arena.step(Command(play_card=True))

    assert (hand(arena), list(running(arena))) == (["homing", "burning"], ["heavy"])
    assert ticks_until(arena, events.BuffEnded) == ticks(arena.content.cards["heavy"].duration)
    arena.step(FIRE, ticks=30)
    assert {shot.marks for shot in shots(arena)} == {()}


def test_playing_a_running_card_again_adds_its_time(arena):
    play(arena.open(cards=True), "heavy", "heavy")

    assert running(arena) == {"heavy": 2 * ticks(arena.content.cards["heavy"].duration) - 1}


def test_the_hand_survives_death_and_running_effects_do_not(arena):
    play(arena.open(cards=True), "heavy")
    set_hand(arena, "homing")
    knight_dies(arena)

    arena.until(events.Respawned, Command(play_card=True))

    assert (hand(arena), running(arena)) == (["homing"], {})


def test_a_level_has_no_cards_unless_it_opts_in(arena):
    kill_enemies(arena.open(zones=(fight(1, 1),)))

    assert hand(arena) == []


def test_playing_a_card_selects_the_one_after_it(arena):
    arena.open(cards=True).step()
    set_hand(arena, "homing", "heavy", "burning")

    arena.step(Command(next_card=True))
    arena.step(Command(play_card=True), ticks=3)

    assert [each.card for each in arena.seen(events.CardPlayed)] == ["heavy", "burning", "homing"]
