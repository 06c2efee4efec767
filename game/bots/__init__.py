"""Bots: they read Scenes and send Commands, as a person reads the screen and presses buttons."""

from random import Random
from typing import Protocol

from components.command import Command
from components.scene import Scene
from components.units import SEAT_COUNT
from game.bots.mindless import IdleBot, RandomBot
from game.bots.player import PlayerBot
from game.bots.skill import SKILLS


class Bot(Protocol):
    """Plays one seat for one run."""

    def command(self, scene: Scene) -> Command:
        """This tick's Command. Call it once a tick, with the latest Scene."""


def make_bot(kind: str, seat: int, seed: int) -> Bot:
    """A `skilled`, `novice`, `idle` or `random` bot. The same seed and Scenes give the same Commands."""
    dice = Random(seed * SEAT_COUNT + seat)
    if kind == "idle":
        return IdleBot()
    if kind == "random":
        return RandomBot(dice)
    return PlayerBot(seat, SKILLS[kind], dice)
