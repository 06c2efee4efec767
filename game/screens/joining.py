"""What the lobbies share about seats: who could join, and whether the party fits the level."""

from game.content.words import say
from game.devices.device import Device
from game.devices.labels import join_label
from game.screens.summaries import level_name
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Window


def ways_to_join(window: Window) -> list[Hint]:
    """How to join on a pad, and on each half of the keyboard that has no seat."""
    party, devices = window.session.party, window.devices
    keys = [device for device in (devices.keyboard, devices.arrows) if party.seat_of(device) is None]
    pad = next((pad for pad in devices.pads.connected if party.seat_of(pad) is None), devices.latest_pad)
    return [Hint(join_label(it, window.session.options), say(f"devices.{it.kind}")) for it in (pad, *keys)]


def device_icon(device: Device | None) -> str:
    """The sprite for whatever plays a seat. A seat with no device has a bot."""
    if device is None:
        return "device_bot"
    return "device_pad" if device.kind == "pad" else "device_keyboard"


def device_name(device: Device) -> str:
    """What a seat's card calls its device."""
    return say(f"devices.{device.kind}" if device.connected else "devices.unplugged")


def sides_fit(window: Window) -> bool:
    """Whether the chosen level has room for each team. If it has not, a notice says so."""
    session = window.session
    party, choices = session.party, session.choices
    room = session.library.content.seats_for(choices.mode, choices.level) // party.teams
    if all(sum(map(bool, party.seats[team :: party.teams])) <= room for team in range(party.teams)):
        return True
    window.notices.post(say("versus.too_many", level=level_name(choices.level), count=room))
    return False
