"""Beams, lobs, ground hazards, and the statuses that enemies give to knights."""

import pytest

from components import Health, Shield, Statuses, Team, events
from components.hazards import Hazards
from game.bots import make_bot
from game.testing.arena import move
from systems.bullets.shot import Projectile
from systems.support.query import attach
from systems.weapons.area_spawners import BeamSpawner, HazardSpawner, LobSpawner
from tests.systems.patterns.shooting import fired, gunner, knight_deaths
from tests.systems.staging import afflict, dummy, fight, floor, hits_on, slay, ticks_until, watch

KINDS = {BeamSpawner: "beam", LobSpawner: "blast", HazardSpawner: "hazard"}


@pytest.mark.parametrize("kind", KINDS)
def test_each_warns_for_the_least_time_whatever_its_file_says_and_names_its_owner(arena, kind):
    fired(arena, kind(warning=0.02))
    (shown,) = arena.scene.hazards

    assert (shown.hostile, shown.active_at - shown.warned_at) == (True, 24)
    assert ticks_until(arena, events.Died) == 24
    assert (knight_deaths(arena), arena.seen(events.HitResolved)[0].means) == (["scorpion"], KINDS[kind])


@pytest.mark.parametrize("kind", KINDS)
def test_a_warning_stays_put_so_a_knight_can_walk_out_of_it(arena, kind):
    fired(arena, kind())
    arena.step(ticks=12)
    arena.step(move(0, 1), ticks=20)
    arena.step(ticks=90)

    assert (len(arena.seen(events.HazardBegan)), knight_deaths(arena)) == (1, [])


@pytest.mark.parametrize(("kind", "deaths"), [(BeamSpawner, []), (LobSpawner, ["scorpion"])])
def test_a_pillar_stops_a_beam_but_not_a_lob(arena, kind, deaths):
    fired(
        arena, kind(sweep=90.0) if kind is BeamSpawner else kind(radius=3.0), rows=floor(("#", 14, 9, 1, 3))
    )
    arena.knight(at=(18, 11))
    arena.step(ticks=120)

    assert knight_deaths(arena) == deaths


def test_a_fast_sweep_cannot_jump_over_a_knight(arena):
    fired(arena, BeamSpawner(sweep=170.0, duration=0.1, width=0.1), knight=(24.0, 8.5))
    arena.step(ticks=60)

    assert knight_deaths(arena) == ["scorpion"]


@pytest.mark.parametrize("how", ["dies", "is stunned"])
def test_a_beam_goes_out_with_its_owner(arena, how):
    owner = fired(arena, BeamSpawner())
    slay(arena, owner) if how == "dies" else afflict(arena, owner, "stunned")
    arena.step(ticks=2)

    assert arena.scene.hazards == ()


@pytest.mark.parametrize(("radius", "deaths"), [(1.0, []), (3.5, ["scorpion"])])
def test_a_dash_crosses_a_hazard_unless_it_ends_inside(arena, radius, deaths):
    fired(arena, HazardSpawner(radius=radius))
    arena.knight(at=(18, 8.5 - radius - 0.5))
    arena.until(events.HazardBegan)
    arena.step(move(0, 1, dash=True))
    arena.step(ticks=10)

    assert knight_deaths(arena) == deaths
    assert [hit.outcome for hit in arena.seen(events.HitResolved)].count("ignored") == 1


def test_a_body_that_stays_in_overlapping_hazards_is_hit_four_times_a_second(arena):
    fired(arena, HazardSpawner(count=3, spread=0.2, duration=2.0))
    arena.knight(at=(18, 2))
    ally = dummy(arena, (18, 8.5), Team(hostile=False))
    arena.step(ticks=200)

    assert len(hits_on(arena, ally)) == 8


def test_a_lob_bursts_where_it_lands(arena):
    fired(arena, LobSpawner(projectile=Projectile(bursts_into="sparks")))
    arena.knight(at=(18, 2))

    burst = arena.until(events.ShotFired)
    assert (burst.at, burst.count) == ((18, 8.5), 12)


def test_winning_a_fight_removes_the_enemies_hazards(arena):
    fired(arena, HazardSpawner(at="self", duration=60.0), zones=(fight(1),))
    slay(arena, arena.until(events.Arrived).body)
    assert arena.state[Hazards]

    arena.until(events.ZoneCleared)
    assert arena.scene.hazards == ()


def test_a_chill_slows_a_knight_once_and_spares_the_shield(arena):
    knight = arena.knight()
    attach(knight, Shield())
    for _ in range(3):
        arena.hostile_shot(arena.position(knight), damage=0.0, statuses=("chilled",))
        arena.step()

    assert (arena.get(knight, Statuses).speed, arena.get(knight, Shield).charges) == (0.72, 1)


def test_fire_counts_down_and_kills_even_if_it_is_lit_again(arena):
    afflict(arena, arena.knight(), "kindled")
    countdown = watch(arena, 90, lambda: arena.scene.telegraphs[0])
    afflict(arena, arena.knight(), "kindled")

    assert (countdown[-1].shape, countdown[-1].progress) == ("fuse", 0.5)
    assert ticks_until(arena, events.Died) == 90
    assert knight_deaths(arena) == ["kindled"]


def test_a_dash_puts_fire_out(arena):
    afflict(arena, arena.knight(), "kindled")
    arena.step(ticks=175)
    arena.step(move(1, 0, dash=True))
    arena.step(ticks=30)

    assert (knight_deaths(arena), arena.scene.telegraphs) == ([], ())


@pytest.mark.parametrize(
    "weapon", [*(kind() for kind in KINDS), "frost_and_fire"], ids=[*KINDS.values(), "fire"]
)
def test_a_bot_sees_each_and_survives_it(arena, weapon):
    owner = gunner(arena, weapon)
    arena.get(owner, Health).points = 1000
    bot = make_bot("skilled", 0, 1)
    for _ in range(290):
        arena.step(bot.command(arena.scene))

    assert arena.seen(events.HazardBegan)
    assert knight_deaths(arena) == []
