"""Bots: they read Scenes and send Commands, as a person reads the screen and presses buttons."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from components.command import Command
from components.scene import Scene
from components.units import SEAT_COUNT
from game.bots.player import CardlessBot, PlayerBot
from game.bots.simple import IdleBot, RandomBot
from game.bots.skill import NOVICE, SKILLED
from game.errors import BadInputError


class Bot(Protocol):
    """Plays one seat for one run."""

    def command(self, scene: Scene) -> Command:
        """This tick's Command. Call it once a tick, with the latest Scene."""


BOTS: dict[str, Callable[[int, Random], Bot]] = {
    "skilled": lambda seat, rng: PlayerBot(seat, SKILLED, rng),
    "novice": lambda seat, rng: PlayerBot(seat, NOVICE, rng),
    "cardless": lambda seat, rng: CardlessBot(PlayerBot(seat, SKILLED, rng)),
    "idle": lambda seat, rng: IdleBot(),
    "random": lambda seat, rng: RandomBot(rng),
}
"""Every bot by name, as a function of its seat and its random numbers. Add an entry to add a bot."""


def make_bot(name: str, seat: int, seed: int) -> Bot:
    """A new bot from `BOTS`. The same seed and Scenes give the same Commands."""
    if name not in BOTS:
        raise BadInputError(f"there is no bot {name!r}; choose from {', '.join(BOTS)}")
    return BOTS[name](seat, Random(seed * SEAT_COUNT + seat))
