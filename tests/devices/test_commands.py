import math
from types import SimpleNamespace

import numpy as np
import pytest

from components.command import MOVE_STEPS
from components.hud import Hud, VersusView
from components.level import Tile
from components.scene import Actor, View
from game.devices.commands import build_command
from game.devices.device import Device
from game.storage.options import Options


def scene_with(*enemies, walls=()):
    tiles = np.zeros((40, 60), np.uint8)
    for x, y in walls:
        tiles[y, x] = Tile.WALL
    knight = Actor(1, "knight", "knight", None, 10.5, 10.5, seat=0)
    others = [Actor(2, "enemy", "crawler", None, x, y) for x, y in enemies]
    return SimpleNamespace(
        actors=(knight, *others),
        view=View(16, 9, 32, 18),
        terrain=SimpleNamespace(tiles=tiles, shape="square"),
        hud=Hud(5, 5),
    )


def command(device, scene=None, **options):
    return build_command(device, Options(**options), scene or scene_with(), 0, (13.5, 6.5))


def pad(**sticks):
    return Device("pad", sticks=sticks)


def at_angle(degrees, distance=8):
    return 10.5 + distance * math.cos(math.radians(degrees)), 10.5 + distance * math.sin(
        math.radians(degrees)
    )


def angle_of(aim):
    return math.degrees(math.atan2(aim[1], aim[0]))


def test_a_diagonal_is_no_faster_and_half_a_stick_is_slower():
    diagonal = command(Device("keyboard", held={"W", "D"})).move
    half = command(pad(leftstick=(0.5, 0))).move

    assert math.hypot(*diagonal) == pytest.approx(MOVE_STEPS, abs=1)
    assert 0 < half[0] < MOVE_STEPS * 0.6


def test_the_dead_zone_is_round_and_inside_it_the_last_aim_holds():
    assert command(pad(rightstick=(0.15, 0))).aim == (0, 0)
    assert command(pad(rightstick=(0.1, 0.1))).aim == (0, 0)
    assert angle_of(command(pad(rightstick=(0.11, 0.11))).aim) == pytest.approx(45)
    assert command(pad(rightstick=(0.2, 0)), dead_zone=25).aim == (0, 0)


@pytest.mark.parametrize(("enemy", "assist", "aim"), [(9, 10, 9), (-9, 10, -9), (11, 10, 0), (5, 0, 0)])
def test_aim_assist_turns_a_pad_by_no_more_than_its_angle(enemy, assist, aim):
    made = command(pad(rightstick=(1, 0)), scene_with(at_angle(enemy)), aim_assist=assist)

    assert angle_of(made.aim) == pytest.approx(aim, abs=0.05)


def test_aim_assist_passes_over_enemies_behind_walls_and_out_of_view():
    scene = scene_with(at_angle(-6), at_angle(1, distance=30), at_angle(8), walls=[(17, 9)])

    assert angle_of(command(pad(rightstick=(1, 0)), scene).aim) == pytest.approx(8, abs=0.05)


def test_keys_alone_aim_by_themselves_and_the_mouse_aims_at_its_cursor():
    pointing = command(Device("keyboard", aims_with_mouse=True))

    assert command(Device("keyboard")).auto_aim
    assert command(Device("arrows")).auto_aim
    assert not pointing.auto_aim
    assert angle_of(pointing.aim) == pytest.approx(angle_of((3, -4)), abs=0.05)


def test_a_tap_counts_once_and_holding_repeats_only_fire_and_melee():
    device = Device("arrows", held={"K", "J", "L"}, tapped={"L", "U"})

    first, second = command(device), command(device)

    assert (first.fire, first.melee, first.dash, first.use) == (True, True, True, True)
    assert (second.fire, second.melee, second.dash, second.use) == (True, True, False, False)


def test_auto_fire_fires_only_while_an_enemy_is_in_view():
    assert command(pad(), scene_with((20, 10)), auto_fire=True).fire
    assert not command(pad(), scene_with((50, 10)), auto_fire=True).fire


def test_sticks_can_be_swapped():
    made = command(pad(rightstick=(1, 0), leftstick=(0, 1)), swap_sticks=True)

    assert (made.move, angle_of(made.aim)) == ((MOVE_STEPS, 0), 90)


@pytest.mark.parametrize(
    ("team", "marks", "fires"), [(1, (), True), (0, (), False), (1, ("protected",), False)]
)
def test_in_versus_the_aids_go_for_opponents_and_do_not_end_protection(team, marks, fires):
    scene = scene_with()
    scene.hud = Hud(0, 0, versus=VersusView((0, 0), 30, 600, 0, False, None, ()))
    scene.actors = (
        Actor(1, "knight", "knight", None, 10.5, 10.5, seat=0, team=0, marks=marks),
        Actor(2, "knight", "knight", None, *at_angle(6), seat=2 + team, team=team),
    )
    given = command(pad(rightstick=(1, 0)), scene, auto_fire=True)

    assert given.fire == fires
    assert angle_of(given.aim) == pytest.approx(6 * team, abs=0.1)
