"""A source of Commands for each person on this machine, in whichever seat the host has given them."""

from collections.abc import Callable

from components.command import Command
from components.units import Vec
from game.play.loop import CommandSource
from game.play.network.link import NetworkLink
from game.play.party_seats import DeviceSource, FixedSource


class NetworkSeats:
    """The host plays the bots, and tells the match who joins and leaves."""

    def __init__(self, link: NetworkLink, cursor: Callable[[], Vec]) -> None:
        self._link, self._cursor = link, cursor

    def sources(self, *, paused: bool) -> dict[int, CommandSource]:
        """This tick's source for each seat. While `paused`, the knights stand still."""
        options, cursor = self._link.session.options, self._cursor()
        return {
            seat: FixedSource(Command()) if paused else DeviceSource(device, seat, options, cursor)
            for seat, device in self._link.people.items()
        }
