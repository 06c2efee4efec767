"""Levels and rooms by name, each read when it is first asked for."""

from collections.abc import Iterator, Mapping

from components.level import Level
from game.content.catalogue import Catalogue
from game.content.files import Source
from systems.content import Content


class Maps(Mapping[str, Level]):
    """A mapping that loads each map on first use, and raises ContentError if it fails its checks."""

    content: Content
    """What the maps are checked against. It holds this mapping, so it is set afterwards."""

    def __init__(self, catalogue: Catalogue, folder: str, *, thorough: bool) -> None:
        self.sources: dict[str, Source] = catalogue.winners(folder)
        self.loaded: dict[str, Level] = {}
        self._catalogue = catalogue
        self._folder = folder
        self._thorough = thorough

    def __getitem__(self, key: str) -> Level:
        if key not in self.loaded:
            from game.content.tiled.building import read_level  # The title reads no map.

            source = self.sources[key]
            name = key if key in self._catalogue.layers[self._folder] else source.path.stem
            # A mod may give the knight a dash too short for some built-in room, and still be played.
            reach = self._thorough or not self.is_built_in(key)
            self.loaded[key] = read_level(
                source, name, self._catalogue, self.content, room=self._folder == "rooms", reach=reach
            )
        return self.loaded[key]

    def is_built_in(self, key: str) -> bool:
        """Whether it is one of the game's own, asked for by name."""
        return self.sources[key].mod is None and key in self._catalogue.layers[self._folder]

    def __contains__(self, key: object) -> bool:
        return key in self.sources

    def __iter__(self) -> Iterator[str]:
        return iter(self.sources)

    def __len__(self) -> int:
        return len(self.sources)
