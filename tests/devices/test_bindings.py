from random import Random

import pytest

from game.devices.device import Device
from game.devices.keyboard.layout import KeyboardLayout
from game.devices.labels import join_label, play_labels
from game.storage.bindings import ACTIONS, DEFAULT_BINDINGS, SCHEMES, BindingSlot, rebind
from game.storage.options import Options, from_stored, to_stored

SWAPS = {"W": "Z", "Z": "W", "A": "Q", "Q": "A"}
AZERTY = KeyboardLayout(labels=SWAPS, positions=SWAPS | {"M": "SEMICOLON"})
VERSION_1_DEFAULTS = {
    f"{scheme}.{action}": control
    for scheme, controls in DEFAULT_BINDINGS.items()
    for action, control in controls.items()
}


def assert_complete_and_unshared(bindings):
    controls = [bindings[scheme][action] for scheme in SCHEMES for action in ACTIONS]
    bound = [control for control in controls if control]
    assert len(set(bound)) == len(bound)
    assert all(all(bindings[scheme].values()) for scheme in ("keyboard", "arrows", "pad"))


def test_the_defaults_give_both_keyboard_players_a_key_for_everything():
    assert_complete_and_unshared(DEFAULT_BINDINGS)


def test_no_run_of_rebindings_shares_or_loses_a_control_and_each_survives_storing():
    random, bindings = Random(1), DEFAULT_BINDINGS
    for _ in range(200):
        scheme = random.choice(["keyboard", "arrows"])
        bindings = rebind(bindings, BindingSlot(scheme, random.choice(ACTIONS)), random.choice("WASDFKLJXYZ"))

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
        ("arrows.fire", "position:W"),
        ("arrows.fire", "position:"),
        ("arrows.fire", "position:F11"),
        ("arrows.fire", None),
        ("pad.dash", "SPACE"),
    ],
)
def test_one_bad_value_costs_only_that_value(name, value):
    options = Options(rumble=30)

    assert from_stored(to_stored(options) | {name: value}) == (options, [name])


def test_prompts_name_each_devices_own_controls():
    keyboards = [Device("keyboard", layout=AZERTY, aims_with_mouse=aims) for aims in (False, True)]
    devices = [*keyboards, Device("arrows"), Device("pad")]

    labels = [play_labels(device, Options()) for device in devices]

    assert [(each["move"], each["fire"]) for each in labels] == [
        ("ZQSD", "F"),
        ("ZQSD", "Left click"),
        ("Arrows", "K"),
        ("Left stick", "RT"),
    ]


def test_the_key_shown_for_joining_is_one_that_reaches_that_half_of_the_keyboard():
    taken = Options(bindings=rebind(DEFAULT_BINDINGS, BindingSlot("arrows", "fire"), "ENTER"))

    assert [join_label(Device(kind), Options()) for kind in ("keyboard", "arrows", "pad")] == [
        "Enter",
        "K",
        "A",
    ]
    assert [join_label(Device(kind), taken) for kind in ("keyboard", "arrows")] == ["F", "Enter"]


def actions_on(layout, stored, *positions):
    options, bad = from_stored(stored)
    assert not bad
    assert from_stored(to_stored(options)) == (options, [])
    device = Device("keyboard", layout=layout)
    return [" ".join(device.actions({position}, options.bindings)) for position in positions]


def test_version_1_keys_that_were_never_changed_go_by_position():
    stored = VERSION_1_DEFAULTS | {"pad.dash": "x"}

    assert actions_on(AZERTY, stored, "W", "A", "Z", "M") == ["up", "left", "", "pause"]


def test_version_1_keys_that_were_changed_stay_on_the_keys_that_type_them():
    preset = {"keyboard.up": "Z", "keyboard.left": "Q", "keyboard.play_card": "A"}
    stored = VERSION_1_DEFAULTS | preset

    assert actions_on(AZERTY, stored, "W", "A", "Q", "SEMICOLON") == ["up", "left", "play_card", "pause"]
    assert actions_on(KeyboardLayout(), stored, "Z", "Q", "A", "M") == ["up", "left", "play_card", "pause"]
    assert to_stored(from_stored(stored)[0]).items() >= stored.items()


def test_a_symbol_typed_into_a_current_file_moves_no_other_key():
    stored = to_stored(Options()) | {"keyboard.fire": "X"}

    assert actions_on(KeyboardLayout(positions={"X": "B", "W": "COMMA"}), stored, "B", "W") == ["fire", "up"]
