"""Reads and writes `options.json`. A bad value is reset to its default, and the others are kept."""

from pathlib import Path
from typing import Any

from game.formats.base import Stored
from game.storage.document import Document
from game.storage.notices import Notice, Notices
from game.storage.options import Options, from_stored, to_stored


class StoredOptions(Stored):
    """Version 1. `game.storage.options` says which values are valid."""

    options: dict[str, Any]


class OptionsFile:
    """Two copies of the game may be running, so a save writes only the options that this one changed."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._document = Document(path, "tidewick-options", 1, StoredOptions, notices)
        self._last_synced = to_stored(Options())

    def load(self) -> Options:
        stored = self._document.read()
        options, bad = from_stored(stored.options if stored else {})
        if bad:
            self._document.notices.add(Notice("bad_option", self._document.path, ", ".join(bad)))
        self._last_synced = to_stored(options)
        return options

    def save(self, options: Options) -> bool:
        """Write what this copy has changed, and say whether that worked."""
        ours = to_stored(options)
        changes = {name: value for name, value in ours.items() if value != self._last_synced.get(name)}

        def merge(stored: StoredOptions | None) -> StoredOptions:
            if stored is None:
                return StoredOptions(options=ours)
            theirs = to_stored(from_stored(stored.options)[0])
            merged = theirs | changes
            if from_stored(merged)[1]:  # The two copies bound one key to different actions.
                merged |= {name: value for name, value in ours.items() if "." in name}  # Keep our bindings.
            stored.options |= merged
            return stored

        if saved := self._document.update(merge):
            self._last_synced = ours
        return saved
