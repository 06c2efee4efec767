"""The lobby as every machine sees it. The host sends a new one whenever it changes."""

from collections.abc import Iterable
from typing import Annotated, Final

from pydantic import Field

from components.units import MAX_SEATS
from game.network.fields import Label, Name, SeatIndex, Whole, WireModel

HOST: Final = 0
"""The host's machine id."""
MAX_MACHINES = 10
"""The host, the guests who play and the guests who watch."""


class Machine(WireModel):
    """The host or a guest."""

    id: Whole
    name: Name
    ready: bool = False
    ping: Whole = 0
    """The round trip to the host, in milliseconds."""


class LobbySeat(WireModel):
    """A seat in use."""

    machine: Whole | None = None
    """Whose player sits here. None is a bot."""
    player: SeatIndex = 0
    """The number that the machine gave this player."""
    name: Label = ""
    knight: Label = ""
    """The archetype that the player chose. Empty leaves it to the host."""
    away: bool = False
    """Whether a bot is holding the seat until its player comes back."""


def seats_by_player(seats: Iterable[LobbySeat | None], machine: int) -> dict[int, int]:
    return {who.player: seat for seat, who in enumerate(seats) if who and who.machine == machine}


class Lobby(WireModel):
    """What is to be played, and by whom."""

    mode: Label = ""
    level: Label = ""
    difficulty: Label = ""
    vow_count: Whole = 0
    twist: Label = ""
    teams: Annotated[int, Field(ge=1, le=MAX_SEATS)] = 1
    """A seat's team is `seat % teams`."""
    seats: Annotated[tuple[LobbySeat | None, ...], Field(max_length=MAX_SEATS)] = ()
    machines: Annotated[tuple[Machine, ...], Field(max_length=MAX_MACHINES)] = ()
    playing: bool = False

    def seats_of(self, machine: int) -> dict[int, int]:
        """The seat of each of a machine's players, by the player's number."""
        return seats_by_player(self.seats, machine)

    @property
    def spectators(self) -> list[Machine]:
        """The machines that have no seat."""
        return [machine for machine in self.machines if not self.seats_of(machine.id)]

    @property
    def is_full(self) -> bool:
        return all(self.seats)

    @property
    def is_ready(self) -> bool:
        """Whether every guest with a seat has said that it is ready."""
        return all(each.ready for each in self.machines if each.id != HOST and self.seats_of(each.id))
