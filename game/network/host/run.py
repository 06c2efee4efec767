"""The match on the host, which decides the Commands of every tick."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from components.command import Command
from components.events import BoardEntered
from components.run import Summary
from components.scene import Scene
from game.bots import Bot, make_bot
from game.match import Match
from game.network.errors import ProtocolError
from game.network.host.fair_view import FairView
from game.network.host.feed import Feed
from game.network.host.member import Member
from game.network.host.row_log import RowLog
from game.network.host.seat_input import SeatInput
from game.network.host.seating import Seating
from game.network.lobby import HOST
from game.network.presses import HeldPresses
from game.network.transport.endpoints import Listener
from game.network.wire.commands import (
    SeatChange,
    pack_command,
    seat_occupants,
    split_row,
    unpack_command,
    unpack_row,
)
from game.network.wire.messages import CHECK_TICKS, Check, Start, State
from game.network.wire.packets import Hold, Inputs
from game.network.wire.state_codec import encode_settings, encode_snapshot
from systems.content import content_of

STAND_IN_BOT = "skilled"
MAX_LOADING_SECONDS = 4.0
"""The longest that the run waits for slow machines, at its start and on each new floor."""
PAUSE_SECONDS = 0.15
"""The host counts as paused when it has been polled, but not stepped, for this long."""
HEARTBEAT_SECONDS = 0.1


class HostRun:
    """A source of Scenes. `Host.start` makes it."""

    speed = 1.0
    """For `PlayLoop.advance`. The host's clock is the one that guests follow."""

    def __init__(self, match: Match, number: int, seating: Seating, listener: Listener, *, on_sent_map: bool):
        self.match = match
        self.number = number
        self.on_tick: Callable[[Mapping[int, Command], Scene], None] | None = None
        """Called with each tick's Commands and Scene, to record and save the run."""
        self.scene = match.scene
        self.hold = Hold.LOADING
        self.is_loading_here = False
        """Set it while the host's own screen is loading, so that guests are not told of a pause."""
        self.away: set[int] = set()
        """The guests' seats that bots are holding."""
        self.resyncs = 0
        self.ending: tuple[Summary, str] | None = None
        """The summary and the state hash of the last tick, once there has been one."""
        self._seating, self._listener, self._on_sent_map = seating, listener, on_sent_map
        self._mode = match.enter().mode
        self._occupants = seat_occupants(match.settings, self._mode.seats)
        self._knights = content_of(match.enter()).knights
        self._announced_knights = [who.knight for who in self._occupants]
        """By seat, the choice that the match last heard of."""
        self._rows = RowLog()
        self._feeds: dict[int, Feed] = {}
        self._inputs: dict[tuple[int, int], SeatInput] = {}
        """By machine and seat."""
        self._bots: dict[int, Bot] = {}
        self._presses = HeldPresses()
        self._fair_view: FairView | None = None
        self._loading_until = listener.now() + MAX_LOADING_SECONDS
        self._stepped_at = self._sent_at = listener.now()
        self._polls_since_step = 0

    @property
    def can_pause(self) -> bool:
        """The host's menu stops a run in which everyone is on one side, or that nobody else is in."""
        return self._mode.teams == 1 or not self._feeds

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Run a tick with the host's own Commands, by seat, unless it is waiting for slow machines."""
        is_new_frame = self._polls_since_step > 0
        self._stepped_at, self._polls_since_step = self._listener.now(), 0
        if self.ending:  # Each machine now plays on alone, behind the results.
            self.scene = self.match.step(commands)
        elif self._is_loading():
            self._presses.keep(commands)
            self.hold, self.scene = Hold.LOADING, replace(self.scene, events=())
        else:
            own = {seat: commands.get(seat, Command()) for seat in self._seating.of(HOST).values()}
            own |= {seat: self._bot_command(seat, self.scene) for seat in self._seating.bots}
            self._run_tick(self._presses.add_to(own), is_new_frame=is_new_frame)
        return self.scene

    def end(self) -> None:
        """Make this tick the last, for everyone. A victory or a defeat does so by itself."""
        if not self.ending:
            self.ending = self.match.summary(), self.match.state_hash()
            self._last_state = self.match.snapshot()
            for feed in self._feeds.values():
                self._send_ending(feed)

    # The rest is for `Host`.

    def close(self) -> None:
        self.end()
        self.match.close()
        if self._fair_view:
            self._fair_view.close()

    def add(self, member: Member) -> None:
        """Bring a guest into the run, from its start or from a snapshot."""
        if self.ending:
            return
        self._feeds[member.id] = Feed(member, self.number, self._mode.seats, self._rows)
        settings = self.match.settings
        sent = replace(settings, level="") if self._on_sent_map else settings  # The path is private.
        state = self._state() if self._rows else None
        member.send(
            Start(run=self.number, settings=encode_settings(sent), on_sent_map=self._on_sent_map, state=state)
        )

    def remove(self, machine: int) -> None:
        self._feeds.pop(machine, None)

    def receive(self, machine: int, inputs: Inputs) -> None:
        """Take a guest's Commands. Those for seats that are not its own are ignored."""
        if inputs.run != self.number or machine not in self._feeds or self.ending:
            return
        self._feeds[machine].note(inputs)
        own = self._seating.of(machine).values()
        for tick, row in enumerate(inputs.rows, inputs.first_tick):
            for seat, data in zip(inputs.seats, split_row(row), strict=True):
                if data[-1] != SeatChange.NONE:
                    raise ProtocolError("a guest tried to change a seat")
                if seat in own:
                    self._input(machine, seat).receive(tick, unpack_command(data), len(self._rows))

    def resync(self, machine: int) -> None:
        if feed := self._feeds.get(machine):
            feed.wants_state = True

    def update(self) -> None:
        """Call it on each poll. It tells the guests why no ticks come, and sends the states they want."""
        now = self._listener.now()
        self._polls_since_step += 1
        if self._polls_since_step > 2 and now - self._stepped_at > PAUSE_SECONDS:
            self.hold = Hold.LOADING if self.is_loading_here else Hold.PAUSED
        if self.hold and not self.ending and now - self._sent_at > HEARTBEAT_SECONDS:
            self._send_latest()
        for feed in self._feeds.values():
            if feed.wants_state and feed.states.take(now):
                feed.wants_state = False
                self.resyncs += 1
                feed.send_unsent()
                feed.member.send(self._state())

    def _input(self, machine: int, seat: int) -> SeatInput:
        if (machine, seat) not in self._inputs:
            self._inputs = {key: each for key, each in self._inputs.items() if key[1] != seat}
            self._inputs[machine, seat] = SeatInput(is_present=not self._rows and machine in self._feeds)
        return self._inputs[machine, seat]

    def _is_loading(self) -> bool:
        if self._listener.now() < self._loading_until:
            for machine, feed in self._feeds.items():
                is_playing = not self.away.issuperset(self._seating.of(machine).values())
                if is_playing and feed.confirmed < len(self._rows):
                    return True
        self._loading_until = 0.0
        return False

    def _opponents_lead(self) -> int:
        """The shortest lead of any guest who is playing against one of the host's players or bots."""
        teams = self._mode.teams
        own_teams = {seat % teams for seat in (*self._seating.of(HOST).values(), *self._seating.bots)}
        leads = [
            feed.lead
            for machine, feed in self._feeds.items()
            for seat in self._seating.of(machine).values()
            if own_teams - {seat % teams} and seat not in self.away
        ]
        return min(leads, default=0)

    def _run_tick(self, own: Mapping[int, Command], *, is_new_frame: bool) -> None:
        lead = self._opponents_lead()
        if lead and not self._fair_view:
            self._fair_view = FairView(self.match, content_of(self.match.enter()))
        if self._fair_view:
            own = self._fair_view.exchange(own, lead)
        self.away = set()
        row = b"".join(self._packed_command(seat, own) for seat in range(self._mode.seats))
        self._rows.append(row)
        commands = unpack_row(row, self._occupants, self._knights)
        self.hold = Hold.NONE
        self._send_latest()  # Before the step, so that guests build a new floor while the host does.
        self.scene = self.match.step(commands)
        if self.on_tick:
            self.on_tick(commands, self.match.scene)
        if self.match.scene.result:
            self.end()
        elif self._feeds and self.match.tick % CHECK_TICKS == 0:
            check = Check(run=self.number, tick=self.match.tick, state_hash=self.match.state_hash())
            for feed in self._feeds.values():
                feed.member.send(check)
        if self._fair_view:
            self.scene = self._fair_view.scene_after(commands, may_roll_back=is_new_frame)
        self._stepped_at = self._listener.now()
        if any(isinstance(event, BoardEntered) and event.new_floor for event in self.match.scene.events):
            self._loading_until = self._stepped_at + MAX_LOADING_SECONDS

    def _packed_command(self, seat: int, own: Mapping[int, Command]) -> bytes:
        """One seat's Command for the next tick, which also tells the match of any change of occupant."""
        who = self._seating.seats[seat] if seat < len(self._seating.seats) else None
        view = next((each for each in self.match.scene.seats if each.seat == seat), None)
        if who is None:
            return pack_command(Command(), SeatChange.LEAVE if view else SeatChange.NONE)
        if who.machine is None or who.machine == HOST:
            command = own.get(seat, Command())
        elif given := self._input(who.machine, seat).take(len(self._rows) + 1):
            command = given
        else:
            self.away.add(seat)
            command = self._bot_command(seat, self.match.scene)
        is_bot = who.machine is None or seat in self.away
        if not is_bot:
            self._bots.pop(seat, None)
        knight = who.knight or self._occupants[seat].knight
        if view and view.bot == is_bot and knight == self._announced_knights[seat]:
            return pack_command(command)
        self._announced_knights[seat] = knight
        number = self._knights.index(knight) + 1 if knight != self._occupants[seat].knight else 0
        return pack_command(command, SeatChange.BOT if is_bot else SeatChange.PERSON, number)

    def _bot_command(self, seat: int, scene: Scene) -> Command:
        if seat not in self._bots:
            self._bots[seat] = make_bot(STAND_IN_BOT, seat, self.match.settings.seed)
        return self._bots[seat].command(scene)

    def _send_latest(self) -> None:
        self._sent_at = self._listener.now()
        for feed in self._feeds.values():
            feed.send_latest(self.hold)
        self._listener.flush()

    def _send_ending(self, feed: Feed) -> None:
        assert self.ending
        feed.send_unsent()
        feed.member.send(
            Check(run=self.number, tick=len(self._rows), state_hash=self.ending[1], is_last=True)
        )
        feed.send_all_history()

    def _state(self) -> State:
        snapshot = self._last_state if self.ending else self.match.snapshot()
        state_hash = self.ending[1] if self.ending else self.match.state_hash()
        return State(run=self.number, snapshot=encode_snapshot(snapshot), state_hash=state_hash)
