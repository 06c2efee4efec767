"""Pads through the real SDL, with its virtual pads in place of hardware."""

from types import SimpleNamespace

import pytest

from game.devices.labels import control_label, join_label, menu_labels
from game.devices.pads import Pads, sdl2
from game.storage.bindings import PAD_CONTROLS
from game.storage.options import Options
from tests.window.fake_pads import PadHub, hide_real_pads


@pytest.fixture
def rig(monkeypatch):
    hide_real_pads(monkeypatch.setattr)
    changes, notices = [], []

    def on_control(device, control, down):
        if down != (control in device.held):
            device.held ^= {control}
            changes.append((device, control, down))

    pads = Pads(on_control, lambda device: None, notices.append)
    hub = PadHub(pads)
    yield SimpleNamespace(pads=pads, hub=hub, virtual=hub.pads, changes=changes, notices=notices)
    pads.close()


@pytest.mark.parametrize("model", ["xbox_360", "ps5", "nintendo"])
def test_a_tap_of_every_control_between_two_polls_arrives_in_order(rig, model):
    rig.hub.plug(model=model)
    taps = [(control, down) for control in PAD_CONTROLS for down in (True, False)]

    for control, down in [("guide", True), *taps]:
        rig.virtual[0].set(control, down)
    rig.pads.poll()

    assert [(control, down) for _, control, down in rig.changes] == taps


def test_sticks_have_y_down_and_a_wavering_trigger_presses_once(rig):
    rig.hub.plug()

    rig.virtual[0].tilt("left", -1, 0.5)
    rig.virtual[0].tilt("right", 0.25, -1)
    for pull in (0.3, 0.4, 0.3, 0.4, 0.2):
        rig.virtual[0].set("righttrigger", pull)
    rig.pads.poll()

    (device,) = rig.pads.connected
    assert device.sticks["leftstick"] == pytest.approx((-1, 0.5), abs=1e-3)
    assert device.sticks["rightstick"] == pytest.approx((0.25, -1), abs=1e-3)
    assert rig.changes == [(device, "righttrigger", True), (device, "righttrigger", False)]


def test_unplugging_one_of_two_identical_pads_leaves_the_other_working(rig):
    rig.hub.plug(), rig.hub.plug()
    goes, stays = rig.pads.connected
    rig.virtual[0].set("a", True)

    rig.hub.unplug(0)
    rig.virtual[1].set("b", True)
    rig.pads.poll()
    rig.pads.rumble(goes, 1.0, 10)
    rig.pads.rumble(stays, 0.5, 10)

    assert (goes.connected, goes.held, stays.held) == (False, set(), {"b"})
    assert rig.pads.connected == [stays]
    assert [pad.rumbles for pad in rig.virtual] == [[], [pytest.approx(0.5, abs=1e-3)]]


@pytest.mark.parametrize(
    ("model", "names", "menu"),
    [
        ("xbox_360", "A Y RT LB Back Start", "A B X"),
        ("xbox_one", "A Y RT LB View Menu", "A B X"),
        ("ps3", "Cross Triangle R2 L1 Select Start", "Cross Circle Square"),
        ("ps4", "Cross Triangle R2 L1 Share Options", "Cross Circle Square"),
        ("ps5", "Cross Triangle R2 L1 Create Options", "Cross Circle Square"),
        ("nintendo", "B X ZR L Minus Plus", "A B Y"),
        ("unknown", "A Y RT LB Back Start", "A B X"),
    ],
)
def test_each_model_shows_its_own_button_names(rig, model, names, menu):
    rig.hub.plug(model=model)
    (device,) = rig.pads.connected
    controls = ["a", "y", "righttrigger", "leftshoulder", "back", "start"]

    assert [control_label(control, device) for control in controls] == names.split()
    assert [menu_labels(device, Options())[name] for name in ("accept", "back", "other")] == menu.split()
    assert join_label(device, Options()) == menu.split()[0]
    assert len({control_label(control, device) for control in PAD_CONTROLS}) == len(PAD_CONTROLS)


def test_a_pad_with_unknown_buttons_is_named_once_and_a_steering_wheel_never(rig):
    rig.hub.plug(model="unknown", name="Manette {rétro}", type=sdl2.SDL_JOYSTICK_TYPE_UNKNOWN)
    rig.hub.plug(model="unknown", name="Wheel", type=sdl2.SDL_JOYSTICK_TYPE_WHEEL)
    rig.hub.plug()
    rig.hub.unplug(0)

    (notice,) = rig.notices
    assert notice.startswith("Manette {rétro} cannot be used")
    assert len(rig.pads.connected) == 1


def test_a_pad_that_cannot_be_opened_is_named_with_the_reason(rig, monkeypatch):
    def refuse(index):
        sdl2.SDL_SetError(b"Permission denied")

    monkeypatch.setattr(sdl2, "SDL_GameControllerOpen", refuse)

    rig.hub.plug(name="Locked pad")

    assert (rig.notices, rig.pads.connected) == (["Locked pad cannot be used: Permission denied"], [])
