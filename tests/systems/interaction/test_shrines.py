"""The use button, embers, shrines and chests."""

import pytest

from components import Usable, events
from components.run import Inventory
from tests.systems.staging import MIDDLE, USE, actor, floor, marks, of, part, set_hand, slay


def beside(arena, archetype, embers, **level):
    arena.open(start=MIDDLE, cards=True, **level).step()
    arena.state[Inventory].currencies["embers"] = embers
    return arena.spawn(archetype, (11.2, 8.5))


def holdings(arena):
    hud = arena.scene.hud
    return {
        "shrine_card": len(arena.scene.seats[0].hand),
        "shrine_life": hud.lives,
        "shrine_relic": len(arena.scene.seats[0].relics),
    }


@pytest.mark.parametrize("short_by", [0, 1])
@pytest.mark.parametrize("shrine", ["shrine_card", "shrine_life", "shrine_relic"])
def test_a_shrine_trades_for_its_full_price_only(arena, shrine, short_by):
    cost = part(arena, shrine, Usable).cost
    beside(arena, shrine, cost - short_by)
    before = holdings(arena)

    arena.step(USE)
    arena.step()

    assert holdings(arena) == before | {shrine: before[shrine] + 1 - short_by}
    assert arena.scene.hud.embers == (cost - 1 if short_by else 0)
    assert [each.reason for each in arena.seen(events.Refused)] == ["embers"] * short_by


def test_a_shrine_keeps_no_embers_for_a_card_that_the_hand_has_no_room_for(arena):
    beside(arena, "shrine_card", 100)
    set_hand(arena, "heavy", "homing")

    arena.step(USE, ticks=4)

    assert len(arena.scene.seats[0].hand) == 3
    assert arena.scene.hud.embers == 100 - part(arena, "shrine_card", Usable).cost


def test_a_card_shrine_takes_nothing_on_a_level_without_cards(arena):
    arena.open(start=MIDDLE).state[Inventory].currencies["embers"] = 100
    arena.spawn("shrine_card", MIDDLE)

    arena.step(USE)
    arena.step()

    assert arena.scene.seats[0].hand or arena.scene.hud.embers == 100


def test_lives_are_not_sold_past_the_most_that_the_party_can_hold(arena):
    arena.open(start=MIDDLE).state[Inventory].currencies["embers"] = 100
    arena.spawn("shrine_life", MIDDLE, Usable(cost=1))

    arena.step(USE, ticks=20)

    most = arena.content.rules.lives.most
    assert (arena.scene.hud.lives, arena.scene.hud.embers) == (most, 100 - (most - 5))


def test_two_knights_cannot_spend_the_same_embers_on_one_tick(arena):
    beside(arena, "shrine_life", part(arena, "shrine_life", Usable).cost, players=2)
    arena.spawn("shrine_life", arena.position(arena.knight(seat=1, at=(20, 8))))

    arena.step(USE, USE)
    arena.step()

    assert (arena.scene.hud.lives, arena.scene.hud.embers) == (6, 0)


def test_a_chest_opens_once(arena):
    chest = beside(arena, "chest", 0, players=2)
    arena.knight(seat=1, at=(12, 8.5))

    arena.step(USE, USE, ticks=5)

    assert len(arena.scene.seats[0].relics) == 1
    assert "spent" in marks(arena, chest)


def test_only_the_nearest_usable_thing_is_highlighted_and_used(arena):
    far = beside(arena, "chest", 0)
    near = arena.spawn("chest", (10.5, 8.9))

    happened = arena.step(USE)

    assert (actor(arena, near).seat, actor(arena, far).seat) == (0, -1)
    assert [each.body for each in of(happened, events.Used)] == [near]


def test_nothing_is_used_through_a_wall(arena):
    arena.open(floor(("#", 11, 1, 1, 15)), start=MIDDLE).spawn("chest", (12.05, 8.5))

    assert not of(arena.step(USE), events.Used)


def test_enemies_drop_embers_that_the_party_shares(arena):
    arena.open(players=2, triggers=("enemies_drop_embers",))
    for _ in range(20):
        slay(arena, arena.spawn("effigy", (20, 8)))
        arena.step(ticks=2)

    arena.knight(seat=1, at=(20, 8))
    arena.step()

    assert arena.scene.hud.embers == len(arena.seen(events.Arrived)) > 0
