"""The one place where the windowed game opens sockets. Tests replace it with a network in memory.

The network's libraries are imported only when a socket is opened, so that they do not slow down every start.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.network.discovery import GameFinder
    from game.network.transport.ports import Address, Port


class Sockets:
    """Each method raises `NetworkError` if it cannot do its job."""

    def listen(self, address: "Address") -> "Port":
        """A port for a host."""
        from game.network.transport.ports import UdpPort

        return UdpPort(address)

    def dial(self, typed: str) -> "tuple[Port, Address]":
        """A port for a guest, and the host's address."""
        from game.network.addresses import resolve, source_for

        host = resolve(typed)
        return self.listen(source_for(host)), host

    def find_games(self) -> "GameFinder":
        """Start looking for games on the local network."""
        from game.network.discovery import GameFinder

        return GameFinder()
