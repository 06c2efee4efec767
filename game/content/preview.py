"""A library that is quick to make, from which the title draws its first frame."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.catalogue import Catalogue
from game.content.definitions import DefinitionReader
from game.content.folders import DEFINITION_FOLDERS
from game.content.library import Library, sprite_paths
from game.content.maps import Maps
from game.content.problems import ContentError
from game.content.words import Language, built_in_tables
from systems.content import Content


class LazyDefinitions(Mapping[str, Any]):
    """One folder's definitions. Each is read when it is asked for, and raises ContentError if it is wrong."""

    def __init__(self, reader: DefinitionReader, folder: str) -> None:
        self._reader, self._folder = reader, folder
        self._names = reader.catalogue.layers[folder]

    def __getitem__(self, name: str) -> Any:
        definition = self._reader.read(self._folder, name)
        if self._reader.problems:
            raise ContentError(self._reader.problems)
        return definition

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def preview() -> Library:
    """The built-in content, with each definition read only when it is used.

    Nothing has checked that the definitions fit together, and it has no fingerprint. A run needs `load`.
    """
    catalogue = Catalogue()
    reader = DefinitionReader(catalogue)
    rules, difficulties = reader.read_rules(), reader.read_difficulties()
    if rules is None or reader.problems:
        raise ContentError(reader.problems)
    levels, rooms = (Maps(catalogue, folder, thorough=False) for folder in ("levels", "rooms"))
    named = {folder: LazyDefinitions(reader, folder) for folder in DEFINITION_FOLDERS}
    content = levels.content = rooms.content = Content(
        rules=rules, difficulties=difficulties, levels=levels, rooms=rooms, **named
    )
    return Library(
        content=content,
        sprites=sprite_paths(content, catalogue),
        sounds=catalogue.paths("sounds"),
        music=catalogue.paths("music"),
        biomes=catalogue.paths("biomes"),
        fingerprint="",
        mods=(),
        names_by_mod={},
        mods_by_definition={},
        level_digests={},
        language=Language(built_in_tables()),
    )
