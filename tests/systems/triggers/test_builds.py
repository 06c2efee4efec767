"""Relics belong to seats, guns replace each other, pairs form, and the pool suits the knight."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from components import Weapon, events
from components.requests import RelicGrants
from components.run import Inventory, RelicTimers
from components.units import NO_SEAT
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from game.testing.arena import Arena, move
from systems.checkpoints.checkpoints import take_checkpoint
from systems.triggers.relic_pool import draw_relics, relic_pool
from tests.systems.staging import DASH, FIRE, MIDDLE, collect, dummy, knight_dies, random_command, slay

PAGE = (Path(__file__).parents[3] / "docs/builds.md").read_text("utf-8")


def give(arena, *names, seat=0):
    arena.state[RelicGrants] += [(seat, name) for name in names]
    arena.step(ticks=2)


def held(scene):
    return [[relic.name for relic in seat.relics] for seat in scene.seats]


def gun_of(arena):
    return arena.get(arena.knight(), Weapon).armed["main"].weapon


def allies(arena):
    return sorted((each.seat, each.archetype) for each in arena.scene.actors if each.role == "ally")


def test_there_is_enough_of_each_kind_and_the_manual_lists_it(content):
    kinds = Counter(relic.kind for relic in content.relics.values())

    assert kinds >= Counter(relic=45, curse=6, gun=8, pair=10)
    assert [
        each.title for each in content.relics.values() if f"| {each.title} | {each.text}." not in PAGE
    ] == []


def test_a_relic_works_only_for_its_owner(arena):
    give(arena.open(players=2, start=MIDDLE), "twin_wick", "swallow_quiver", seat=1)

    arena.step(DASH, DASH, ticks=25)

    assert Counter(each.seat for each in arena.seen(events.Dashed)) == {0: 1, 1: 2}
    assert {each.seat for each in arena.seen(events.ShotFired)} == {1}
    assert arena.match.summary().upgrades[:2] == ((), ("twin_wick", "swallow_quiver"))


def test_each_owner_has_its_own_cooldown(arena):
    give(arena.open(players=2, start=MIDDLE), "storm_jar", seat=NO_SEAT)
    dummy(arena, (14, 8.5))

    arena.step(ticks=150)

    assert [each.seat for each in arena.seen(events.HazardBegan)] == [0, 1]


def test_a_gun_replaces_the_last_one_and_outlasts_a_power_shot_and_a_death(arena):
    give(arena, "harpoon", "prism", "repeater")
    assert (held(arena.scene), gun_of(arena)) == ([["prism", "repeater"]], "repeater")

    collect(arena, "power_shot")
    arena.step()
    assert gun_of(arena) == "power_lance"

    knight_dies(arena)
    arena.until(events.Respawned)
    arena.step(ticks=2)
    assert gun_of(arena) == "repeater"


def test_a_pair_is_announced_once_and_needs_one_knight_to_hold_both(arena):
    give(arena.open(players=2), "prism")
    give(arena, "mirror_shard", seat=1)
    assert not arena.seen(events.PairCompleted)

    give(arena, "mirror_shard", "conch", "hall_of_mirrors")

    assert [(each.seat, each.relic) for each in arena.seen(events.PairCompleted)] == [(0, "hall_of_mirrors")]
    assert held(arena.scene) == [["prism", "mirror_shard", "conch", "hall_of_mirrors"], ["mirror_shard"]]


def test_companions_vanish_with_their_knight_and_come_back_with_it(arena):
    give(arena.open(knights=("chandler",)), "moth_cage")
    assert allies(arena) == [(0, "pet_moth"), (0, "taper_wisp")]

    knight_dies(arena)
    arena.step(ticks=2)
    assert allies(arena) == []

    arena.until(events.Respawned)
    arena.step(ticks=2)
    assert allies(arena) == [(0, "pet_moth"), (0, "taper_wisp")]


def test_tapping_fire_does_not_count_as_resting_the_gun(arena):
    give(arena.open(start=MIDDLE), "hourglass")
    dummy(arena, (14, 8.5))

    for _ in range(6):
        arena.step(FIRE)
        arena.step(ticks=19)

    assert not arena.seen(events.Afflicted)


def test_random_gifts_are_never_repeats_curses_or_guns(arena):
    give(arena.open(melee=True, cards=True), *[""] * 99)

    found = [arena.content.relics[name] for name in arena.match.summary().upgrades[0]]

    assert {relic.kind for relic in found} == {"relic"}
    assert len(found) == len({relic.title for relic in found}) >= 45


@pytest.mark.parametrize(
    ("knight", "guns", "offered"),
    [
        ("knight", (), {"crescent_blade"}),
        ("knight", ("repeater",), {"crescent_blade", "bandolier"}),
        ("fusilier", (), {"crescent_blade", "bandolier"}),
        ("fusilier", ("harpoon",), {"crescent_blade"}),
        ("doorward", (), {"crescent_blade", "echo_shield"}),
    ],
)
def test_the_pool_leaves_out_what_a_knight_cannot_use(arena, knight, guns, offered):
    give(arena.open(knights=(knight,), melee=True), *guns)

    assert relic_pool(arena.state, 0).keys() & {"crescent_blade", "bandolier", "echo_shield"} == offered


@pytest.mark.parametrize(
    ("knight", "level", "offered"),
    [
        ("knight", {"melee": True, "cards": False}, {"crescent_blade"}),
        ("knight", {"melee": False, "cards": True}, {"hidden_ace", "gamblers_die"}),
        ("doorward", {"melee": False, "cards": False}, {"echo_shield"}),
    ],
)
def test_the_pool_leaves_out_what_the_level_turns_off(arena, knight, level, offered):
    pool = relic_pool(arena.open(knights=(knight,), **level).state, 0)

    assert pool.keys() & {"crescent_blade", "echo_shield", "hidden_ace", "gamblers_die"} == offered


def test_draws_follow_the_weights_and_never_repeat():
    stream, pool = Random(1), {"often": 9, "seldom": 1}

    assert 850 < [draw_relics(stream, pool, 1) for _ in range(1000)].count(["often"]) < 950
    assert sorted(draw_relics(stream, pool, 3)) == ["often", "seldom"]


def test_each_seat_has_its_own_relics_and_pairs_after_save_and_quit(arena):
    give(arena.open(players=2), "prism", "mirror_shard", "harpoon")
    give(arena, "tortoise_shell", seat=1)
    slay(arena, arena.spawn("effigy", MIDDLE), seat=1)
    arena.step()
    arena.state[RelicGrants].append((1, "anchor"))
    stored = StoredCheckpoint.of(take_checkpoint(arena.state)).model_dump_json()
    resume = StoredCheckpoint.model_validate_json(stored).checkpoint()

    with Match(replace(arena.match.settings, resume=resume), arena.content) as match:
        scene = match.step([])
        assert match.enter()[RelicTimers].counts == {("tortoise_shell/1", 1): 1}

    assert held(scene) == [
        ["prism", "mirror_shard", "harpoon", "hall_of_mirrors"],
        ["tortoise_shell", "anchor"],
    ]


def test_a_knight_with_everything_declares_its_access_and_can_still_die(content):
    with Arena(content, audited=True) as arena:
        arena.open(start=MIDDLE, melee=True, cards=True, knights=("fusilier",))
        give(arena, *[name for name, relic in content.relics.items() if not relic.gun])
        dummy(arena, (14, 8.5))
        dice = Random(2)
        for _ in range(3):
            slay(arena, arena.spawn("effigy", (13, 10)))
            arena.step(random_command(dice), ticks=3)
        arena.audit = None  # It is too slow for the rest.
        for _ in range(120):
            if knight := arena.knight():
                arena.hostile_shot(arena.position(knight), range=0.001)
                arena.step(move(0, 0, dash=True))

        assert len(arena.state[Inventory].relics[0]) == len(content.relics) - 8
        assert any(each.seat == 0 for each in arena.seen(events.Died))


def test_a_found_gun_is_kept_when_a_plain_relic_is_taken(arena):
    give(arena, "harpoon", "prism")

    assert (held(arena.scene), gun_of(arena)) == ([["harpoon", "prism"]], "harpoon")
