"""The match on a guest."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from components.board import BoardStack
from components.command import Command
from components.run import RunSettings, Summary
from components.scene import Scene
from components.units import HOUR, TICK_RATE
from game.content import Library
from game.match import Match
from game.network.errors import ProtocolError
from game.network.guest.checks import HashChecks, checked_snapshot, write_report
from game.network.guest.clock_sync import ClockSync, speed_for
from game.network.guest.input_sender import InputSender
from game.network.guest.recording import Recording
from game.network.presses import HeldPresses
from game.network.rollback.prediction import Prediction
from game.network.transport.connection import Connection
from game.network.wire.codec import encode
from game.network.wire.commands import held_part, seat_occupants, unpack_row
from game.network.wire.messages import CHECK_TICKS, Check, Resync, State
from game.network.wire.packets import Hold, Ticks
from game.replay.recorder import Recorder

MAX_PREDICTED_TICKS = TICK_RATE
"""The furthest that the picture runs ahead of the last confirmed tick. There it waits."""
MAX_DRIFT_TICKS = 8
"""A smaller error in the clock is closed by playing a little faster or slower, and a larger one at once."""
MAX_CONFIRMED_PER_POLL = 30
EXTRA_RECORDED_PER_POLL = 3
EXTRA_RECORDED_PER_POLL_AFTER_ENDING = 30
"""Ticks by which a late joiner's replay catches up."""
MAX_RECORDED_AT_CLOSE = 60 * TICK_RATE
KEPT_ROWS = 60 * TICK_RATE
MAX_REPORTS = 3


class GuestRun:
    """A source of Scenes. `Guest` makes it when the host starts a run."""

    can_pause = False

    def __init__(
        self,
        number: int,
        settings: RunSettings,
        library: Library,
        connection: Connection,
        now: Callable[[], float],
        reports_folder: Path,
    ) -> None:
        self.number, self.settings = number, settings
        self.seats: set[int] = set()
        """The seats that this machine plays."""
        self.on_tick: Callable[[Scene, list[int]], None] | None = None
        """Called once for each confirmed tick, in order, with the seats that this machine then had."""
        self._seated_at: dict[int, int] = {}
        """For each of this machine's seats, the last tick on which it was somebody else's."""
        self.speed = 1.0
        """For `PlayLoop.advance`. It keeps this machine in step with the host."""
        self.hold = Hold.LOADING
        self.resyncs = 0
        self.reports: list[Path] = []
        self.ending: tuple[Summary, str] | None = None
        """The summary and the state hash of the last confirmed tick, once there will be no more."""
        self.was_cut_short = False
        """Whether it ended before the host's last tick arrived."""
        self._content, self._connection, self._now = library.content, connection, now
        self._reports_folder = reports_folder
        self._prediction = Prediction(settings, library.content)
        self._match = self._prediction.confirmed
        self._occupants = seat_occupants(settings, self._match.enter().mode.seats)
        self._knights = library.content.knights
        self._rows: dict[int, bytes] = {}
        self._forgotten = 0
        """The rows up to this tick have been dropped, so that a long run does not fill the memory."""
        self._recording = Recording(settings, library, self._commands_at, self._report_tick)
        self._clock, self._checks, self._presses = ClockSync(), HashChecks(), HeldPresses()
        self._sender = InputSender(connection, number)
        self._tick = 0
        """The last tick that this machine's players have given Commands for."""
        self._newest = (0, False)
        """The latest tick that the host has been heard at, and whether it had stopped there."""
        self._last_tick: int | None = None
        self._is_resyncing = self._has_shown_ending = self._is_closed = False
        self._is_first_step_of_frame = True
        self._floor = self._match.enter()[BoardStack].floor
        self.scene = self._match.scene

    @property
    def match(self) -> Match:
        """The match at the last confirmed tick."""
        return self._match

    @property
    def recorder(self) -> Recorder:
        """The replay of the confirmed ticks. It can be saved at any time, even after `close`."""
        return self._recording.recorder

    @property
    def is_recorded(self) -> bool:
        """Whether the replay has caught up. A late joiner's takes a while to."""
        last_tick = self._last_tick or self._match.tick
        return self.recorder.frames > last_tick or bool(self.recorder.limit_reached)

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Take one tick's Commands for this machine's seats, and return the predicted Scene."""
        if self.ending:
            self.scene = self._step_after_ending(commands)
            return self.scene
        now, own = self._now(), {seat: commands.get(seat, Command()) for seat in self.seats}
        self._tick = max(self._tick, self._match.tick)
        behind = self._clock.ticks_behind(self._tick + 1, now)
        room = self._last_predictable_tick() - self._tick
        self.speed = speed_for(behind)
        if self.hold or room <= 0 or behind < -MAX_DRIFT_TICKS:
            self._presses.keep(own)
        else:
            own = self._presses.add_to(own)
            for _ in range(min(room - 1, round(behind)) if behind > MAX_DRIFT_TICKS else 0):
                self._add_tick({seat: held_part(command) for seat, command in own.items()})
            self._add_tick(own)
        floor = self._match.enter()[BoardStack].floor
        if floor == self._floor:  # The host waits at a new floor for our next packet, so draw it first.
            self._sender.send(self._clock.stamp(now), self._match.tick)
        self._floor = floor
        self.scene = self._prediction.scene_at(self._tick, may_roll_back=self._is_first_step_of_frame)
        self._is_first_step_of_frame = False
        return self.scene

    # The rest is for `Guest`.

    def receive(self, message: Ticks | Check | State) -> None:
        if isinstance(message, Ticks):
            self._receive_ticks(message)
        elif isinstance(message, Check):
            self._checks.hosts[message.tick] = message.state_hash
            if message.is_last:
                self._last_tick = message.tick
        elif not self.ending:
            self._prediction.load(checked_snapshot(message, self.settings, self._content))
            self._checks.ours.clear()
            self._is_resyncing = False
            self.scene = replace(self._match.scene, events=(), result=None)

    def update(self) -> None:
        """Call it on each poll. It runs, checks and records the ticks that the host has confirmed."""
        self._is_first_step_of_frame = True
        self._seated_at = {seat: self._seated_at.get(seat, self._match.tick) for seat in self.seats}
        confirmed = 0 if self.ending else self._confirm(MAX_CONFIRMED_PER_POLL)
        if not self._is_closed:
            extra = EXTRA_RECORDED_PER_POLL_AFTER_ENDING if self.ending else EXTRA_RECORDED_PER_POLL
            self._recording.catch_up(confirmed + extra)
            # A resync can take the match back, to a snapshot that was delayed on its way.
            while self._forgotten < min(self._match.tick, self._recording.tick) - KEPT_ROWS:
                self._forgotten += 1
                self._rows.pop(self._forgotten, None)

    def stop(self) -> None:
        """End with the ticks that have arrived, since no more will."""
        if not self.ending:
            self._confirm(MAX_RECORDED_AT_CLOSE)
            self.was_cut_short = not self.ending
            self._end()

    def close(self) -> None:
        """Bring the replay as far up to date as a moment allows, and free the matches."""
        if not self._is_closed:
            self.stop()
            self._is_closed = True
            self._recording.catch_up(MAX_RECORDED_AT_CLOSE)
            self._last_scene = self._prediction.last_scene()
            self._recording.close()
            self._prediction.close()

    def _last_predictable_tick(self) -> int:
        limit = self._match.tick + MAX_PREDICTED_TICKS
        return min(limit, self._last_tick or limit)

    def _report_tick(self, scene: Scene) -> None:
        if self.on_tick:
            self.on_tick(scene, [seat for seat, since in self._seated_at.items() if since < scene.tick])

    def _commands_at(self, tick: int) -> dict[int, Command] | None:
        return unpack_row(self._rows[tick], self._occupants, self._knights) if tick in self._rows else None

    def _add_tick(self, own: Mapping[int, Command]) -> None:
        self._tick += 1
        self._prediction.add_own(self._tick, own)
        self._sender.add(self._tick, own)

    def _receive_ticks(self, ticks: Ticks) -> None:
        if ticks.seats != len(self._occupants):
            raise ProtocolError("ticks with the wrong number of seats")
        if ticks.first_tick > self._match.tick + HOUR:
            raise ProtocolError("ticks from far in the future")
        for tick, row in enumerate(ticks.rows, ticks.first_tick):
            if tick > self._forgotten:
                self._rows.setdefault(tick, row)
        if ticks.hold is not None and (heard := (ticks.last_tick, bool(ticks.hold))) >= self._newest:
            self._newest, self.hold = heard, ticks.hold
            if self.hold:
                self._clock.reset()
            else:
                self._clock.echo(ticks.stamp, ticks.last_tick)

    def _confirm(self, max_ticks: int) -> int:
        """Returns the number of ticks run."""
        match, start = self._match, self._match.tick
        while match.tick < start + max_ticks and (commands := self._commands_at(match.tick + 1)):
            self._prediction.confirm(commands)
            if match.tick % CHECK_TICKS == 0:
                self._checks.ours[match.tick] = match.state_hash()
        is_at_end = match.tick == self._last_tick
        if is_at_end and match.tick in self._checks.hosts and not self._is_resyncing:
            self._checks.ours[match.tick] = match.state_hash()
        if (difference := self._checks.take_difference()) and not self._is_resyncing:
            self._is_resyncing = True
            self.resyncs += 1
            self._connection.send(encode(Resync(run=self.number)))
            if self.resyncs <= MAX_REPORTS and (
                report := write_report(self._reports_folder, self.settings, difference)
            ):
                self.reports.append(report)
        if is_at_end and not self._is_resyncing:
            self._end()
        return match.tick - start

    def _end(self) -> None:
        self._last_tick = self._match.tick
        self.ending = self._match.summary(), self._match.state_hash()
        self.hold, self.speed = Hold.NONE, 1.0

    def _step_after_ending(self, commands: Mapping[int, Command]) -> Scene:
        """Show the last tick. After a victory or a defeat, play on alone behind the results."""
        if not self._has_shown_ending:
            self._has_shown_ending = True
            return self._last_scene if self._is_closed else self._prediction.last_scene()
        if self._is_closed or not self.scene.result:
            return replace(self.scene, events=())
        return self._match.step(commands)
