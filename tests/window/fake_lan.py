"""Stands in for the window's sockets and for discovery, with other machines on a network in memory.

The network's modules are imported only once they are used, since most window tests never do.
"""

from functools import cached_property
from pathlib import Path

CODE = "TEST42"


class Machine:
    """Another computer, whose players stand still."""

    def __init__(self, peer, port):
        self.peer, self.port = peer, port
        self.is_stepping = True

    def start(self):
        self.peer.start()
        return self

    def frame(self):
        self.peer.poll()
        if self.is_stepping and self.peer.run and not self.peer.run.ending:
            self.peer.run.step({})


class FakeLan:
    """It is also its own list of games."""

    def __init__(self):
        self.machines, self.games = [], []
        self.opened = 0
        """How many sockets the window has asked for."""
        self.port = None
        """The window's latest."""
        self.is_port_in_use = False

    @cached_property
    def network(self):
        from game.network.transport.simulated import LinkQuality, SimulatedNetwork

        return SimulatedNetwork(LinkQuality(round_trip=0.05))

    def listen(self, address):
        from game.network.errors import NetworkError

        if self.is_port_in_use:
            raise NetworkError("port_in_use", port=address[1])
        self.opened += 1
        self.port = self.network.port("127.0.0.1")
        return self.port

    def dial(self, typed):
        from game.network.addresses import as_text

        known = {as_text(address): address for address in self.network.ports}
        return self.listen(None), known.get(typed, ("127.0.0.1", 1))

    def find_games(self):
        self.opened += 1
        return self

    def close(self):
        pass

    def advance(self, seconds):
        if self.opened:
            self.network.now += seconds
            for machine in self.machines:
                machine.frame()

    def clear(self):
        for machine in self.machines:
            machine.peer.close()
        self.machines, self.games = [], []

    def host(self, name="Hal", seats=None, mods=(), **settings):
        """A listed game on another machine."""
        from components.run import RunSettings
        from game import VERSION
        from game.content import load
        from game.network.discovery import FoundGame
        from game.network.host.server import Host

        port, chosen = self.network.port(), RunSettings(**settings)
        host = Host(port, load([*map(Path, mods)]), chosen, name=name, seats=seats, code=CODE)
        host.set_players({0: name})
        about = {"mode": chosen.mode, "level": chosen.level, "seats": f"1/{len(host.lobby.seats)}"}
        self.games = [
            *self.games,
            FoundGame(name=name, address=port.address, version=VERSION, playing=False, **about),
        ]
        self.machines.append(Machine(host, port))
        return self.machines[-1]

    def guest(self, name="Gil"):
        """Another machine, which joins the window's game."""
        import arcade

        from game.network.guest.client import Guest

        window, port = arcade.get_window(), self.network.port()
        code, folders = window.screens[0].link.peer.code, window.session.store.folders
        self.machines.append(
            Machine(Guest(port, self.port.address, code, folders, name=name, players={0: name}), port)
        )
        return self.machines[-1]
