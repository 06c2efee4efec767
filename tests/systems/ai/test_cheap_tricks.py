"""No spot, and no one button, wins a fight by itself."""

from itertools import product

import pytest

from components import Command, Health, events
from components.board import IMPASSABLE, SOLID, Ground, Sky
from components.definitions import Status
from components.requests import RelicGrants, StatusGrants
from components.run import RunSettings
from components.units import ticks
from game.testing.arena import level_from
from scripts.find_safe_spots import TRICKS, attempt, likely_spots, only_fight
from systems.boards.setup import level_named, new_board
from systems.physics.geometry import contains, distance
from systems.physics.ground import cell_of, middle_of
from systems.physics.navigation import cells_in, cells_without, wavefronts
from tests.systems.staging import MIDDLE, afflict, dummy, fight, floor, marks, of, watch

ATTACKS = (events.ShotFired, events.Swung, events.Dashed)
STUNNABLE = ["crawler", "scorpion", "mollusk", "shardcaster", "ramfish", "bulwark", "chanter"]


@pytest.mark.parametrize("spot", [(28.5, 5.5), (28.5, 10.5)])
def test_standing_and_firing_in_its_best_corners_does_not_clear_the_sun_court(content, spot):
    temple = content.levels["temple"]
    court = only_fight(temple, temple.zones[0])

    tried = attempt(content, court, spot, "fire", RunSettings(seed=2))

    assert tried.end == "died"
    assert tried.wave > 2, "the first waves only teach"


def test_the_search_finds_an_island_that_no_crawler_can_reach(content):
    rows = floor(("~", 3, 3, 5, 5), (".", 5, 5, 1, 1))
    level = level_from(rows, zones=(fight({"crawler": 8}, goal=True, pace=20),))

    island, *_, middle = likely_spots(content, level, sheltered=1)

    assert attempt(content, level, island, "fire", RunSettings()) == ("cleared", 1, (5.5, 5.5), "fire")
    assert attempt(content, level, middle, "fire", RunSettings()).end == "died"


@pytest.mark.parametrize("name", STUNNABLE)
def test_an_enemy_gets_its_turn_under_endless_heavy_blows_and_chill(arena, name):
    arena.open(floor(width=5, height=5), start=(2.5, 2.5), melee=True).match.debug.set_invulnerable(True)
    enemy = arena.spawn(name, (3.5, 2.5), Health(points=1e6))
    afflict(arena, enemy, "stunned")

    for now in range(ticks(6)):
        arena.state[StatusGrants].append((enemy, "chilled"))
        arena.step(Command(auto_aim=True, melee=TRICKS["heavy"](now, (0, 0)).melee))

    assert len([swing for swing in arena.seen(events.Swung) if swing.attack == "cleave"]) > 6
    assert [attack for attack in arena.seen(ATTACKS) if attack.body == enemy]


@pytest.mark.parametrize("who", ["enemy", "knight"])
def test_no_mix_of_stuns_lasts_longer_than_one_or_returns_while_the_body_is_steadied(arena, who):
    arena.define("statuses", dazed=Status(duration=3, stuns=True))
    body = dummy(arena, MIDDLE) if who == "enemy" else arena.knight()
    stun, respite = (ticks(arena.content.statuses[name].duration) for name in ("stunned", "steadied"))

    def stun_again():
        arena.state[StatusGrants] += [(body, "stunned"), (body, "dazed")]
        return marks(arena, body)

    arena.step()
    stun_again()
    seen = watch(arena, stun + respite + 2, stun_again)

    assert seen == [("stunned",)] * stun + [("steadied",)] * respite + [(), ("stunned",)]


def test_dashing_into_a_wall_with_the_special_does_not_turn_back_every_slow_shot(arena):
    arena.open(floor(("#", 9, 1, 1, 15)), start=MIDDLE, melee=True)
    arena.state[RelicGrants] += [(0, "gull_feather"), (0, "twin_wick"), (0, "red_cape")]
    knight = arena.knight()

    for now in range(ticks(6)):
        if now % 10 == 0:
            arena.hostile_shot((14.5, 8.5), (-1, 0), speed=3.4)  # As fast as a Veilray's wall.
        arena.step(TRICKS["dash"](now, (-1, 0)))

    assert "riposte" in [swing.attack for swing in arena.seen(events.Swung)]
    assert not arena.is_alive(knight)


def test_a_chanter_comes_round_the_pillar_behind_which_a_knight_hides(arena):
    arena.open(floor(("#", 11, 7, 2, 3)), start=MIDDLE).state[Sky].eclipse = True
    chanter = arena.spawn("chanter", (14.5, 8.5))

    assert [shot for shot in of(arena.step(ticks=ticks(10)), events.ShotFired) if shot.body == chanter]


def test_no_fight_has_dry_ground_outside_its_zone_or_out_of_reach_of_its_enemies(content):
    for name, seed in product([*content.levels, *content.boards], range(2)):
        level = level_named(content, name, seed)
        for zone in (zone for zone in level.zones if zone.waves and level.costs_lives):
            ground = new_board(content, level)[Ground]
            ground.flags = bytearray(ground.flags)
            for x, y, width, height in (barrier.area for barrier in level.barriers):
                for row in range(y, y + height):
                    ground.flags[row * ground.width + x : row * ground.width + x + width] = [SOLID] * width
            spawn = 1 << cell_of(ground, zone.spawns[0])
            by_dash, on_foot = (
                sum(wavefronts(cells_without(ground, flags), ground.grid, spawn))
                for flags in (SOLID, IMPASSABLE)
            )
            idols = [prop.at for prop in level.props if prop.archetype == "idol"]

            assert all(contains(zone.area, middle_of(ground, cell)) for cell in cells_in(by_dash))
            for cell in cells_in(by_dash & cells_without(ground, IMPASSABLE) & ~on_foot):
                assert any(distance(middle_of(ground, cell), idol) < 2 for idol in idols), (name, zone.name)
