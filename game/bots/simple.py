"""Bots that never look at the screen. They are a baseline for balance, and random input for the soak test."""

from dataclasses import replace
from random import Random

from components.command import Command, quantised_aim, quantised_move
from components.scene import Scene

MAX_HOLD_TICKS = 40
"""The longest that the random bot holds one Command."""


class IdleBot:
    """Presses nothing."""

    def command(self, scene: Scene) -> Command:
        return Command()


class RandomBot:
    """Moves the sticks and presses the buttons at random."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._held = Command()
        self._changes_at = 0

    def command(self, scene: Scene) -> Command:
        if scene.tick < self._changes_at:
            return self._held
        roll = self._rng.random
        self._changes_at = scene.tick + 1 + int(roll() * MAX_HOLD_TICKS)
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
