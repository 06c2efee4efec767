"""Checks that a snapshot and a saved run each bring back what they took."""

from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from components.command import Command, Occupant
from components.level import Level
from components.run import Checkpoint, RunSettings
from game.content import Library
from game.formats.run_start import RunStart
from game.headless.soak.results import SoakError
from game.match import Match
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.simulation.state_hash import as_tuples
from game.storage.continuing import prepare_to_continue
from game.storage.folders import Folders
from game.storage.notices import Notices
from game.storage.saved_runs import SavedRuns, StoredRun
from systems.run_status.history import expanded_ledger

NOT_SAVED = ((Level, "mode"), (Level, "team_spawns"))
"""They only say which modes can start on a level."""


class Rewind:
    """A snapshot, and the Commands that have been played since."""

    def __init__(self, match: Match, length: int, *, over_the_wire: bool) -> None:
        self._match, self._length = match, length
        self._over_the_wire, snapshot = over_the_wire, match.snapshot()
        self._snapshot = decode_snapshot(encode_snapshot(snapshot)) if over_the_wire else snapshot
        self.commands: list[Mapping[int, Command]] = []

    @property
    def is_due(self) -> bool:
        return len(self.commands) >= self._length

    def check(self) -> None:
        """Go back and play the same Commands, which must lead to the same state."""
        expected = self._match.state_hash()
        # The wire leaves out what only saving needs, so the run cannot carry on from such a snapshot.
        present = self._match.snapshot() if self._over_the_wire else None
        self._match.restore(self._snapshot)
        for commands in self.commands:
            self._match.advance(commands)
        if self._match.state_hash() != expected:
            raise SoakError(f"the state differs after playing the last {len(self.commands)} ticks again")
        if present:
            self._match.restore(present)


def saved_and_loaded(match: Match, library: Library) -> RunSettings:
    """Save the run to a file, and return the settings with which Continue would start it."""
    seated = {s.seat: Occupant(colour=s.colour, bot=s.bot, knight=s.knight) for s in match.scene.seats}
    party = tuple(seated.get(seat) for seat in range(max(seated) + 1))
    before = replace(match.settings, party=party, resume=match.checkpoint)
    start = RunStart.of(before, library.mods, None)
    with TemporaryDirectory() as name:
        home, notices = Path(name), Notices()
        saves = SavedRuns(Folders(home, home, home), notices)
        saves.save("soak", StoredRun(start=start))
        saved = next(saves.newest_first(), None)
    if (problems := notices.take()) or saved is None:
        raise SoakError(f"the run was not saved: {'; '.join(notice.detail for notice in problems)}")
    continuation = prepare_to_continue(replace(saved, mods=library.mods), library)
    if continuation.lacks:
        raise SoakError(f"the saved run lacks {', '.join(continuation.lacks)}")
    after = continuation.saved.settings
    assert before.resume
    expected = replace(before, resume=replace(before.resume, ledger=expanded_ledger(before.resume.ledger)))
    if difference := _difference(expected, after, "settings"):
        raise SoakError(f"the save file changed {difference}")
    return after


def check_continued(match: Match) -> None:
    """A run that has just been continued must hold what its save did."""
    saved, again = match.settings.resume, match.checkpoint
    assert saved
    assert again
    if difference := _difference(_kept_exactly(saved), _kept_exactly(again), "checkpoint"):
        raise SoakError(f"continuing changed {difference}")


def _kept_exactly(checkpoint: Checkpoint) -> Checkpoint:
    """Less what opening a match may change: dead knights come back, and rewards are handed over."""
    return replace(checkpoint, progress=None, ledger=())


def _difference(old: Any, new: Any, place: str) -> str:
    """Where two values first differ, or an empty string. It looks at every field, compared or not."""
    if hasattr(old, "__dataclass_fields__") and type(old) is type(new):
        names = [each.name for each in fields(old) if (type(old), each.name) not in NOT_SAVED]
        parts = [(getattr(old, name), getattr(new, name), f"{place}.{name}") for name in names]
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        parts = [(a, b, f"{place}[{index}]") for index, (a, b) in enumerate(zip(old, new, strict=True))]
    else:
        return "" if as_tuples(old) == as_tuples(new) else f"{place} from {old!r:.200} to {new!r:.200}"
    return next(filter(None, (_difference(*part) for part in parts)), "")
