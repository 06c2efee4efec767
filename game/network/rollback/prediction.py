"""Two copies of the match: one at the last tick that the host has confirmed, and one run ahead on guesses."""

from collections.abc import Mapping
from dataclasses import replace

from components.command import Command
from components.events import BoardEntered, Events
from components.run import RunSettings
from components.scene import Scene
from game.match import Match
from game.network.rollback.shown_events import ShownEvents
from game.network.rollback.smoothing import Smoothing
from game.network.wire.commands import held_part
from game.simulation.snapshots import Snapshot
from systems.content import Content

TICKS_RERUN_PER_TICK = 8
"""A deeper rollback is made less often, so that its mean cost stays at about this many ticks."""


class Prediction:
    """It knows nothing of the network: confirmed Commands and our own go in, and a Scene comes out."""

    def __init__(self, settings: RunSettings, content: Content) -> None:
        self.confirmed = Match(settings, content)
        self._ahead = Match(settings, content)
        self._own: dict[int, Mapping[int, Command]] = {}
        self._own_seats: set[int] = set()
        self._used: dict[int, Mapping[int, Command]] = {}
        """By tick, the Commands that the prediction was run with."""
        self._guess = dict.fromkeys(range(self.confirmed.enter().mode.seats), Command())
        self._is_wrong = False
        self._rolled_back_at = 0
        self._left_board_at: int | None = None
        """The tick on which the prediction left the board. From there on, only confirmed ticks show."""
        self._latest = self._ahead.scene
        self._events = ShownEvents()
        self._smoothing = Smoothing()

    def close(self) -> None:
        self.confirmed.close()
        self._ahead.close()

    def load(self, snapshot: Snapshot) -> None:
        """Take the host's state as the confirmed one."""
        self.confirmed.restore(snapshot)
        self._own = {tick: own for tick, own in self._own.items() if tick > snapshot.tick}
        self._used.clear()
        self._is_wrong, self._left_board_at = True, None

    def add_own(self, tick: int, commands: Mapping[int, Command]) -> None:
        self._own[tick], self._own_seats = commands, set(commands)

    def confirm(self, commands: Mapping[int, Command]) -> None:
        """Run the next confirmed tick."""
        self.confirmed.advance(commands)
        tick, events = self.confirmed.tick, self.confirmed.enter()[Events]
        self._events.confirmed(tick, events)
        self._own.pop(tick, None)
        self._guess = {seat: held_part(command) for seat, command in commands.items()}
        if self._used.pop(tick, None) != commands:
            self._is_wrong = True
        if events.of(BoardEntered) or tick == self._left_board_at:
            self._left_board_at = None
            self._roll_back()

    def scene_at(self, tick: int, *, may_roll_back: bool = True) -> Scene:
        """The best guess at a tick, with the events that have yet to be shown."""
        if self._left_board_at is None:
            depth = tick - self.confirmed.tick
            is_due = may_roll_back and tick - self._rolled_back_at > depth // TICKS_RERUN_PER_TICK
            is_overtaken = self._ahead.tick < self.confirmed.tick
            if is_overtaken or (self._is_wrong and (is_due or tick == self._latest.tick)):
                self._rolled_back_at = tick
                self._roll_back()
                if self._ahead.tick <= self._latest.tick and self._run_to(self._latest.tick):
                    self._smoothing.correct(self._latest, self._ahead.scene)
            if self._run_to(tick):
                self._latest = self._ahead.scene
        scene = self._smoothing.apply(self._latest, self._own_seats)
        if any(view.killed_by for view in scene.seats):
            causes = {view.seat: view.killed_by for view in self.confirmed.scene.seats}
            seats = tuple(view._replace(killed_by=causes.get(view.seat, "")) for view in scene.seats)
            scene = replace(scene, seats=seats)
        return replace(scene, events=self._events.take_new(), result=None)

    def last_scene(self) -> Scene:
        """The confirmed tick's Scene, with the events that have yet to be shown."""
        return replace(self.confirmed.scene, events=self._events.take_new())

    def _roll_back(self) -> None:
        self._ahead.restore(self.confirmed.snapshot())
        self._events.roll_back()
        self._used.clear()
        self._is_wrong = False

    def _run_to(self, tick: int) -> bool:
        """False if the prediction leaves the board on the way."""
        while self._left_board_at is None and (now := self._ahead.tick + 1) <= tick:
            self._used[now] = self._guess | dict(self._own.get(now, {}))
            self._ahead.advance(self._used[now])
            events = self._ahead.enter()[Events]
            if events.of(BoardEntered):
                self._left_board_at = now
            else:
                self._events.predicted(now, events)
        return self._left_board_at is None
