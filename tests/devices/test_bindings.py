from random import Random

import pytest

from game.devices.bindings import ACTIONS, LAYOUTS, QWERTY, SCHEMES, Slot, rebind, with_layout
from game.devices.device import Device
from game.devices.labels import join_label, play_labels
from game.options import Options, from_stored, to_stored


def assert_complete_and_unshared(bindings):
    controls = [bindings[scheme][action] for scheme in SCHEMES for action in ACTIONS]
    bound = [control for control in controls if control]
    assert len(set(bound)) == len(bound)
    assert all(all(bindings[scheme].values()) for scheme in ("keyboard", "arrows", "pad"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_preset_gives_both_keyboard_players_a_key_for_everything(layout):
    assert_complete_and_unshared(with_layout(QWERTY, layout))


def test_no_run_of_rebindings_shares_or_loses_a_control_and_each_survives_storing():
    dice, bindings = Random(1), QWERTY
    for _ in range(200):
        scheme = dice.choice(["keyboard", "arrows"])
        bindings = rebind(bindings, Slot(scheme, dice.choice(ACTIONS)), dice.choice("WASDFKLJXYZ"))

        assert_complete_and_unshared(bindings)
        assert from_stored(to_stored(Options(bindings=bindings))) == (Options(bindings=bindings), [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("game_speed", 10),
        ("shake", True),
        ("vsync", "yes"),
        ("quality", ["low"]),
        ("mods_off", [1]),
        ("keyboard.fire", "ESCAPE"),
        ("arrows.fire", "W"),
        ("pad.dash", "SPACE"),
    ],
)
def test_one_bad_value_costs_only_that_value(name, value):
    options = Options(rumble=30, bindings=with_layout(QWERTY, "qwerty"))

    assert from_stored(to_stored(options) | {name: value}) == (options, [name])


def test_prompts_name_each_devices_own_controls():
    options = Options(bindings=with_layout(QWERTY, "azerty"))
    devices = [Device("keyboard"), Device("keyboard", points=True), Device("arrows"), Device("pad")]

    labels = [play_labels(device, options) for device in devices]

    assert [(each["move"], each["fire"]) for each in labels] == [
        ("ZQSD", "F"),
        ("ZQSD", "Left click"),
        ("Arrows", "K"),
        ("Left stick", "RT"),
    ]


def test_the_key_shown_for_joining_is_one_that_reaches_that_half_of_the_keyboard():
    taken = Options(bindings=rebind(QWERTY, Slot("arrows", "fire"), "ENTER"))

    assert [join_label(kind, Options()) for kind in ("keyboard", "arrows", "pad")] == ["Enter", "K", "A"]
    assert [join_label(kind, taken) for kind in ("keyboard", "arrows")] == ["F", "Enter"]
