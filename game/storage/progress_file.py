"""Reads and writes `progress.json`: the feats, the codex and the levels won."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pydantic import Field, NonNegativeInt, field_serializer

from game.formats.base import Stored
from game.storage import background
from game.storage.document import Document
from game.storage.notices import Notices


class StoredFeat(Stored):
    """How far one feat has got."""

    count: NonNegativeInt = 0
    names: tuple[str, ...] = ()
    """For a feat that counts different names, those that it has counted."""
    earned: str = ""
    """The day that it was earned, in the form 2030-01-31, or empty."""


class StoredProgress(Stored):
    """Version 1. An entry whose content is not loaded is kept as it is."""

    feats: dict[str, StoredFeat] = Field(default_factory=dict)
    met: set[str] = Field(default_factory=set)
    """What the codex shows, each as `FOLDER/NAME`."""
    wins: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """For each level that has been won, by the name of its records, the most vows that it was won under."""
    seen: set[str] = Field(default_factory=set)
    """The stories and tips that have been shown, as `stories/NAME` and `tips/NAME`."""

    @field_serializer("met", "seen")
    def _in_order(self, keys: set[str]) -> list[str]:
        return sorted(keys)


class ProgressFile:
    """Progress only ever grows, so what two copies of the game have gained can always be merged.

    Changes show in `state` at once, and reach the disk with `save`. If that fails, the next one has them.
    """

    def __init__(self, path: Path, notices: Notices) -> None:
        self._document = Document(path, "tidewick-progress", 1, StoredProgress, notices)
        background.wait()
        self.state = self._document.read() or StoredProgress()
        self._added: Counter[str] = Counter()
        """By feat, how much of its count is not on disk yet."""
        self._has_changed = False
        self._added_in_background: Counter[str] | None = None
        """The part of `_added` that the storage thread took and has not written. None if it took none."""

    def feat(self, name: str) -> StoredFeat:
        """A feat's entry, which is empty if it has none."""
        return self.state.feats.get(name) or StoredFeat()

    def add(self, feat: str, amount: int) -> None:
        """Add to a feat's count."""
        self._added[feat] += amount
        self._edit(feat).count += amount

    def raise_to(self, feat: str, count: int) -> None:
        """Make a feat's count at least this."""
        if count > self.feat(feat).count:
            self._edit(feat).count = count

    def add_names(self, feat: str, names: Iterable[str]) -> None:
        """Count these names for a feat, each once."""
        known = self.feat(feat).names
        if new := set(names).difference(known):
            self._edit(feat).names = tuple(sorted(new.union(known)))

    def mark_earned(self, feat: str, day: str) -> None:
        self._edit(feat).earned = day

    def meet(self, keys: Iterable[str]) -> None:
        if new := set(keys) - self.state.met:
            self.state.met |= new
            self._has_changed = True

    def mark_seen(self, key: str) -> None:
        """Note that a story or a tip has been shown, and save at once."""
        if key not in self.state.seen:
            self.state.seen.add(key)
            self._has_changed = True
            self.save()

    def win(self, level: str, vows: int) -> None:
        if vows > self.state.wins.get(level, -1):
            self.state.wins[level] = vows
            self._has_changed = True

    def save(self) -> None:
        """Merge the changes into the file as it is now, and take up what another copy has written there."""
        background.wait()
        if self._added_in_background is not None:
            self._added.update(self._added_in_background)
            self._added_in_background, self._has_changed = None, True
        merged: list[StoredProgress] = []

        def merge(stored: StoredProgress | None) -> StoredProgress:
            merged.append(_merged(stored, self.state, self._added))
            return merged[0]

        if self._has_changed and self._document.update(merge):
            self.state, self._has_changed = merged[0], False
            self._added.clear()

    def save_in_background(self) -> None:
        """Like `save`, for use during play. What another copy has written is taken up by the next `save`."""
        if self._has_changed:
            state, added = self.state.model_dump(), self._added
            self._added, self._has_changed = Counter(), False
            background.submit(lambda: self._write(StoredProgress.model_validate(state), added))

    def _write(self, state: StoredProgress, added: Counter[str]) -> None:
        unwritten = self._added_in_background = (self._added_in_background or Counter()) + added
        if self._document.update(lambda stored: _merged(stored, state, unwritten)):
            unwritten.clear()

    def _edit(self, feat: str) -> StoredFeat:
        self._has_changed = True
        return self.state.feats.setdefault(feat, StoredFeat())


def _merged(stored: StoredProgress | None, state: StoredProgress, added: Counter[str]) -> StoredProgress:
    if stored is None:
        return state
    for name, ours in state.feats.items():
        theirs = stored.feats.setdefault(name, StoredFeat())
        theirs.count = max(theirs.count + added[name], ours.count)
        theirs.names = tuple(sorted({*theirs.names, *ours.names}))
        theirs.earned = theirs.earned or ours.earned
    stored.met |= state.met
    stored.seen |= state.seen
    for level, vows in state.wins.items():
        stored.wins[level] = max(vows, stored.wins.get(level, 0))
    return stored
