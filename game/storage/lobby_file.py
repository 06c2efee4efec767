"""Reads and writes `lobby.json`, which holds the choices that were last made in each mode."""

from pathlib import Path
from typing import Any

from pydantic import Field

from game.formats.base import Stored
from game.storage.document import Document
from game.storage.notices import Notices


class StoredLobby(Stored):
    """Version 1. `game.play.choices` says which values are valid."""

    mode: str = ""
    """The mode that was played last."""
    choices: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """By mode."""


class LobbyFile:
    """Two copies of the game may be running, so a save writes only one mode's choices."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._document = Document(path, "tidewick-lobby", 1, StoredLobby, notices)

    def load(self) -> StoredLobby:
        return self._document.read() or StoredLobby()

    def save(self, mode: str, choices: dict[str, Any]) -> None:
        def merge(stored: StoredLobby | None) -> StoredLobby:
            stored = stored or StoredLobby()
            stored.mode, stored.choices[mode] = mode, stored.choices.get(mode, {}) | choices
            return stored

        self._document.update(merge)
