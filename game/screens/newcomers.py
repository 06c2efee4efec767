"""Handles presses, during a run, from devices that have no seat."""

from game.content.keycaps import keycap
from game.content.words import say
from game.devices.device import Press
from game.devices.labels import play_labels
from game.screens.ui.screen import Window


class Newcomers:
    """If only one person is playing, they have changed device. Anyone else joins from the pause menu."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._has_announced_change = False

    def on_press(self, press: Press) -> None:
        """Hand the only seat to this device, or say how to join."""
        session, notices = self._window.session, self._window.notices
        party = session.party
        if party.solo_seat is not None:
            party.hand_over(party.solo_seat, press.device)
            if not self._has_announced_change:
                notices.post(say("party.changed_device", device=say(f"devices.{press.device.kind}")))
            self._has_announced_change = True
        elif press.menu == "accept" and party.has_room:
            pause = play_labels(press.device, session.options)["pause"]
            notices.post(say("party.how_to_join", pause=keycap(pause)))
