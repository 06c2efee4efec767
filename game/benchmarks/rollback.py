"""What a guest does in a frame when the host's word differs from its guess."""

from dataclasses import replace
from itertools import cycle

from components.command import Command, Occupant
from components.run import RunSettings
from components.units import MAX_SEATS
from game.benchmarks.storm import ENEMIES
from game.bots import make_bot
from game.match import Match
from game.simulation.snapshots import Snapshot
from systems.content import Content

ROLLBACK_TICKS = 8
WARM_UP_TICKS = 240
MOMENTS = 30
BUSY_ENEMIES = 24


class Rollbacks:
    """Moments of a fight in which six bots fire at each other without pause, among two dozen enemies."""

    def __init__(self, content: Content) -> None:
        party = tuple(Occupant(colour=seat, bot=True) for seat in range(MAX_SEATS))
        settings = RunSettings(mode="versus", level=content.modes["versus"].level, party=party, seed=1)
        self.match = Match(settings, content)
        self.match.debug.set_invulnerable(True)
        self._bots = [make_bot("skilled", seat, settings.seed) for seat in range(MAX_SEATS)]
        for _ in range(WARM_UP_TICKS // ROLLBACK_TICKS):
            self._play_a_moment()
        self._moments = cycle([self._play_a_moment() for _ in range(MOMENTS)])

    def roll_back(self) -> None:
        """A restore, eight ticks and a snapshot."""
        snapshot, ticks = next(self._moments)
        self.match.restore(snapshot)
        for commands in ticks:
            self.match.advance(commands)
        self.match.snapshot()

    def close(self) -> None:
        self.match.close()

    def _play_a_moment(self) -> tuple[Snapshot, list[list[Command]]]:
        match, scene = self.match, self.match.scene
        for number in range(sum(actor.role == "enemy" for actor in scene.actors), BUSY_ENEMIES):
            place = scene.tick + number
            at = scene.view.x + place * 7 % 25 - 12, scene.view.y + place * 5 % 13 - 6
            match.debug.spawn(ENEMIES[place % len(ENEMIES)], at)
        snapshot, ticks = match.snapshot(), []
        for _ in range(ROLLBACK_TICKS):
            ticks.append([replace(bot.command(match.scene), fire=True) for bot in self._bots])
            match.step(ticks[-1])
        return snapshot, ticks
