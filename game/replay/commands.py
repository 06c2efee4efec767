"""Commands as rows of a table."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from components.command import Command, Occupant
from components.units import COLOURS, MAX_SEATS
from game.replay.schema import COMMAND_FLAGS, LAYOUTS
from game.replay.tables import IntTable

COLUMNS = (
    "seat",
    "frame",
    "move_x",
    "move_y",
    "aim_x",
    "aim_y",
    "flags",
    "join_colour",
    "join_bot",
    "travel",
)
NOBODY = -1

_FLAG_ATTRIBUTES = [LAYOUTS[Command].attributes[name] for name in COMMAND_FLAGS]


def command_table(ticks: Iterable[tuple[int, Mapping[int, Command]]]) -> IntTable:
    """A table of the Commands that led to each frame, sorted by seat so that it compresses well."""
    rows = sorted(
        (
            seat,
            frame,
            *command.move,
            *command.aim,
            sum(1 << bit for bit, flag in enumerate(_FLAG_ATTRIBUTES) if getattr(command, flag)),
            *((command.join.colour, command.join.bot) if command.join else (NOBODY, 0)),
            command.travel,
        )
        for frame, commands in ticks
        for seat, command in commands.items()
    )
    return IntTable(COLUMNS, np.array(rows, np.int32).reshape(-1, len(COLUMNS)))


def knights_joining(commands: Mapping[int, Command]) -> dict[str, str]:
    """By seat, the knight that each joining player chose. A table holds only numbers, so a frame has it."""
    return {str(seat): each.join.knight for seat, each in commands.items() if each.join and each.join.knight}


def read_commands(table: IntTable, knights: Sequence[Mapping[str, str]]) -> list[dict[int, Command]]:
    """The Commands that led to each frame, by seat. `knights` is each frame's `knights_joining`."""
    ticks: list[dict[int, Command]] = [{} for _ in knights]
    if "travel" not in table.columns:  # Version 1 has no travel by the map.
        table = IntTable((*table.columns, "travel"), np.pad(table.rows, ((0, 0), (0, 1))))
    rows = table.pick(*COLUMNS).tolist()
    for seat, frame, move_x, move_y, aim_x, aim_y, flags, colour, bot, travel in rows:
        if not (0 <= seat < MAX_SEATS and NOBODY <= colour < len(COLOURS)):
            raise ValueError("no such seat or colour")
        knight = str(knights[frame].get(str(seat), ""))
        ticks[frame][seat] = Command(
            move=(move_x, move_y),
            aim=(aim_x, aim_y),
            travel=travel,
            join=None if colour == NOBODY else Occupant(colour=colour, bot=bool(bot), knight=knight),
            **{flag: bool(flags >> bit & 1) for bit, flag in enumerate(_FLAG_ATTRIBUTES)},
        )
    return ticks
