"""Hosting from a window."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from components.command import Command, Occupant
from components.run import RunSettings
from components.scene import Scene
from game.network.addresses import DEFAULT_PORT, EVERY_INTERFACE, as_text
from game.network.host.run import HostRun
from game.network.host.server import Host
from game.network.transport.ports import Address
from game.network.wire.packets import Hold
from game.play.network.link import NetworkLink
from game.play.run_recording import RunRecording
from game.play.session import Session
from game.storage.continuing import Continuation, prepare_to_continue
from game.storage.run_storage import RecordOutcome
from game.storage.saved_runs import SavedRun


class HostedPlay:
    """The host's run. Its save and its records are kept on this machine alone."""

    speed = 1.0

    def __init__(
        self,
        session: Session,
        run: HostRun,
        resumed: SavedRun | None,
        own_seats: Callable[[], Collection[int]],
    ) -> None:
        self.run, self.match = run, run.match
        self.is_loading = False
        self._recording = RunRecording(session, run.match, resumed)
        run.on_tick = lambda commands, scene: self._recording.record(commands, scene, own_seats=own_seats())

    @property
    def scene(self) -> Scene:
        return self.run.scene

    @property
    def hold(self) -> Hold:
        return self.run.hold

    @property
    def can_pause(self) -> bool:
        return self.is_loading or self.run.can_pause or self.run.ending is not None

    def step(self, commands: Mapping[int, Command]) -> Scene:
        scene = self.run.step(commands)
        if scene.result:
            self.run.end()
            self._recording.begin_finishing()
        return scene

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """End the run for everyone, and store it, once."""
        self.run.end()
        return self._recording.finish(abandon=abandon)

    def save_replay(self) -> Path | None:
        return self._recording.save_replay()

    def close(self) -> None:
        self.run.end()
        self._recording.close()


class HostLink(NetworkLink):
    """It plays what the session's choices say. Making one opens the port, or raises `NetworkError`."""

    peer: Host

    def __init__(
        self,
        session: Session,
        name: str,
        address: Address = (EVERY_INTERFACE, DEFAULT_PORT),
        *,
        seats: int | None = None,
        code: str | None = None,
        announce: bool = True,
        knights: Sequence[str] = (),
    ) -> None:
        self._knights = dict(enumerate(knights))
        """By seat, the knight for a bot, or for a player who has chosen none."""
        settings = _settings(session, self._knights)
        port = session.sockets.listen(address)
        self.peer = Host(
            port, session.library, settings, name=name, seats=seats, code=code, announce=announce
        )
        super().__init__(session, name)
        self.seats = seats
        """How many seats the game has. None is as many as the level allows."""
        self.fills_with_bots = True
        self.addresses = [as_text(each) for each in self.peer.addresses]
        self.lobby = self.peer.lobby
        self._play: HostedPlay | None = None

    @property
    def play(self) -> HostedPlay | None:
        return self._play

    @property
    def max_seats(self) -> int:
        choices = self.session.choices
        return self.session.library.content.seats_for(choices.mode, choices.level)

    def publish_choices(self) -> None:
        """Show the guests the session's choices. It draws a new seed, if that is random."""
        seats = min(self.seats or self.max_seats, self.max_seats)
        self.peer.choose(_settings(self.session, self._knights), seats)

    def colours(self) -> dict[int, int]:
        """Between runs, the host also chooses for the bots."""
        bots = [seat for seat, who in enumerate(self.lobby.seats) if who and who.machine is None]
        return {seat: seat for seat in sorted([*self.people, *([] if self._play else bots)])}

    def choose_knight(self, seat: int, name: str) -> None:
        if seat in self.people:
            super().choose_knight(seat, name)
        elif not self._play:
            self._knights[seat] = name
            self.publish_choices()
            self.lobby = self.peer.lobby

    def fill_with_bots(self, fill: bool) -> None:
        """Keep a bot in every seat that no person has, or in none."""
        self.fills_with_bots = fill
        for seat in range(len(self.peer.lobby.seats)):
            self.peer.set_bot(seat, present=fill)

    def saved_run(self) -> Continuation | None:
        """The newest saved run that needs just the content which the guests have been given."""
        library = self.session.library
        for saved in self.session.store.saved_runs():
            if saved.mods == library.mods:
                run = prepare_to_continue(saved, library)
                return run if run.library is library and not run.lacks else None
        return None

    def start(self, resumed: Continuation | None = None) -> None:
        """Begin a run, in place of any earlier one. Raises `BadInputError` if the seats do not suit it."""
        if self._play:
            self._play.close()
        if resumed:
            self.session.recall_run(resumed.saved)
        self.publish_choices()
        if resumed:
            saved = resumed.saved.settings
            knights = {seat: who.knight for seat, who in enumerate(saved.party) if who}
            self.peer.choose(
                replace(saved, party=_placeholder_party(self.session, knights)), len(self.peer.lobby.seats)
            )
        if self.fills_with_bots:
            self.fill_with_bots(True)
        self._play = HostedPlay(
            self.session, self.peer.start(), resumed.saved if resumed else None, lambda: self.people
        )
        self.lobby = self.peer.lobby

    def end_run(self) -> None:
        """Take everyone back to the lobby."""
        if self._play:
            self._play.close()
            self._play = None
            self.peer.end_run()

    def poll(self) -> list[str]:
        if self.fills_with_bots:
            self.fill_with_bots(True)
        if self._play:
            self._play.run.is_loading_here = self._play.is_loading
        return super().poll()

    def close(self) -> None:
        if self._play:
            self._play.close()
        super().close()


def _settings(session: Session, knights: Mapping[int, str]) -> RunSettings:
    return replace(session.next_run(_placeholder_party(session, knights)), tutorial=False)


def _placeholder_party(session: Session, knights: Mapping[int, str]) -> tuple[Occupant, ...]:
    """Gives each seat its colour and its default knight. `Host` decides who really sits there."""
    return tuple(Occupant(colour=seat, knight=knights.get(seat, "")) for seat in range(session.mode.seats))
