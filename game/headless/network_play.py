"""Hosting and joining with no window: in real time, with a bot in this machine's seat."""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from components.command import Command
from components.scene import Scene
from components.units import TICK_RATE
from game.bots import Bot, make_bot
from game.errors import BadInputError
from game.headless.playthrough import RunResult
from game.headless.replay_saving import saving_replay
from game.network.errors import NetworkError
from game.network.guest.client import Guest, Stage
from game.network.guest.run import GuestRun
from game.network.host.server import Host
from game.replay.recorder import Recorder

MAX_BACKLOG_SECONDS = 0.25
"""Time lost beyond this is not made up."""
MAX_TICKS_PER_POLL = 4
WAITING_POLL_SECONDS = 0.004
MAX_LINGER_SECONDS = 20.0
"""How long the host stays after the last tick, for guests that are still catching up."""


class NetworkResult(NamedTuple):
    """How a run ended on this machine. `problem` is why it was cut short, if it was."""

    played: RunResult
    resyncs: int
    problem: NetworkError | None = None


class _Bots:
    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed = name, seed
        self._by_seat: dict[int, Bot] = {}

    def commands(self, seats: set[int], scene: Scene) -> dict[int, Command]:
        self._by_seat = {
            seat: self._by_seat.get(seat) or make_bot(self._name, seat, self._seed) for seat in seats
        }
        return {seat: bot.command(scene) for seat, bot in self._by_seat.items()}


def host_run(host: Host, bot: str, max_ticks: int, record: Path | None) -> NetworkResult:
    """Wait until the seats are filled, and play one run."""
    while not host.lobby.is_full:
        _wait(host.poll)
    run = host.start()
    bots, recorder = _Bots(bot, host.settings.seed), Recorder(run.match, host.library) if record else None
    run.on_tick = recorder.record if recorder else None
    with saving_replay(recorder, record):
        for _ in _ticks(host.poll, lambda: run.speed):
            run.step(bots.commands(set(host.lobby.seats_of(host.machine).values()), run.scene))
            if run.ending or run.match.tick >= max_ticks:
                break
        run.end()
        leave_at = time.monotonic() + MAX_LINGER_SECONDS
        while host.has_guests and time.monotonic() < leave_at:
            _wait(host.poll)
    assert run.ending
    return NetworkResult(RunResult(*run.ending), run.resyncs)


def join_run(guest: Guest, bot: str, record: Path | None, *, accept_mods: bool) -> NetworkResult:
    """Get in, and play until the run ends or the host goes. Raises BadInputError if no run is reached."""
    is_ready = False
    while not (run := guest.run):
        if guest.problem:
            raise guest.problem
        if guest.stage is Stage.ASKING and not accept_mods:
            names = ", ".join(each.name for each in guest.offer)
            raise BadInputError(f"the host plays with {names}; add --accept-mods to agree to the download")
        guest.accept_mods()
        if guest.stage is Stage.JOINED and not is_ready:
            is_ready = True
            guest.set_ready(True)
        _wait(guest.poll)
    bots = _Bots(bot, run.settings.seed)
    with saving_replay(run.recorder, record):
        for _ in _ticks(guest.poll, lambda: run.speed):
            if run.ending:
                break
            run.step(bots.commands(run.seats, run.scene))
        problem = guest.problem if run.was_cut_short else None
        if record:
            _finish_recording(guest, run)
        guest.close()
    for report in run.reports:
        print(f"This machine differed from the host. The report is in {report}", file=sys.stderr)
    assert run.ending
    return NetworkResult(RunResult(*run.ending), run.resyncs, problem)


def _finish_recording(guest: Guest, run: GuestRun) -> None:
    """A late joiner's replay lags behind. If the host has gone, record the ticks that did arrive."""
    while not run.is_recorded:
        frames = run.recorder.frames
        _wait(guest.poll)
        if guest.problem and run.recorder.frames == frames:
            return


def _wait(poll: Callable[[], None]) -> None:
    time.sleep(WAITING_POLL_SECONDS)
    poll()


def _ticks(poll: Callable[[], None], speed: Callable[[], float]) -> Iterator[None]:
    """Yield when each tick is due. A machine that is behind runs several for each poll."""
    due = time.perf_counter()
    while True:
        time.sleep(max(0.0, due - time.perf_counter()))
        poll()
        now = time.perf_counter()
        due = max(due, now - MAX_BACKLOG_SECONDS)
        for _ in range(MAX_TICKS_PER_POLL):
            yield
            due += 1 / (TICK_RATE * speed())
            if due > now:
                break
