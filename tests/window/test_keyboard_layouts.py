"""Real X key events under real layouts. xdotool takes a number as a keycode, which is a position."""

import json
import subprocess

import pytest

from tests.devices.test_bindings import VERSION_1_DEFAULTS
from tests.window.driver import x_server

W, A, S, D, TWO, BRACKET = 25, 38, 39, 40, 11, 34
ROWS = "[row.label for row in top.rows()]"


@pytest.fixture
def display(monkeypatch):
    """A server for each test, so that its layout reaches no other."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    with x_server() as name:
        yield name


def set_layout(display, *args):
    subprocess.run(["setxkbmap", "-display", display, *args], check=True)


def store_version_1(home, changes):
    stored = json.loads((home / "options.json").read_text())
    stored["options"] |= VERSION_1_DEFAULTS | changes
    (home / "options.json").write_text(json.dumps(stored))


def move_label(game):
    game("frames(31, draw=False)")  # Long enough for the game to read the layout again.
    return game("frames(), window.renderer.buttons[0]['move']")[1]


def direction(game, keycode):
    game.hold(keycode)
    x, y = game.travel(ticks=10)
    game.hold()
    game("frames(12, draw=False)")
    return (x > 0.3) - (x < -0.3), (y > 0.3) - (y < -0.3)


def start_fight(launch):
    game = launch("play")
    game.until_fighting()
    game("run.play.match.debug.set_invulnerable(True)")
    return game


def test_the_default_keys_keep_their_places_and_show_their_names_as_the_layout_changes(launch, display, home):
    store_version_1(home, {})
    set_layout(display, "ru")
    game = start_fight(launch)

    for layout, label in {"ru": "ЦФЫВ", "gr": "ςΑΣΔ", "fr": "ZQSD", "us -variant dvorak": ",AOE"}.items():
        set_layout(display, *layout.split())
        assert [direction(game, key) for key in (W, S, A, D)] == [(0, -1), (0, 1), (-1, 0), (1, 0)]
        assert move_label(game) == label


def test_a_key_held_across_a_change_of_layout_is_released(launch, display):
    game = start_fight(launch)
    game.hold(D)
    assert game("list(window.devices.keyboard.held)") == ["D"]

    set_layout(display, "ru")
    game.hold()

    assert game("list(window.devices.keyboard.held)") == []


def test_the_names_follow_whichever_of_two_loaded_layouts_is_active(launch, display):
    set_layout(display, "us,ru")
    game = start_fight(launch)
    assert move_label(game) == "WASD"

    # What a desktop's layout switcher calls. xdotool would undo a switch made with a key.
    game("__import__('pyglet').libs.x11.xlib._lib.XkbLockGroup(window._x_display, 0x100, 1)")

    assert move_label(game) == "ЦФЫВ"


@pytest.mark.parametrize(
    ("layout", "changes", "label"),
    [
        ("fr", {"keyboard.up": "Z", "keyboard.left": "Q", "keyboard.play_card": "A"}, "ZQSD"),
        ("ru", {"keyboard.up": "KEY_19", "keyboard.dash": "LSHIFT"}, "ЦФЫВ"),
    ],
)
def test_keys_bound_in_version_1_are_still_the_same_keys(launch, display, home, layout, changes, label):
    store_version_1(home, changes)
    set_layout(display, layout)
    game = start_fight(launch)

    assert [direction(game, key) for key in (W, A)] == [(0, -1), (-1, 0)]
    assert move_label(game) == label


def test_accented_and_dead_keys_bind_under_their_own_names_and_swap_with_version_1_keys(
    launch, display, home
):
    store_version_1(home, {"keyboard.up": "Z", "keyboard.left": "Q", "keyboard.play_card": "A"})
    set_layout(display, "fr")
    game = launch()
    game("choose('Options'), choose('Rebind controls'), frames()")

    for label, keycode in [("F", W), ("G", TWO), ("E", BRACKET)]:
        game.click_row(label)
        game.keys(keycode)

    expected = ["F", "S", "Q", "D", "Z", "Space", "é", "A", "R", "^", "P"]
    assert game(ROWS)[:44:4] == expected
    assert game("window.notices.waiting[0]") == "Z was already Up (Keyboard), which is now on F."
    assert game.close() == 0
    game = launch()
    assert game(f"choose('Options'), choose('Rebind controls'), {ROWS}")[2][:44:4] == expected

    game("choose('Reset keys')")
    assert "".join(game(ROWS)[:44:4]) == "ZSQDFSpaceGAREP"
