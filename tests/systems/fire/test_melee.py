"""Light, heavy and special attacks on one button."""

import pytest

from components import Bounty, Health, events
from components.definitions import Attack
from game.testing.arena import aim
from tests.systems.staging import MIDDLE, actor, dummy, floor, lost, shots, ticks_until, watch

PRESS = aim(1, 0, melee=True)


@pytest.fixture
def knight(arena):
    slash = Attack(
        wind_up=0.1,
        active=0.2,
        recovery=0.15,
        radius=1,
        ahead=1,
        damage=2,
        chains_to="backslash",
        combo_window=0.5,
    )
    arena.define("attacks", slash=slash)
    return arena.open(floor(("#", 11, 1, 1, 5)), start=MIDDLE, melee=True).knight()


def tap(arena, then=0):
    arena.step(PRESS)
    arena.step(ticks=1 + then)


def swings(arena):
    return [swing.attack for swing in arena.seen(events.Swung) if swing.seat == 0]


def test_the_animation_follows_the_wind_up_active_and_recovery_ticks(arena, knight):
    arena.step(PRESS)

    poses = watch(arena, 28, lambda: actor(arena, knight).pose)

    assert poses == ["wind_up"] * 6 + ["attack"] * 12 + ["recover"] * 9 + ["idle"]


def test_a_swing_hits_all_that_is_already_inside_on_its_first_active_tick_and_once(arena, knight):
    inside, also, behind = dummy(arena, (12, 8.5)), dummy(arena, (11.5, 9)), dummy(arena, (9.5, 8.5))
    tap(arena)

    assert ticks_until(arena, events.HitResolved) == 6
    arena.step(ticks=30)
    assert [lost(arena, each) for each in (inside, also, behind)] == [2, 2, 0]


@pytest.mark.parametrize(("enters_on", "damage"), [(17, 2), (18, 0)])
def test_a_swing_hits_what_enters_until_its_last_active_tick(arena, knight, enters_on, damage):
    tap(arena, then=enters_on - 1)
    late = dummy(arena, (12, 8.5))

    arena.step(ticks=10)

    assert lost(arena, late) == damage


def test_a_swing_does_not_hit_through_a_wall(arena, knight):
    arena.knight(at=(10.58, 3.5))
    sheltered = dummy(arena, (12.5, 3.5))

    tap(arena, then=30)

    assert (swings(arena), lost(arena, sheltered)) == (["slash"], 0)


def test_light_attacks_chain_and_then_start_over(arena, knight):
    for _ in range(4):
        tap(arena, then=25)

    assert swings(arena) == ["slash", "backslash", "thrust", "slash"]


@pytest.mark.parametrize(("late_by", "second"), [(0, "backslash"), (1, "slash")])
def test_the_chain_holds_only_within_the_combo_window(arena, knight, late_by, second):
    tap(arena, then=27 + 30 - 2 + late_by)

    tap(arena, then=10)

    assert swings(arena) == ["slash", second]


def test_a_hold_is_one_heavy_attack_and_no_light_one(arena, knight):
    arena.step(PRESS, ticks=90)
    arena.step(ticks=30)

    assert swings(arena) == ["cleave"]


def test_a_heavy_attack_interrupts_a_wind_up(arena, knight):
    mollusk = arena.spawn("mollusk", (12.5, 8.5), Health(points=99))
    arena.until(events.Telegraphed)

    arena.step(PRESS, ticks=70)

    assert lost(arena, mollusk) > 0
    assert not arena.seen(events.ShotFired)


def test_a_press_during_a_dash_turns_hostile_shots_back_on_their_owner(arena, knight):
    shooter = arena.spawn("effigy", (20.5, 8.5), Health(points=1), Bounty(score=50))
    arena.hostile_shot((15.5, 8.5), (-1, 0), speed=9)

    arena.step(aim(1, 0, dash=True))
    arena.step(PRESS)
    arena.step(ticks=70)

    assert swings(arena) == ["riposte"]
    assert (arena.is_alive(knight), arena.is_alive(shooter), arena.scene.seats[0].score) == (True, False, 50)


def test_a_light_attack_turns_no_shot_back(arena, knight):
    arena.hostile_shot((11.5, 8.5))

    tap(arena, then=30)

    assert [shot.hostile for shot in shots(arena)] == [True]


def test_a_level_has_no_melee_unless_it_opts_in(arena):
    tap(arena, then=30)

    assert swings(arena) == []


def test_a_hold_within_the_combo_window_is_still_a_heavy_attack(arena, knight):
    tap(arena, then=25)

    arena.step(PRESS, ticks=90)

    assert swings(arena) == ["slash", "cleave"]
