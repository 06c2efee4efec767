"""Every card does what it says: alone, beside each other card, all at once, and with Power Shot."""

from itertools import combinations, permutations

import pytest

from components import Health, events
from components.bullets import BulletPool
from game.testing.arena import aim
from systems.items import deck_for
from tests.systems.staging import FIRE, MIDDLE, collect, dummy, floor, hits_on, lost, play, shots

CARDS = [
    "bouncing",
    "burning",
    "chilling",
    "exploding",
    "extra_shots",
    "heavy",
    "homing",
    "piercing",
    "slow_motion",
    "splitting",
]
NEAR, BEHIND = (13.5, 8.5), (15.5, 8.5)


def effects(arena, cards, power_shot):
    """Fire at two bodies in a row before a wall. Returns the effects that happened and the marks drawn."""
    arena.open(floor(("#", 17, 1, 1, 15)), start=MIDDLE, cards=True)
    near, behind = (dummy(arena, at, Health(points=1e6)) for at in (NEAR, BEHIND))
    collect(arena, "power_shot" if power_shot else "matchstick")
    play(arena, *cards)
    weapon = arena.content.weapons["power_lance" if power_shot else "lance"].spawner
    fired, bent = {}, False
    for _ in range(90 if "slow_motion" in cards else 60):
        volleys = len(arena.seen(events.ShotFired))
        # The last volley goes wide, for the wall and for homing to show.
        arena.step(aim(1, 0 if volleys < 3 else 0.9, fire=volleys < 4))
        for bullet, shot in zip(sorted(arena.scene.shots.ids), shots(arena), strict=True):
            first = fired.setdefault(bullet, shot)
            bent |= 0.5 < abs(abs(shot.angle) - abs(first.angle)) < 20 and abs(first.angle) < 70
    volley = arena.seen(events.ShotFired)[0].count
    direct = [hit for hit in arena.seen(events.HitResolved) if hit.means == "shot"]
    dealt = [hit.damage for hit in direct if hit.body == near]
    statuses = {each.status for each in arena.seen(events.Afflicted)}
    seen = {
        "bouncing": any(each.bounced for each in arena.seen(events.ShotStopped)),
        "burning": any(hit.means == "status" for hit in hits_on(arena, near)),
        "chilling": "chilled" in statuses,
        "exploding": any(hit.means == "blast" for hit in hits_on(arena, near)),
        "extra_shots": volley > len(weapon.angles(0)),
        "heavy": max(dealt) > 2 * min(each.damage for each in list(fired.values())[:volley]),
        "homing": bent,
        "piercing": any(hit.body == behind and hit.direction[0] > 0.999 for hit in direct),
        "slow_motion": max(shot.speed for shot in fired.values()) < weapon.projectile.speed / 2,
        "splitting": arena.state[BulletPool].next_id - 1
        > sum(each.count for each in arena.seen(events.ShotFired)),
    }
    return {name for name, happened in seen.items() if happened}, {
        mark for shot in fired.values() for mark in shot.marks
    }


def test_these_are_all_of_the_cards(content):
    assert deck_for(content.cards, "coop") == CARDS


@pytest.mark.parametrize("power_shot", [False, True], ids=["lance", "power shot"])
@pytest.mark.parametrize("cards", [(), *zip(CARDS)], ids="+".join)
def test_a_card_has_its_own_effect_and_mark_and_no_other(arena, cards, power_shot):
    assert effects(arena, cards, power_shot) == (set(cards), {f"mark_{card}" for card in cards})


@pytest.mark.parametrize("power_shot", [False, True], ids=["lance", "power shot"])
@pytest.mark.parametrize("cards", list(combinations(CARDS, 2)), ids="+".join)
def test_both_cards_of_a_pair_take_effect(arena, cards, power_shot):
    happened, drawn = effects(arena, cards[:: -1 if power_shot else 1], power_shot)

    assert happened >= set(cards)
    assert drawn == {f"mark_{card}" for card in cards}


def test_all_ten_cards_stack(arena):
    happened, drawn = effects(arena, CARDS, power_shot=True)

    assert happened == set(CARDS)
    assert len(drawn) == 10


@pytest.mark.parametrize("cards", list(permutations(("slow_motion", "bouncing", "exploding"))), ids="+".join)
def test_a_slow_shot_that_bounces_still_explodes(arena, cards):
    arena.open(floor(("#", 13, 1, 1, 15)), start=MIDDLE, cards=True)
    behind_the_knight = dummy(arena, (8.5, 8.5))
    play(arena, *cards)

    arena.step(FIRE)
    arena.step(ticks=60)

    assert [hit.means for hit in hits_on(arena, behind_the_knight)] == ["shot", "blast"]


@pytest.mark.parametrize("boost", ["power_shot", "extra_shots"])
def test_the_heavy_shot_of_a_fan_is_not_always_the_one_that_flies_wide(arena, boost):
    arena.open(start=(3.5, 8.5), cards=True)
    target = dummy(arena, (15.5, 8.5))
    collect(arena, "power_shot") if boost == "power_shot" else play(arena, boost)
    play(arena, "heavy")

    arena.step(FIRE, ticks=90)

    damages = [hit.damage for hit in hits_on(arena, target)]
    assert max(damages) > min(damages)


def test_a_piercing_shot_hits_each_body_once(arena):
    arena.open(start=MIDDLE, cards=True)
    row = [dummy(arena, (x, 8.5)) for x in (12, 14, 16)]
    play(arena, "piercing", "slow_motion")

    arena.step(FIRE)
    arena.step(ticks=60)

    assert [len(hits_on(arena, each)) for each in row] == [1, 1, 1]


def test_a_homing_shot_hits_what_a_plain_one_misses(arena):
    arena.open(start=MIDDLE, cards=True)
    target = dummy(arena, (18.5, 11))
    play(arena, "homing")

    arena.step(FIRE)
    arena.step(ticks=40)

    assert lost(arena, target) > 0


def test_a_homing_shot_is_not_drawn_into_a_wall_by_an_enemy_behind_it(arena):
    arena.open(floor(("#", 1, 10, 28, 1)), start=MIDDLE, cards=True)
    aimed_at = dummy(arena, (22.5, 8.5))
    dummy(arena, (16.5, 12.5))
    play(arena, "homing")

    arena.step(FIRE)
    arena.step(ticks=45)

    assert lost(arena, aimed_at) > 0


def test_an_explosion_spares_knights_and_whatever_a_wall_shelters(arena):
    knight = arena.open(floor(("#", 11, 1, 1, 15)), start=MIDDLE, cards=True).knight()
    beside, sheltered = dummy(arena, (10.5, 9.8)), dummy(arena, (12.5, 8.5))
    play(arena, "exploding")

    arena.step(FIRE)
    arena.step(ticks=5)

    assert [len(hits_on(arena, each)) for each in (beside, sheltered, knight)] == [1, 0, 0]
