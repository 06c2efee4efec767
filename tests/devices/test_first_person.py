"""First-person input: looking, moving relative to the view, and edge assist."""

import math

import pytest

from components.command import Command, quantised_aim
from components.events import Dashed, Died
from game.bots.ground_map import WET, whole_ground
from game.devices.commands import build_command
from game.devices.device import Device
from game.devices.look import MAX_PITCH, LookAngles
from game.devices.mouse_motion import unscaled_motion
from game.storage.options import Options
from game.testing import Arena

POOL = "\n".join(["#" * 24, *["#" + "~" * 22 + "#"] * 7, *["#" + "~" * 7 + "." * 8 + "~" * 7 + "#"] * 8])
POOL += "\n" + "\n".join([*["#" + "~" * 22 + "#"] * 7, "#" * 24])


def command(arena, device, options=None):
    return build_command(device, options or Options(), arena.scene, 0, (0, 0))


def keyboard(yaw, *held):
    return Device("keyboard", held=set(held), yaw=yaw, aims_with_mouse=True)


@pytest.mark.parametrize(
    ("key", "move"), [("W", (0, 127)), ("S", (0, -127)), ("D", (-127, 0)), ("UP", (0, 127)), ("LEFT", (0, 0))]
)
def test_moving_is_relative_to_the_view(key, move):
    with Arena() as arena:
        made = command(arena, keyboard(math.pi / 2, key))

    assert made == Command(move=move, aim=quantised_aim(0, 1))


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
@pytest.mark.parametrize("dragging", [False, True])
def test_the_mouse_turns_as_far_at_any_screen_scale(platform, dragging):
    reported = {("win32", True): 20, ("darwin", False): 20}.get((platform, dragging), 10)

    assert unscaled_motion(reported, 0, platform=platform, scale=2, dragging=dragging) == (10, 0)


def test_sensitivity_and_inversion_apply_to_the_mouse():
    look = LookAngles()
    look.steer(keyboard(0), (450, 50), Options(mouse_sensitivity=200, invert_look=True), 0.1)
    assert (math.degrees(look.yaw), math.degrees(look.pitch)) == pytest.approx((90, -10))

    look.steer(keyboard(0), (0, 9000), Options(), 0.1)
    assert look.pitch == MAX_PITCH


@pytest.mark.parametrize("device", [Device("pad", sticks={"rightstick": (1, 0)}), keyboard(0, "RIGHT")])
def test_a_stick_or_a_key_turns_as_far_at_any_frame_rate(device):
    slow, fast = LookAngles(), LookAngles()
    for look, frames in (slow, 30), (fast, 120):
        for _ in range(frames):
            look.steer(device, (0, 0), Options(), 0.5 / frames)

    assert slow.yaw > 1
    assert slow.yaw == pytest.approx(fast.yaw, rel=0.02)


def gets_wet(arena, device, options=None, dash_every=0):
    for tick in range(100):
        if dash_every and tick % dash_every == 0:
            device.tapped.add("SPACE")
        arena.step(command(arena, device, options))
        if arena.seen(Died):
            return True
    return whole_ground(arena.scene).ground_at(*arena.position(arena.knight())) == WET


@pytest.mark.parametrize("shape", ["square", "odd_rows", "even_columns"])
@pytest.mark.parametrize(("yaw", "keys"), [(0, "S"), (0.4, "A"), (2.0, "SD"), (-1.0, "WD")])
@pytest.mark.parametrize("dash_every", [0, 45])
def test_edge_assist_keeps_a_knight_out_of_unseen_water(shape, yaw, keys, dash_every):
    with Arena() as arena:
        arena.open(POOL, start=(12, 12) if shape == "square" else (22, 22), shape=shape)

        assert not gets_wet(arena, keyboard(yaw, *keys), dash_every=dash_every)


@pytest.mark.parametrize(("key", "options"), [("W", Options()), ("S", Options(edge_assist=False))])
def test_water_ahead_or_with_no_assist_still_drowns(key, options):
    with Arena() as arena:
        arena.open(POOL, start=(12, 12))

        assert gets_wet(arena, keyboard(0, key), options)


@pytest.mark.parametrize("beyond", ".#")
def test_a_channel_below_the_picture_stops_a_walk(beyond):
    row = f"#....~{beyond * 4}#"
    with Arena() as arena:
        arena.open("\n".join(["#" * len(row), row, row, row, "#" * len(row)]), start=(3, 2.5))

        assert not gets_wet(arena, keyboard(0, "W"))
        assert arena.position(arena.knight())[0] < 5


def test_a_dash_still_crosses_a_channel_below_the_picture():
    with Arena() as arena:
        arena.open("############\n#....~.....#\n#....~.....#\n############", start=(3, 2))

        assert not gets_wet(arena, keyboard(0, "W"), dash_every=200)
        assert arena.position(arena.knight())[0] > 6


def test_a_backward_dash_that_lands_on_dry_ground_is_left_alone():
    with Arena() as arena:
        arena.open("############\n#...~~.....#\n#...~~.....#\n############", start=(6.4, 2))
        arena.step(ticks=2)
        device = keyboard(0, "S")
        device.tapped.add("SPACE")
        arena.step(command(arena, device))

        assert arena.seen(Dashed)[0].direction == (-1, 0)
