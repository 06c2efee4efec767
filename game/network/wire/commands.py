"""Commands as bytes. A row is one tick's Commands for some seats, eight bytes each."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache

from components.command import AIM_STEPS, MOVE_STEPS, Command, Occupant
from components.run import RunSettings
from components.units import COLOURS
from game.network.errors import ProtocolError

PRESSES = ("dash", "play_card", "next_card", "use")
"""Buttons that are true for one tick."""
HOLDS = ("fire", "melee")
FLAGS = ("auto_aim", *HOLDS, *PRESSES)
HAS_RARE_PART = 1 << len(FLAGS)
RARE_PART_SIZE = 3
"""The bytes of the room to travel to and the seat change, which packets leave out when both are 0."""

COMMAND = struct.Struct("!BbbHHB")
"""Flags, move x, move y, aim, the room to travel to, and seat change."""
CHANGE_BITS = 2
MAX_KNIGHT_NUMBER = 255 >> CHANGE_BITS
"""The rest of a seat change's byte numbers a knight, from 1. With 0, the seat keeps the one it began with."""
SIDE = 2 * AIM_STEPS
"""An aim is sent as a place on the edge of a square, whose sides are this many steps long."""
NO_AIM = 4 * SIDE


class SeatChange(IntEnum):
    """What the host adds to a Command when a seat changes hands."""

    NONE = 0
    PERSON = 1
    BOT = 2
    LEAVE = 3


def pack_command(command: Command, change: SeatChange = SeatChange.NONE, knight: int = 0) -> bytes:
    """The Command's own `join` and `leave` are left out, since only the host may change seats."""
    flags = sum(1 << bit for bit, flag in enumerate(FLAGS) if getattr(command, flag))
    x, y = (max(-MOVE_STEPS, min(MOVE_STEPS, part)) for part in command.move)
    last = change | (knight if knight <= MAX_KNIGHT_NUMBER else 0) << CHANGE_BITS
    travel = command.travel if 0 <= command.travel < 2**16 else 0
    flags |= HAS_RARE_PART if change or travel else 0
    return COMMAND.pack(flags, x, y, _pack_aim(*command.aim), travel, last)


@lru_cache(maxsize=1024)
def unpack_command(data: bytes) -> Command:
    """The Command without its seat change."""
    flags, x, y, aim, travel, _ = COMMAND.unpack(data)
    pressed = {flag: bool(flags >> bit & 1) for bit, flag in enumerate(FLAGS)}
    return Command(move=(x, y), aim=_unpack_aim(aim), join=None, travel=travel, **pressed)


def check_command(data: bytes) -> None:
    """Raise ProtocolError unless `pack_command` could have made these bytes."""
    flags, x, y, aim, travel, last = COMMAND.unpack(data)
    knight, change = divmod(last, 1 << CHANGE_BITS)
    if min(x, y) < -MOVE_STEPS or aim > NO_AIM or (knight and change in (SeatChange.NONE, SeatChange.LEAVE)):
        raise ProtocolError("a Command is out of range")
    if bool(change or travel) != bool(flags & HAS_RARE_PART):
        raise ProtocolError("an empty seat change")


def split_row(row: bytes) -> list[bytes]:
    return [row[start : start + COMMAND.size] for start in range(0, len(row), COMMAND.size)]


def unpack_row(row: bytes, occupants: Sequence[Occupant], knights: Sequence[str]) -> dict[int, Command]:
    """A whole tick's Commands by seat, as every machine gives them to its Match.

    `knights` is `Content.knights`, which is the same on every machine.
    """
    commands = {}
    for seat, data in enumerate(split_row(row)):
        command, (number, change) = unpack_command(data), divmod(data[-1], 1 << CHANGE_BITS)
        if change == SeatChange.LEAVE:
            command = replace(command, leave=True)
        elif change:
            knight = knights[number - 1] if 0 < number <= len(knights) else occupants[seat].knight
            who = replace(occupants[seat], bot=change == SeatChange.BOT, knight=knight)
            command = replace(command, join=who)
        commands[seat] = command
    return commands


def seat_occupants(settings: RunSettings, seats: int) -> list[Occupant]:
    """Who each seat shows as whenever it is in use. A seat that starts empty takes a spare colour."""
    party = [*settings.party, *[None] * seats][:seats]
    used = {who.colour for who in party if who}
    spare = iter([colour for colour in range(len(COLOURS)) if colour not in used])
    return [who or Occupant(colour=next(spare, seat % len(COLOURS))) for seat, who in enumerate(party)]


def held_part(command: Command) -> Command:
    """The best guess at the next Command: this one, less what happens only once."""
    if not (
        command.join or command.leave or command.travel or any(getattr(command, press) for press in PRESSES)
    ):
        return command
    return replace(
        command, dash=False, play_card=False, next_card=False, use=False, join=None, leave=False, travel=0
    )


def with_buttons(command: Command, buttons: Iterable[str]) -> Command:
    """The Command with these buttons down as well."""
    data = bytearray(pack_command(command))
    for button in buttons:
        data[0] |= 1 << FLAGS.index(button)
    return unpack_command(bytes(data))


def _pack_aim(x: int, y: int) -> int:
    """Only an aim's direction counts, so it is scaled out to the edge of the square."""
    if not (reach := max(abs(x), abs(y))):
        return NO_AIM
    x, y = round(x * AIM_STEPS / reach), round(y * AIM_STEPS / reach)
    for side in range(4):
        if x == AIM_STEPS and y < AIM_STEPS:
            return side * SIDE + y + AIM_STEPS
        x, y = y, -x
    raise AssertionError("every point of the square is on one side")


def _unpack_aim(aim: int) -> tuple[int, int]:
    if aim == NO_AIM:
        return 0, 0
    side, along = divmod(aim, SIDE)
    x, y = AIM_STEPS, along - AIM_STEPS
    for _ in range(side):
        x, y = -y, x
    return x, y
