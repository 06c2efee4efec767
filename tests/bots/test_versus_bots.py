from dataclasses import replace

import pytest

from components import Command, Health, events
from components.board import Ground
from components.command import Occupant
from components.run import RunSettings
from game.bots import make_bot
from game.bots.skill import SKILLED
from game.headless.playthrough import RunSpec, play
from game.testing.arena import move
from systems.physics.ground import in_sight
from tests.systems.staging import floor, set_hand
from tests.systems.versus.staging import POND, versus


def commands_of(arena, ticks, *others):
    """What a skilled bot in seat 0 presses. The match ignores all but its cards."""
    bot, pressed = make_bot("skilled", 0, 1), []
    for _ in range(ticks):
        pressed.append(command := bot.command(arena.scene))
        cards_only = Command(play_card=command.play_card, next_card=command.next_card)
        arena.step(cards_only, *others)
    return pressed


def place(arena, *spots):
    return [arena.knight(at=at, seat=seat) for seat, at in enumerate(spots)]


def mean_slope(commands):
    aims = [command.aim for command in commands if command.fire]
    return sum(y / x for x, y in aims) / len(aims)


def test_it_fires_at_an_opponent_only_after_its_reaction_time_and_never_at_a_teammate(arena):
    place(versus(arena, 3, floor(("#", 20, 1, 1, 15))), (5, 8), (25, 8), (9, 8))
    bot, fired = make_bot("skilled", 0, 1), []
    for tick in range(60):
        if tick == 30:
            arena.knight(at=(12, 8), seat=1)
        fired.append(bot.command(arena.scene).fire)
        arena.step()

    assert 30 + SKILLED.delay < fired.index(True) <= 31 + SKILLED.delay + SKILLED.interval


@pytest.mark.parametrize("way", [1, -1])
def test_it_aims_ahead_of_a_moving_opponent(arena, way):
    _, opponent = place(versus(arena), (5, 8.5), (17, 8.5 - 6 * way))
    bot, leads = make_bot("skilled", 0, 1), []
    for tick in range(100):
        x, y = bot.command(arena.scene).aim
        if tick > 30:
            leads.append((8.5 + 12 * y / x - arena.position(opponent)[1]) * way)
        arena.step(Command(), move(0, way))

    assert sum(leads) / len(leads) > 1


@pytest.mark.parametrize("way", [1, -1])
def test_it_joins_a_teammates_attack(arena, way):
    place(versus(arena, 4), (8, 8.5), (14, 4.5), (14, 8.5), (14, 12.5))

    assert mean_slope(commands_of(arena, 60, Command(), Command(aim=(0, way)))) * way > 0.3


@pytest.mark.parametrize("wounded", [1, 3])
def test_it_goes_for_the_wounded(arena, wounded):
    knights = place(versus(arena, 4), (8, 8.5), (14, 4.5), (2, 2), (14, 12.5))
    arena.get(knights[wounded], Health).points = 2

    assert (mean_slope(commands_of(arena, 60)) > 0) == (wounded == 3)


@pytest.mark.parametrize(("health", "hides"), [(2, True), (10, False)])
def test_it_takes_cover_when_it_is_outgunned(arena, health, hides):
    knights = place(versus(arena, 2, floor(("#", 10, 9, 2, 3)), health=10.0), (9, 8), (17, 8))
    arena.get(knights[0], Health).points = health
    bot, hidden_ticks = make_bot("skilled", 0, 1), 0
    for _ in range(90):
        arena.step(replace(bot.command(arena.scene), fire=False))
        hidden_ticks += not in_sight(arena.state[Ground], *map(arena.position, knights))

    assert (hidden_ticks > 40) == hides


@pytest.mark.parametrize(
    ("hand", "opponent", "health", "played"),
    [
        (("heavy", "homing"), (12, 8), 10, ["homing", "heavy"]),
        (("piercing", "homing"), (27, 8), 10, []),
        (("piercing", "homing"), (12, 8), 2, []),
        (("homing", "piercing", "burning"), (12, 8), 2, ["piercing"]),
        (("slow_motion", "heavy"), (14, 8), 10, ["heavy"]),
        (("homing",), (12, 8), 6, []),
        (("bouncing",), (12, 8), 10, []),
        (("bouncing", "heavy"), (12, 8), 10, ["heavy", "bouncing"]),
    ],
    ids=[
        "best first",
        "nobody in range",
        "about to die",
        "a full hand",
        "the wrong range",
        "too hurt to outlive it",
        "a weak card alone",
        "a weak card on top of another",
    ],
)
def test_it_chooses_and_times_its_cards(arena, hand, opponent, health, played):
    knights = place(versus(arena, health=10.0), (5, 8), opponent)
    arena.step(ticks=2)
    set_hand(arena, *hand)
    arena.get(knights[0], Health).points = health

    commands_of(arena, 70)

    assert [event.card for event in arena.seen(events.CardPlayed)] == played


@pytest.mark.parametrize(
    ("card", "spots", "opponent_health", "plays"),
    [
        ("battering", [(6, 8.5), (12.5, 8.5)], 10, True),
        ("battering", [(6, 3.5), (12.5, 3.5)], 10, False),
        ("exploding", [(5, 8), (12, 7), (3, 8), (12, 9)], 10, True),
        ("exploding", [(5, 8), (12, 7), (3, 8), (27, 9)], 10, False),
        ("homing", [(5, 8), (12, 8)], 2, False),
    ],
    ids=["water behind", "no water behind", "a crowd", "no crowd", "a fight that is won already"],
)
def test_it_keeps_a_card_for_the_fight_that_suits_it(arena, card, spots, opponent_health, plays):
    knights = place(versus(arena, len(spots), POND, health=10.0), *spots)
    arena.get(knights[1], Health).points = opponent_health
    arena.step(ticks=2)
    set_hand(arena, card)

    assert any(command.play_card for command in commands_of(arena, 40)) == plays


def test_skilled_bots_beat_novices():
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(6))
    settings = RunSettings(mode="versus", level="colonnade", party=party, kill_limit=6, seed=1)

    assert play(RunSpec(settings=settings, bot="novice,skilled", max_ticks=6000)).summary.winner == 1
