"""Remembers where the mods of recorded runs were on this machine, since a replay holds only their names."""

from os.path import abspath
from pathlib import Path

from game.content import Library
from game.formats.base import Stored
from game.replay.header import Header
from game.storage.document import Document
from game.storage.folders import Folders
from game.storage.notices import Notices

MAX_ENTRIES = 200


class ModLocation(Stored):
    """The mods that one or more runs were recorded with."""

    content: str
    """The fingerprint in those runs' replays."""
    mods: tuple[str, ...]


class ModLocations(Stored):
    """Version 1. The newest entry is first."""

    entries: tuple[ModLocation, ...] = ()


def remember_mods(folders: Folders, library: Library) -> None:
    """Note any mods that are outside the user's mods folder."""
    mods = tuple(abspath(mod) for mod in library.mods)  # noqa: PTH100 - a link keeps its own name
    if all(Path(mod).parent == folders.mods for mod in mods):
        return
    entry = ModLocation(content=library.fingerprint, mods=mods)

    def add(stored: ModLocations | None) -> ModLocations:
        stored = stored or ModLocations()
        entries = (entry, *(each for each in stored.entries if each != entry))
        return stored.model_copy(update={"entries": entries[:MAX_ENTRIES]})

    _document(folders).update(add)


def places_for_mods(folders: Folders, header: Header) -> list[Path]:
    """Where to look for a replay's mods: where they were when it was recorded, then the mods folder."""
    for entry in (_document(folders).read() or ModLocations()).entries:
        mods = [Path(mod) for mod in entry.mods]
        if entry.content == header.content and tuple(mod.name for mod in mods) == header.start.mods:
            return [*mods, folders.mods]
    return [folders.mods]


def _document(folders: Folders) -> Document[ModLocations]:
    # Its notices are not shown: without this file, verifying merely asks for `--mod`.
    return Document(folders.data / "mod-locations.json", "tidewick-mod-locations", 1, ModLocations, Notices())
