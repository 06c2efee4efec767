"""The messages that are frequent or large, and so are sent as packed bytes."""

import struct
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from components.units import MAX_SEATS
from game.network.errors import ProtocolError
from game.network.wire.commands import COMMAND, HAS_RARE_PART, RARE_PART_SIZE, check_command, split_row

MAX_ROWS = 60
MAX_STAMP = 2**16
UNKNOWN_LAG = 255

_INPUTS = struct.Struct("!BIBHB")
_TICKS = struct.Struct("!BIBHB")
_PING = struct.Struct("!d")


class Hold(IntEnum):
    """Why the host is not stepping."""

    NONE = 0
    PAUSED = 1
    LOADING = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Inputs:
    """A guest's Commands for its latest few ticks. It may have no rows, and then only keeps time."""

    run: int
    first_tick: int
    seats: tuple[int, ...]
    """In rising order."""
    rows: tuple[bytes, ...]
    stamp: int = 0
    """A serial number for the host to echo, from which the guest sets its clock. 0 is none."""
    lag: int = 0
    """By how many ticks the guest's last confirmed one is before the tick after these rows."""

    def pack(self) -> bytes:
        mask = sum(1 << seat for seat in self.seats)
        return _INPUTS.pack(self.run, self.first_tick, mask, self.stamp, self.lag) + _pack_rows(self.rows)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        run, first_tick, mask, stamp, lag = _INPUTS.unpack_from(data)
        seats = tuple(seat for seat in range(MAX_SEATS) if mask >> seat & 1)
        rows = _unpack_rows(data[_INPUTS.size :], len(seats))
        return cls(run=run, first_tick=first_tick, seats=seats, rows=rows, stamp=stamp, lag=lag)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ticks:
    """Everyone's Commands for some ticks in a row, as the host has ordered them."""

    run: int
    first_tick: int
    seats: int
    rows: tuple[bytes, ...]
    stamp: int = 0
    """The latest stamp that had reached the host before the last of these ticks. 0 is none."""
    hold: Hold | None = None
    """None in the copies that are sent reliably, which may be old news."""

    @property
    def last_tick(self) -> int:
        return self.first_tick + len(self.rows) - 1

    def pack(self) -> bytes:
        hold = 0 if self.hold is None else self.hold + 1
        return _TICKS.pack(self.run, self.first_tick, self.seats, self.stamp, hold) + _pack_rows(self.rows)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        run, first_tick, seats, stamp, hold = _TICKS.unpack_from(data)
        if not 0 < seats <= MAX_SEATS:
            raise ProtocolError("a bad number of seats")
        rows = _unpack_rows(data[_TICKS.size :], seats)
        held = Hold(hold - 1) if hold else None
        return cls(run=run, first_tick=first_tick, seats=seats, rows=rows, stamp=stamp, hold=held)


@dataclass(frozen=True, slots=True)
class Ping:
    """The host's clock. The guest sends it straight back."""

    sent_at: float

    def pack(self) -> bytes:
        return _PING.pack(self.sent_at)

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls(*_PING.unpack(data))


@dataclass(frozen=True, slots=True)
class Piece:
    """The next bytes of the downloads that were asked for."""

    data: bytes

    def pack(self) -> bytes:
        return self.data

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        return cls(data)


def _pack_rows(rows: tuple[bytes, ...]) -> bytes:
    """For each row, a bit for each Command that differs from the row before, and then those Commands."""
    packed = bytearray()
    before: list[bytes] = []
    for row in rows:
        commands = split_row(row)
        changed = [place for place, each in enumerate(commands) if not before or each != before[place]]
        packed.append(sum(1 << place for place in changed))
        for place in changed:
            command = commands[place]
            packed += command if command[0] & HAS_RARE_PART else command[:-RARE_PART_SIZE]
        before = commands
    return bytes(packed)


def _unpack_rows(data: bytes, seats: int) -> tuple[bytes, ...]:
    rows: list[bytes] = []
    commands = [b""] * seats
    at = 0
    while at < len(data):
        changed, at = data[at], at + 1
        for place in range(seats):
            if changed >> place & 1:
                size = COMMAND.size if data[at] & HAS_RARE_PART else COMMAND.size - RARE_PART_SIZE
                commands[place], at = data[at : at + size].ljust(COMMAND.size, b"\0"), at + size
                check_command(commands[place])
        if at > len(data) or changed >> seats or not all(commands) or len(rows) == MAX_ROWS:
            raise ProtocolError("bad rows of Commands")
        rows.append(b"".join(commands))
    return tuple(rows)
