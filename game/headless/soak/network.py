"""Plays one soak run over a network in memory, with loss, partitions, joins and leaves."""

import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from components.teamwork import Wicks
from components.units import TICK_RATE, ticks
from game.headless.playthrough import library_for
from game.headless.soak.erratic_input import ErraticBot
from game.headless.soak.plans import SoakPlan
from game.headless.soak.results import SoakError, SoakResult, catching_faults
from game.headless.soak.starts import starting_settings
from game.headless.soak.tick_checks import TickChecks
from game.network.guest.client import HOST_SILENCE_SECONDS, Guest, Stage
from game.network.host.run import HostRun
from game.network.host.server import Host
from game.network.transport.simulated import LinkQuality, SimulatedNetwork, SimulatedPort
from game.storage.folders import Folders

CODE = "TIDE42"
LINKS = (
    LinkQuality(round_trip=0.002, loss=0.01),
    LinkQuality(round_trip=0.04, jitter=0.01, loss=0.03),
    LinkQuality(round_trip=0.12, jitter=0.02, loss=0.05),
    LinkQuality(round_trip=0.06, jitter=0.03, loss=0.15),
)
TICKS_PER_FRAME = (3, 6, 6)
"""A guest rolls back once a frame, so long frames make the soak cheaper."""
PARTITION_SECONDS = (0.3, 1.0, 2.0, HOST_SILENCE_SECONDS + 0.5)
GUEST_FROM_THE_START_CHANCE = 0.3
MAX_JOINING_SECONDS = 1.5
"""After this the host pauses for a guest that is slow to get in, to keep the match short."""
MAX_WAIT_SECONDS = 30
MAX_CALLS = 3
LOST_CONTACT = ("host_lost", "host_left")
"""The ways in which a guest that has been cut off may fail."""


def soak_network(plan: SoakPlan) -> SoakResult:
    """Play a match until it ends or goes wrong."""
    result = SoakResult(plan)
    with catching_faults(result), ExitStack() as stack:
        _NetworkSoak(plan, result, stack).play()
    return result


def _is_answered(guest: Guest, is_in: Callable[[Guest], object]) -> bool:
    return bool(guest.problem or is_in(guest))


class _Machine:
    """The host or a guest, with a bot for each of its players."""

    def __init__(self, end: Host | Guest, plan: SoakPlan) -> None:
        self._end, self._plan = end, plan
        self._bots: dict[int, ErraticBot] = {}
        self._due = 0.0

    def play(self, count: int) -> None:
        if run := self._end.run:
            seats = self._end.lobby.seats_of(self._end.machine).values()
            self._bots = {seat: self._bots.get(seat) or ErraticBot(self._plan, seat) for seat in seats}
            self._due += count * run.speed
            while self._due >= 1 and not run.ending:
                self._due -= 1
                run.step({seat: bot.command(run.scene) for seat, bot in self._bots.items()})


class _GuestMachine(_Machine):
    """A guest, and what the soak has done to it."""

    def __init__(self, name: str, guest: Guest, port: SimulatedPort, plan: SoakPlan) -> None:
        super().__init__(guest, plan)
        self.name, self.guest, self.port = name, guest, port
        self.cut_off_until = 0.0

    def has_gone(self, now: float) -> bool:
        """Whether it has left, or is cut off for so much longer that its player would start again."""
        return self.guest.stage is Stage.CLOSED or self.cut_off_until > now + 1

    def check(self) -> None:
        run, problem = self.guest.run, self.guest.problem
        if run and run.resyncs:
            raise SoakError(f"desync: the state of guest {self.name} differed from the host's")
        if problem and problem.reason not in ("no_answer", *(LOST_CONTACT if self.cut_off_until else ())):
            cause = "".join(traceback.format_exception(problem.__cause__)) if problem.__cause__ else ""
            raise SoakError(f"guest {self.name} was dropped: {problem.reason}\n{cause}".strip())


class _NetworkSoak:
    def __init__(self, plan: SoakPlan, result: SoakResult, stack: ExitStack) -> None:
        self._plan, self._result, self._stack = plan, result, stack
        seed = plan.spec.settings.seed
        self._random = Random(f"{seed}/network")
        self._folder = Path(stack.enter_context(TemporaryDirectory()))
        self._library = library_for(plan.spec.mods, plan.spec.settings.level)
        self._network = SimulatedNetwork(self._random.choice(LINKS), seed)
        self._ticks_per_frame = self._random.choice(TICKS_PER_FRAME)
        self._port = self._network.port()
        settings = starting_settings(plan, self._library.content)
        self._host = stack.enter_context(Host(self._port, self._library, settings, name="Host", code=CODE))
        self._hosts_players = _Machine(self._host, plan)
        self._guests: list[_GuestMachine] = []
        self._pauses_at = inf

    def play(self) -> None:
        random, result = self._random, self._result
        has_guest = random.random() < GUEST_FROM_THE_START_CHANCE
        run = self._start(has_guest=has_guest)
        checks = TickChecks(run.match, result.reached, may_stall=True)

        def on_tick(*_: object) -> None:
            result.ticks += 1
            checks.check(run.match.scene)

        run.on_tick = on_tick
        self._play_for(random.uniform(0.5, 1.5) if has_guest else random.uniform(3, 9), self._rare_state)
        self._join_late("B")
        self._play_for(random.uniform(0.3, 1))
        if self._guests:
            self._disturb(random.choice(self._guests))
        self._play_for(random.uniform(1.5, 2.5))
        for machine in [each for each in self._guests if each.has_gone(self._network.now)]:
            if random.random() < 0.6:
                self._join_late(machine.name)
        self._play_for(1)
        result.ended = run.match.result is not None
        self._finish()

    def _start(self, *, has_guest: bool) -> HostRun:
        host = self._host
        host.set_players({0: "Host"})
        if has_guest:
            self._get_in("A", lambda guest: guest.stage is Stage.JOINED)
        for seat in range(1, len(host.settings.party)):
            if host.lobby.seats[seat] is None:
                host.set_bot(seat)
        return host.start()

    def _play_for(self, seconds: float, or_until: Callable[[], object] = lambda: False) -> None:
        run = self._host.run
        assert run
        last = min(run.match.tick + ticks(seconds), self._plan.spec.max_ticks)
        self._until(lambda: run.ending or run.match.tick >= last or or_until(), "the match stopped")

    def _rare_state(self) -> str:
        """What is going on that a late joiner should see, or an empty string."""
        assert self._host.run
        match = self._host.run.match
        if match.scene.hud.offers:
            return "during picks"
        if match.enter()[Wicks].lit:
            return "during relightings"
        is_shopping = self._plan.start == "shop" and self._result.reached["other things used"]
        return "in shops" if is_shopping or self._result.reached["purchases"] else ""

    def _get_in(self, name: str, is_in: Callable[[Guest], object]) -> Guest:
        """Call the host, and call again as a player would if too much of the handshake is lost."""
        for _ in range(MAX_CALLS):
            guest = self._call(name).guest
            self._until(partial(_is_answered, guest, is_in), f"guest {name} could not get in")
            if not guest.problem:
                return guest
        raise SoakError(f"guest {name} got no answer to {MAX_CALLS} calls")

    def _call(self, name: str) -> _GuestMachine:
        port, home = self._network.port(), self._folder / name
        players = {number: f"{name} {number}" for number in range(self._random.choice((1, 1, 1, 2)))}
        folders, library = Folders(home, home, home), self._library
        guest = Guest(port, self._port.address, CODE, folders, name=name, players=players, loaded=library)
        guest.set_players(players, {each: self._random.choice(library.content.knights) for each in players})
        self._guests.append(_GuestMachine(name, self._stack.enter_context(guest), port, self._plan))
        return self._guests[-1]

    def _join_late(self, name: str) -> None:
        """The host pauses if something brief is going on, so that the snapshot that it sends holds that."""
        run = self._host.run
        assert run
        if run.ending:
            return
        state = self._rare_state()
        self._pauses_at = self._network.now + (0 if state else MAX_JOINING_SECONDS)
        guest = self._get_in(name, lambda guest: guest.run or run.ending)
        self._pauses_at = inf
        if guest.run:
            tick = run.match.enter()
            is_hexagonal = run.match.scene.terrain.shape != "square"
            kinds = state, "in endless" * bool(tick.mode.endless), "on hexagons" * is_hexagonal
            self._result.reached.update(["late joins", *(f"late joins {kind}" for kind in kinds if kind)])

    def _disturb(self, machine: _GuestMachine) -> None:
        if self._random.random() < 0.3:
            machine.guest.close()
            self._result.reached["leaves"] += 1
        else:
            machine.cut_off_until = self._network.now + self._random.choice(PARTITION_SECONDS)
            self._result.reached["partitions"] += 1

    def _finish(self) -> None:
        run = self._host.run
        assert run
        run.end()
        assert run.ending

        def playing() -> list[_GuestMachine]:
            return [each for each in self._guests if each.guest.run and not each.guest.run.ending]

        self._until(lambda: not playing(), "a guest never heard that the match had ended")
        for machine in self._guests:
            if (theirs := machine.guest.run) and theirs.ending and not theirs.was_cut_short:
                self._result.reached["endings agreed"] += 1
                if theirs.ending[1] != run.ending[1]:
                    raise SoakError(f"desync: guest {machine.name} ended in another state than the host")

    def _until(self, condition: Callable[[], object], fault: str) -> None:
        deadline = self._network.now + MAX_WAIT_SECONDS
        while not condition():
            if self._network.now > deadline:
                raise SoakError(fault)
            self._frame()

    def _frame(self) -> None:
        self._network.now += self._ticks_per_frame / TICK_RATE
        self._host.poll()
        if not (self._network.now > self._pauses_at and self._host.run and self._host.run.can_pause):
            self._hosts_players.play(self._ticks_per_frame)
        for machine in self._guests:
            if machine.guest.stage is not Stage.CLOSED:
                machine.port.is_cut_off = self._network.now < machine.cut_off_until
                machine.guest.poll()
                machine.play(self._ticks_per_frame)
                machine.check()
