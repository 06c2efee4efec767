"""Keeping presses while a run waits."""

from collections.abc import Mapping
from dataclasses import replace

from components.command import Command
from game.network.wire.commands import PRESSES, with_buttons


class HeldPresses:
    """Presses that were made on a frame when no tick ran. They go into the next tick that does."""

    def __init__(self) -> None:
        self._by_seat: dict[int, set[str]] = {}
        self._travel: dict[int, int] = {}

    def keep(self, commands: Mapping[int, Command]) -> None:
        for seat, command in commands.items():
            self._by_seat.setdefault(seat, set()).update(
                press for press in PRESSES if getattr(command, press)
            )
            if command.travel:
                self._travel[seat] = command.travel

    def add_to(self, commands: Mapping[int, Command]) -> dict[int, Command]:
        """The Commands exactly as the wire carries them, with the kept presses."""
        kept, self._by_seat = self._by_seat, {}
        travel, self._travel = self._travel, {}
        return {
            seat: with_buttons(
                replace(command, travel=command.travel or travel.get(seat, 0)), kept.get(seat, ())
            )
            for seat, command in commands.items()
        }
