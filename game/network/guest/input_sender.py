"""Sending a guest's Commands to the host."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace

from components.command import Command
from game.network.transport.connection import Connection
from game.network.wire.codec import encode
from game.network.wire.commands import HOLDS, PRESSES, pack_command
from game.network.wire.packets import UNKNOWN_LAG, Inputs

COMMANDS_PER_PACKET = 4
MIN_TICKS_PER_PACKET = 2


class InputSender:
    """Each datagram repeats the last few ticks. A tick with a new press also goes on the reliable stream."""

    def __init__(self, connection: Connection, run: int) -> None:
        self._connection, self._run = connection, run
        self._rows: deque[bytes] = deque()
        self._tick = 0
        self._commands: Mapping[int, Command] = {}

    def add(self, tick: int, commands: Mapping[int, Command]) -> None:
        if tick != self._tick + 1 or commands.keys() != self._commands.keys():
            self._rows = deque(maxlen=max(MIN_TICKS_PER_PACKET, COMMANDS_PER_PACKET // (len(commands) or 1)))
        is_pressed = any(_has_new_press(each, self._commands.get(seat)) for seat, each in commands.items())
        self._tick, self._commands = tick, commands
        if commands:
            self._rows.append(b"".join(pack_command(commands[seat]) for seat in sorted(commands)))
        if is_pressed:
            latest = replace(self._packet(), first_tick=tick, rows=(self._rows[-1],), lag=UNKNOWN_LAG)
            self._connection.send(encode(latest))

    def send(self, stamp: int, confirmed_tick: int) -> None:
        packet = self._packet()
        if self._tick < confirmed_tick:
            packet = replace(packet, first_tick=confirmed_tick + 1, rows=())
        lag = min(UNKNOWN_LAG, packet.first_tick + len(packet.rows) - confirmed_tick)
        self._connection.send_unreliable(encode(replace(packet, stamp=stamp, lag=lag)))
        self._connection.flush()

    def _packet(self) -> Inputs:
        first, seats = self._tick - len(self._rows) + 1, tuple(sorted(self._commands))
        return Inputs(run=self._run, first_tick=first, seats=seats, rows=tuple(self._rows))


def _has_new_press(command: Command, before: Command | None) -> bool:
    began = (getattr(command, hold) and not (before and getattr(before, hold)) for hold in HOLDS)
    return bool(command.travel) or any(getattr(command, press) for press in PRESSES) or any(began)
