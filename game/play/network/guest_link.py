"""Joining from a window."""

from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path

from components.command import Command
from components.scene import Scene
from game.content.words import say
from game.network.guest.client import Guest, Stage
from game.network.guest.run import GuestRun
from game.network.wire.packets import Hold
from game.play.network.link import NetworkLink
from game.play.session import Session
from game.progress.run_tracker import RunTracker
from game.storage.run_storage import RecordOutcome


class JoinedPlay:
    """A guest's run. Only its replay and its own feats are stored: saves and records belong to the host."""

    def __init__(self, session: Session, run: GuestRun) -> None:
        self.run, self.match = run, run.match
        self.is_loading = False
        self._session = session
        self._kept: Future[Path | None] | None = None
        self._saved_replay: Path | None = None
        run.on_tick = RunTracker(session.progress, run.match, session.library).observe

    @property
    def scene(self) -> Scene:
        return self.run.scene

    @property
    def speed(self) -> float:
        return self.run.speed

    @property
    def hold(self) -> Hold:
        return self.run.hold

    @property
    def can_pause(self) -> bool:
        """The match never waits for a guest's menu. Its picture waits for a new board, and after the end."""
        return self.is_loading or self.scene.result is not None

    def step(self, commands: Mapping[int, Command]) -> Scene:
        return self.run.step(commands)

    @property
    def replay(self) -> Path | None:
        """Where the replay was kept, once it has been."""
        return self._kept.result() if self._kept else None

    def keep_replay_if_complete(self) -> None:
        """A late joiner's replay is still catching up for a while after the end."""
        if self.run.ending and self.run.is_recorded:
            self._store()

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        self.keep_replay_if_complete()
        return RecordOutcome(replay=self.replay)

    def save_replay(self) -> Path | None:
        self._saved_replay = self._saved_replay or self._session.store.save_replay(self.run.recorder)
        return self._saved_replay

    def close(self) -> None:
        self.finish()

    def release(self) -> None:
        """Free the matches, and keep as much of the replay as there is."""
        self.run.close()
        self._store()
        self._session.progress.file.save()  # This also waits for the replay to be written.

    def _store(self) -> None:
        if not self._kept and self.run.recorder.frames > 1:
            self._session.save_recording(self.run.recorder)
            self._kept = self._session.store.keep_replay(self.run.recorder)


class GuestLink(NetworkLink):
    """Making one dials the host, or raises `NetworkError`. A later failure is in `peer.problem`."""

    peer: Guest

    def __init__(self, session: Session, name: str, address: str, code: str) -> None:
        port, host = session.sockets.dial(address)
        self.peer = Guest(port, host, code, session.store.folders, name=name, players={})
        super().__init__(session, name)
        self._play: JoinedPlay | None = None
        self._reports = 0

    @property
    def play(self) -> JoinedPlay | None:
        return self._play

    @property
    def is_ready(self) -> bool:
        """Whether the host has this machine down as ready."""
        return bool((own := self.machine(self.peer.machine)) and own.ready)

    def poll(self) -> list[str]:
        news, guest = super().poll(), self.peer
        if guest.stage is Stage.JOINED and guest.library and guest.library is not self.session.library:
            self.session.use_hosts_content(guest.library)
        if guest.run and not (self._play and self._play.run is guest.run):
            if self._play:
                self._play.release()
            self._play, self._reports = JoinedPlay(self.session, guest.run), 0
        if self._play:
            self._play.keep_replay_if_complete()
            reports = self._play.run.reports
            news += [say("online.resynced", path=path) for path in reports[self._reports :]]
            self._reports = len(reports)
        return news

    def close(self) -> None:
        super().close()
        if self._play:
            self._play.release()
