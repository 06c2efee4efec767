"""Each knight's gun, dash and passive, as the built-in files have them."""

import pytest

from components import Health, Statuses, Weapon, events
from components.bullets import BulletPool
from components.requests import BuffGrants
from components.units import ticks
from game.testing.arena import aim, move
from systems.bodies.archetypes import component_of

FIRE = aim(1, 0, fire=True)
KNIGHTS = ["knight", "chandler", "doorward", "fusilier", "gleaner", "lamplighter"]


def start(arena, knight, **level):
    arena.open(knights=[knight], **level)
    return arena.knight(at=(5.5, 8.5))


def target(arena, at=(9.5, 8.5), points=1000):
    return arena.spawn("effigy", at, Health(points=points))


def damage_to(arena, body):
    return sum(hit.damage for hit in arena.seen(events.HitResolved) if hit.body == body)


def gauge(arena):
    return next(actor for actor in arena.scene.actors if actor.role == "knight").gauges[0]


def own_shots(arena, knight):
    return [shot for shot in arena.seen(events.ShotFired) if shot.body == knight]


def test_the_built_in_knights(content):
    assert content.knights == KNIGHTS


def test_the_scattergun_has_four_shells_and_then_reloads(arena):
    knight = start(arena, "fusilier")
    arena.until(events.GunStalled, FIRE)
    emptied_at = arena.scene.tick

    assert len(own_shots(arena, knight)) == 4
    assert gauge(arena) == ("ammunition", 0, 4, True)
    arena.until(events.ShotFired, FIRE)
    assert arena.scene.tick - emptied_at == ticks(arena.content.weapons["scattergun"].limit[1].reload)
    assert gauge(arena) == ("ammunition", 0.75, 4, False)


def test_a_dash_reloads_the_scattergun_and_a_kill_quickens(arena):
    knight = start(arena, "fusilier")
    arena.until(events.GunStalled, FIRE)
    arena.step(move(-1, 0, dash=True))
    arena.step()
    assert gauge(arena).level == 1

    arena.step(ticks=30)
    target(arena, (5.5, 8.5), points=1)
    arena.until(events.Died, FIRE)
    arena.step()
    assert arena.get(knight, Statuses).speed > 1


def test_the_beam_overheats_and_is_cold_when_the_jam_ends(arena):
    start(arena, "lamplighter")
    assert arena.until(events.GunStalled, FIRE).overheated
    jammed_at = arena.scene.tick
    assert ticks(2) < jammed_at < ticks(3)
    assert gauge(arena).stalled

    arena.until(events.ShotFired, FIRE)
    assert arena.scene.tick - jammed_at == ticks(1.5)
    assert gauge(arena).level < 0.1


def test_a_kill_cools_the_beam_and_a_dash_leaves_a_flare(arena):
    start(arena, "lamplighter")
    arena.step(FIRE, ticks=90)
    target(arena, points=0.1)
    arena.until(events.Died, FIRE)
    before = gauge(arena).level
    arena.step()
    assert gauge(arena).level < before - 0.25

    behind = target(arena, (4.5, 8.5))
    arena.step(move(1, 0, dash=True), ticks=3)
    assert damage_to(arena, behind) > 0


def test_a_sickle_hits_going_out_and_coming_back_and_is_caught(arena):
    start(arena, "gleaner")
    enemy = target(arena)
    arena.step(FIRE)
    assert gauge(arena).level == 0.5
    arena.until(events.ShotCaught, move(0, 0.1))

    hits = [hit.direction[0] for hit in arena.seen(events.HitResolved) if hit.body == enemy]
    assert [round(x) for x in hits] == [1, -1]
    assert gauge(arena).level == 1
    assert not arena.state[BulletPool].count


def test_only_two_sickles_are_ever_out_and_a_wall_sends_one_back(arena):
    start(arena, "gleaner")
    most = 0
    for _ in range(120):
        arena.step(FIRE)
        most = max(most, arena.state[BulletPool].count)
    assert most == 2

    arena.step(ticks=90)
    arena.step(aim(-1, 0, fire=True))
    arena.until(events.ShotStopped)
    arena.until(events.ShotCaught, limit=30)


def test_a_sickle_that_is_lost_is_replaced(arena):
    knight = start(
        arena, "gleaner", rows="#" * 14 + "\n" + "\n".join(["#......#.....#"] * 12) + "\n" + "#" * 14
    )
    arena.step(aim(-1, 0, fire=True))
    arena.knight(at=(10.5, 8.5))
    arena.step(ticks=60)

    assert not arena.seen(events.ShotCaught)
    assert arena.is_alive(knight)
    assert gauge(arena).level == 1


def test_the_gleaners_dash_cuts_and_a_dodge_empowers(arena):
    knight = start(arena, "gleaner")
    enemy = target(arena, (7.5, 8.5))
    arena.hostile_shot(at=(6.5, 8.5))
    arena.step(move(1, 0, dash=True))
    arena.step(ticks=9)

    assert damage_to(arena, enemy) >= 2
    assert arena.get(knight, Statuses).power > 1


@pytest.mark.parametrize("knight", KNIGHTS)
def test_a_power_shot_strengthens_the_knights_own_kind_of_gun(arena, knight):
    def fight(powered):
        body = start(arena, knight)
        enemy = target(arena, (8.0, 8.5))
        if powered:
            arena.spawn("power_shot", (5.5, 8.5))
        arena.step(ticks=2)
        arena.step(FIRE, ticks=120)
        return damage_to(arena, enemy), {shot.sound for shot in own_shots(arena, body)}

    (plain, sounds), (powered, powered_sounds) = fight(False), fight(True)
    assert powered > 1.4 * plain > 0
    assert powered_sounds == ({"power_lance"} if knight == "knight" else sounds)


@pytest.mark.parametrize("knight", KNIGHTS[1:])
def test_every_card_at_once_marks_the_shots_and_the_gun_goes_on_firing(arena, knight):
    body = start(arena, knight)
    enemy = target(arena)
    cards = {name: card for name, card in arena.content.cards.items() if card.modifiers}
    arena.state[BuffGrants].extend((body, card.as_buff(name, 0)) for name, card in cards.items())
    arena.step()
    arena.step(FIRE, ticks=40)

    marks = {mark for style in arena.scene.shots.styles if style.source == knight for mark in style.marks}
    assert marks == {f"mark_{name}" for name in cards}
    assert damage_to(arena, enemy) > 0
    arena.step(ticks=10)
    arena.until(events.ShotFired, FIRE, limit=400)


def test_the_guns_all_sound_different(content):
    guns = [component_of(content.archetypes[name], Weapon).slots["main"] for name in KNIGHTS]
    assert len({content.weapons[gun].sound for gun in guns} - {""}) == len(KNIGHTS)


def test_versus_scales_each_knights_health_by_its_own_file(arena):
    arena.open(mode="versus", players=2, knights=["knight", "lamplighter"])

    assert [seat.full_health for seat in arena.scene.seats] == [10, 6]
