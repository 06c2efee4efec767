"""A host and its guests on a simulated network, played by bots a frame at a time."""

from functools import cache

from components.run import RunSettings
from game.bots import make_bot
from game.content import load
from game.network.guest.client import Guest, Stage
from game.network.host.server import Host
from game.network.transport.simulated import LinkQuality, SimulatedNetwork
from game.play.clock import TickClock
from game.storage.folders import Folders

CODE = "TIDE42"
FRAME = 1 / 60
LAN = LinkQuality(round_trip=0.002)
POOR = LinkQuality(round_trip=0.12, jitter=0.02, loss=0.05)
FAR = LinkQuality(round_trip=0.25, jitter=0.02, loss=0.05)

built_in = cache(load)


class Machine:
    """One host or guest, with what a screen would keep."""

    def __init__(self, end, port, bot, seed=1):
        self.end, self.port, self.bot, self.seed = end, port, bot, seed
        self.is_frozen = self.is_paused = False
        self.script = None
        """A function of the seat and the Scene, which plays in place of the bot."""
        self.scenes = []
        self._clock, self._bots = TickClock(), {}

    @property
    def run(self):
        return self.end.run

    @property
    def seats(self):
        return sorted(self.end.lobby.seats_of(self.end.machine).values())

    def events(self, kind):
        return [event for scene in self.scenes for event in scene.events if isinstance(event, kind)]

    def frame(self):
        if self.is_frozen:
            return
        self.end.poll()
        if (run := self.run) and not (self.is_paused and run.can_pause):
            for _ in range(self._clock.advance(FRAME * 1.000001, run.speed)):
                self.scenes.append(run.step({seat: self._command(seat, run.scene) for seat in self.seats}))

    def _command(self, seat, scene):
        if self.script:
            return self.script(seat, scene)
        if seat not in self._bots:
            self._bots[seat] = make_bot(self.bot, seat, self.seed)
        return self._bots[seat].command(scene)


class Table:
    def __init__(self, folder, quality=LAN, *, seed=1, seats=None, bot="skilled", library=None, **settings):
        self.network = SimulatedNetwork(quality, seed)
        self.folder, self.bot, self.seed = folder, bot, seed
        port = self.network.port()
        run = RunSettings(seed=seed, **settings)
        self.host = Machine(
            Host(port, library or built_in(), run, name="Ann", seats=seats, code=CODE), port, bot, seed
        )
        self.host.end.set_players({0: "Ann"})
        self.guests = []

    def call(self, name="Bob", *, code=CODE, players=1, ip=None, address=None, home=None, **options):
        """A guest that has only begun to connect."""
        port, home = self.network.port(ip), self.folder / (home or name)
        guest = Guest(
            port,
            address or self.host.port.address,
            code,
            Folders(home, home, home / "crashes"),
            name=name,
            players={number: f"{name} {number}" for number in range(players)},
            **options,
        )
        self.guests.append(Machine(guest, port, self.bot, self.seed))
        return self.guests[-1]

    def join(self, *args, **options):
        """A guest that is in, has been refused, or is being asked about mods."""
        guest = self.call(*args, **options)
        self.until(lambda: guest.end.stage is not Stage.CONNECTING)
        return guest

    def start(self):
        run = self.host.end.start()
        self.until(lambda: run.scene.tick > 0)
        return run

    def frames(self, count):
        for _ in range(count):
            self.network.now += FRAME
            for machine in self.host, *self.guests:
                machine.frame()

    def until(self, condition, seconds=20):
        """Returns the seconds that it took."""
        for frame in range(round(seconds * 60)):
            if condition():
                return frame * FRAME
            self.frames(1)
        raise AssertionError(f"it did not happen in {seconds} seconds")

    def finish(self):
        """End the run, and check that every guest that is still there ends as the host does."""
        self.host.run.end()
        staying = [guest for guest in self.guests if guest.end.stage is Stage.JOINED]
        self.until(lambda: all(guest.run.ending and guest.run.is_recorded for guest in staying))
        assert [guest.run.ending[1] for guest in staying] == [self.host.run.ending[1]] * len(staying)
        assert not any(guest.run.was_cut_short for guest in staying)

    def close(self):
        for machine in self.host, *self.guests:
            machine.end.close()
