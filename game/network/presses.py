"""Keeping presses while a run waits."""

from collections.abc import Mapping

from components.command import Command
from game.network.wire.commands import PRESSES, with_buttons


class HeldPresses:
    """Presses that were made on a frame when no tick ran. They go into the next tick that does."""

    def __init__(self) -> None:
        self._by_seat: dict[int, set[str]] = {}

    def keep(self, commands: Mapping[int, Command]) -> None:
        for seat, command in commands.items():
            self._by_seat.setdefault(seat, set()).update(
                press for press in PRESSES if getattr(command, press)
            )

    def add_to(self, commands: Mapping[int, Command]) -> dict[int, Command]:
        """The Commands exactly as the wire carries them, with the kept presses."""
        kept, self._by_seat = self._by_seat, {}
        return {seat: with_buttons(command, kept.get(seat, ())) for seat, command in commands.items()}
