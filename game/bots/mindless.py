"""Bots that never look at the screen: a floor for balance, and noise for the soak."""

from dataclasses import replace
from random import Random

from components.command import Command, quantised_aim, quantised_move
from components.scene import Scene

LONGEST_HOLD = 40
"""Ticks for which the random bot may keep its hands still."""


class IdleBot:
    """Presses nothing."""

    def command(self, scene: Scene) -> Command:
        return Command()


class RandomBot:
    """Throws the sticks about and mashes the buttons."""

    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._held = Command()
        self._changes_at = 0

    def command(self, scene: Scene) -> Command:
        if scene.tick < self._changes_at:
            return self._held
        roll = self._dice.random
        self._changes_at = scene.tick + 1 + int(roll() * LONGEST_HOLD)
        self._held = Command(
            move=quantised_move(roll() * 2 - 1, roll() * 2 - 1),
            aim=quantised_aim(roll() * 2 - 1, roll() * 2 - 1),
            auto_aim=roll() < 0.3,
            fire=roll() < 0.7,
            melee=roll() < 0.2,
        )
        return replace(
            self._held, dash=roll() < 0.3, play_card=roll() < 0.1, next_card=roll() < 0.1, use=roll() < 0.2
        )
