"""Comparing a guest's state with the host's, and what is done when they differ."""

import platform
from contextlib import suppress
from pathlib import Path

from components.run import RunSettings
from game import VERSION
from game.formats.files import fresh_name, write_atomically
from game.match import Match
from game.network.errors import ProtocolError
from game.network.wire.messages import State, this_build
from game.network.wire.state_codec import decode_snapshot
from game.simulation.snapshots import Snapshot
from systems.content import Content

MAX_WAITING_HASHES = 64


class HashChecks:
    """Pairs the two machines' hashes of a tick, whichever comes first."""

    def __init__(self) -> None:
        self.ours: dict[int, str] = {}
        self.hosts: dict[int, str] = {}

    def take_difference(self) -> tuple[int, str, str] | None:
        """The first tick that differs, with our hash and the host's."""
        for tick in sorted(self.ours.keys() & self.hosts.keys()):
            ours, hosts = self.ours.pop(tick), self.hosts.pop(tick)
            if ours != hosts:
                return tick, ours, hosts
        for hashes in self.ours, self.hosts:
            while len(hashes) > MAX_WAITING_HASHES:
                del hashes[min(hashes)]
        return None


def checked_snapshot(state: State, settings: RunSettings, content: Content) -> Snapshot:
    """The host's snapshot, once a spare match has shown that it has the right hash and can be played."""
    snapshot = decode_snapshot(state.snapshot)
    with Match(settings, content) as trial:
        try:
            trial.restore(snapshot)
            state_hash = trial.state_hash()
            trial.step()
        except Exception as error:  # Well-typed parts can still fail to fit together, in any way at all.
            raise ProtocolError("a snapshot that cannot be played") from error
    if state_hash != state.state_hash:
        raise ProtocolError("a snapshot with the wrong hash")
    return snapshot


def write_report(folder: Path, settings: RunSettings, difference: tuple[int, str, str]) -> Path | None:
    """Leave a note of a difference, which is always a bug. None means that the disk refused it."""
    tick, ours, hosts = difference
    path = folder / f"{fresh_name('desync')}.log"
    lines = [
        f"Tidewick {VERSION} ({this_build()}), Python {platform.python_version()}, {platform.platform()}",
        f"This machine differed from the host at tick {tick}, and asked for the host's state.",
        f"Its hash was {ours}, and the host's was {hosts}.",
        f"Mode {settings.mode}, level {Path(settings.level).name}, seed {settings.seed}.",
        "To find the first tick that differs, run `tidewick replay --verify` here on the host's replay.",
    ]
    with suppress(OSError):
        write_atomically(path, "\n".join([*lines, ""]).encode(errors="backslashreplace"))
        return path
    return None
