"""Guarding a flame, outlasting a flood and hunting a marked enemy."""

import pytest

from components import EncounterMember, Health, Marked, events
from components.board import WET, Ground
from components.level import Rect, Tide
from components.requests import Removals
from components.run import Lives
from components.units import ticks
from game.bots import make_bot
from game.content.map_checks.levels import check_level
from game.testing.arena import level_from
from systems.physics.ground import flags_at
from systems.support.query import query
from tests.systems.staging import define, fight, kill_enemies, of, slay, ticks_until

HUNT = {"effigy+marked": 1, "effigy": 3}


def the_marked(arena):
    arena.match.enter()
    ((body, _),) = query(Marked)
    return body


def outcomes(arena):
    return [event.state for event in arena.seen(events.ObjectiveChanged)]


def test_a_flame_that_lasts_the_fight_becomes_a_life(arena):
    arena.open(zones=(fight(1, objective="guard"),)).step(ticks=5)
    flame, lives = the_marked(arena), arena.state[Lives].left
    assert arena.position(flame) == (15, 8.5)

    kill_enemies(arena)
    arena.step(ticks=2)

    assert (outcomes(arena), arena.state[Lives].left) == (["open", "met"], lives + 1)
    assert not arena.is_alive(flame)
    assert arena.scene.hud.objective is None


def test_enemies_attack_the_flame_and_the_hud_shows_what_is_left_of_it(arena):
    arena.open(zones=(fight({"crawler": 2}, objective="guard"),)).step(ticks=400)

    assert 0 < arena.scene.hud.objective.left < 1


def test_a_flame_that_goes_out_pays_nothing_and_the_fight_can_still_be_won(arena):
    arena.open(zones=(fight(1, objective="guard"),)).step(ticks=5)
    lives = arena.state[Lives].left

    arena.hostile_shot(at=arena.position(the_marked(arena)), damage=1e6)
    arena.step(ticks=2)
    assert arena.scene.hud.objective.failed
    kill_enemies(arena)
    arena.step(ticks=2)

    assert (outcomes(arena), arena.state[Lives].left) == (["open", "failed"], lives)


def test_a_flood_rises_after_a_warning_and_ends_the_fight_on_time_with_nobody_killed(arena):
    tide = Tide(area=Rect(10, 1, 3, 15), rises_after=3)
    arena.open(zones=(fight(30, 2, objective="flood", seconds=5),), tides=(tide,))
    arena.until(events.EncounterStarted)

    assert ticks_until(arena, events.TideWarned) == ticks(3 - arena.content.rules.tide_warning)
    assert ticks_until(arena, events.FixtureChanged) == ticks(arena.content.rules.tide_warning)
    assert flags_at(arena.state[Ground], (11.5, 8.5)) & WET
    assert arena.scene.hud.objective.seconds == 2
    assert ticks_until(arena, events.ZoneCleared) == ticks(2) + 1

    assert not flags_at(arena.state[Ground], (11.5, 8.5)) & WET
    assert not of(arena.step(ticks=ticks(12)), (events.Arrived, events.TideWarned))
    assert not [each for each in arena.scene.actors if each.role == "enemy"]


def test_nobody_waits_for_a_flood_once_every_wave_is_dead(arena):
    arena.open(zones=(fight(1, objective="flood", seconds=3600),))

    kill_enemies(arena)

    assert arena.match.tick < ticks(2)


@pytest.mark.parametrize("end", ["killed", "vanished"])
def test_a_hunt_is_won_when_the_marked_enemy_is_gone_and_the_rest_flee(arena, end):
    arena.open(zones=(fight(HUNT, 5, objective="hunt"),)).step(ticks=200)
    assert arena.scene.hud.objective.left == 1

    if end == "killed":
        arena.get(the_marked(arena), Health).points = 1e-6
        slay(arena, the_marked(arena))
    else:
        arena.state[Removals].append(the_marked(arena))

    assert ticks_until(arena, events.ZoneCleared) <= 3
    assert outcomes(arena) == ["open", "met"]
    assert not [each for each in arena.scene.actors if each.role == "enemy"]


@pytest.mark.parametrize("later_waves", [(), (5,)])
def test_a_hunt_calls_no_more_enemies_when_the_marked_one_dies_with_its_escort(arena, later_waves):
    arena.open(zones=(fight(HUNT, *later_waves, objective="hunt"),)).step(ticks=200)
    called = len(arena.seen(events.ArrivalBegan))
    arena.get(the_marked(arena), Health).points = 1e-6

    for enemy, _ in query(EncounterMember):
        slay(arena, enemy)
    arena.until(events.ZoneCleared, limit=5)

    assert (len(arena.seen(events.WaveBegan)), len(arena.seen(events.ArrivalBegan))) == (1, called)
    assert outcomes(arena) == ["open", "met"]


def test_no_weapon_ends_a_hunt_in_a_few_seconds(arena):
    arena.open(zones=(fight(HUNT, objective="hunt"),)).step(ticks=200)
    marked, began = the_marked(arena), arena.scene.tick

    while not arena.seen(events.ObjectiveChanged)[1:]:
        slay(arena, marked)
        arena.step(ticks=10)

    assert ticks(25) < arena.scene.tick - began < ticks(32)


def test_a_hunt_waits_for_a_marked_enemy_in_a_later_wave(arena):
    define(arena, "quarry", "effigy", Marked())
    arena.open(zones=(fight(1, {"quarry": 1, "effigy": 3}, 1, objective="hunt"),))

    assert len(of(kill_enemies(arena), events.WaveBegan)) == 2


def test_a_party_hunts_one_stronger_enemy_and_not_several(arena):
    def health(players):
        arena.open(players=players, zones=(fight(HUNT, objective="hunt"),)).step(ticks=250)
        return arena.get(the_marked(arena), Health).full

    assert health(4) == pytest.approx(3.1 * health(1))


@pytest.mark.parametrize(("far_enemy", "side"), [("effigy+marked", 1), ("effigy+giant", -1)])
def test_a_bot_shoots_a_marked_enemy_before_a_nearer_one(arena, far_enemy, side):
    arena.open(start=(15, 8.5)).spawn("effigy", (11, 8.5))
    arena.spawn(far_enemy, (22, 8.5))
    bot = make_bot("skilled", 0, 1)

    for _ in range(30):
        arena.step()
        command = bot.command(arena.scene)

    assert command.fire and command.aim[0] * side > 0


@pytest.mark.parametrize(
    ("zone", "cause"),
    [(fight(1, objective="hunt"), "no wave has a marked enemy"), (fight(objective="flood"), "but no waves")],
)
def test_an_objective_that_means_nothing_is_reported(arena, zone, cause):
    problems = check_level(level_from(zones=(zone,)), arena.content)

    assert any(cause in problem.cause for problem in problems)
