"""What a network guest does in a frame when the host's Commands differ from its guess."""

from dataclasses import replace
from itertools import cycle
from typing import Protocol

from components.command import Command, Occupant
from components.run import RunSettings
from components.scene import Scene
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


class Fight(Protocol):
    """A match that is kept busy."""

    match: Match

    def top_up(self) -> None:
        """Replace the enemies or bullets that are gone."""

    def commands(self) -> dict[int, Command]:
        """What each seat does next."""


class VersusFight:
    """Six bots fire at each other without pause, among two dozen enemies."""

    def __init__(self, content: Content) -> None:
        party = tuple(Occupant(colour=seat, bot=True) for seat in range(MAX_SEATS))
        settings = RunSettings(mode="versus", level=content.modes["versus"].level, party=party, seed=1)
        self.match = Match(settings, content)
        self.match.debug.set_invulnerable(True)
        self._bots = [make_bot("skilled", seat, settings.seed) for seat in range(MAX_SEATS)]
        for _ in range(WARM_UP_TICKS // ROLLBACK_TICKS):
            _play_a_moment(self)

    def close(self) -> None:
        self.match.close()

    def top_up(self) -> None:
        top_up_enemies(self.match, self.match.scene)

    def commands(self) -> dict[int, Command]:
        scene = self.match.scene
        return {seat: replace(bot.command(scene), fire=True) for seat, bot in enumerate(self._bots)}


def top_up_enemies(match: Match, scene: Scene) -> None:
    """Spawn enemies all over the view, until there are two dozen."""
    for number in range(sum(actor.role == "enemy" for actor in scene.actors), BUSY_ENEMIES):
        place = scene.tick + number
        at = scene.view.x + place * 7 % 25 - 12, scene.view.y + place * 5 % 13 - 6
        match.debug.spawn(ENEMIES[place % len(ENEMIES)], at)


class Rollbacks:
    """Thirty moments of a fight, to be played again in turn."""

    def __init__(self, fight: Fight) -> None:
        self._match = fight.match
        self._moments = cycle([_play_a_moment(fight) for _ in range(MOMENTS)])

    def roll_back(self) -> None:
        """A restore, eight ticks and a snapshot."""
        snapshot, ticks = next(self._moments)
        self._match.restore(snapshot)
        for commands in ticks:
            self._match.advance(commands)
        self._match.snapshot()


def _play_a_moment(fight: Fight) -> tuple[Snapshot, list[dict[int, Command]]]:
    fight.top_up()
    snapshot, ticks = fight.match.snapshot(), []
    for _ in range(ROLLBACK_TICKS):
        ticks.append(fight.commands())
        fight.match.step(ticks[-1])
    return snapshot, ticks
