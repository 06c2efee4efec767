"""One guest seat's Commands on their way into the order of ticks."""

from collections import Counter
from dataclasses import replace

from components.command import Command
from components.units import TICK_RATE
from game.network.wire.commands import HOLDS, PRESSES, held_part, with_buttons

MAX_EARLY_TICKS = 2 * TICK_RATE
MAX_LATE_TICKS = 45
"""A seat that is silent for longer goes to a bot, and a Command that is later than this is dropped."""


class SeatInput:
    """A late Command is replaced by the seat's last, less its presses. Its own presses follow when it comes.

    Each Command is sent several times, and only the first copy counts.
    """

    def __init__(self, *, is_present: bool) -> None:
        self._early: dict[int, Command] = {}
        self._guesses: dict[int, Command] = {}
        """What was used on each recent tick whose Command has still not come."""
        self._owed: Counter[str] = Counter()
        """The buttons of late Commands, which go into the next ticks."""
        self._owed_travel = 0
        self._last = Command()
        self._last_tick = 0 if is_present else -MAX_LATE_TICKS

    def receive(self, tick: int, command: Command, host_tick: int) -> None:
        if host_tick < tick <= host_tick + MAX_EARLY_TICKS:
            self._early.setdefault(tick, command)
        elif guess := self._guesses.pop(tick, None):
            self._owed.update(press for press in PRESSES if getattr(command, press))
            self._owed_travel = command.travel or self._owed_travel
            for hold in HOLDS:
                if getattr(command, hold) and not getattr(guess, hold):
                    self._owed[hold] = 1
            if tick > self._last_tick:
                self._last, self._last_tick = command, tick

    def take(self, tick: int) -> Command | None:
        """The Command for the next tick, or None if the player is away."""
        self._guesses.pop(tick - MAX_LATE_TICKS, None)
        if command := self._early.pop(tick, None):
            self._last, self._last_tick = command, tick
        else:
            command = self._guesses[tick] = held_part(self._last)
        if tick - self._last_tick > MAX_LATE_TICKS:
            return None
        if self._owed_travel:
            command, self._owed_travel = replace(command, travel=self._owed_travel), 0
        if not self._owed:
            return command
        # A press that is down on this tick anyway waits for the next, so that both count.
        paid = [button for button in self._owed if button in HOLDS or not getattr(command, button)]
        self._owed -= Counter(paid)
        return with_buttons(command, paid)
