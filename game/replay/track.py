"""An open replay: any of its Scenes, at once, with no rules run."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from components.command import Command
from components.level import Decal, Tile
from components.scene import Scene, Terrain
from game.replay.archive import Archive
from game.replay.header import HEADER, Header, file_part, segment_part, terrain_part
from game.replay.mod_files import CARRIED, MOST_CARRIED_BYTES
from game.replay.segment_reader import SegmentReader, decoded
from game.replay.tables import split_part

MOST_TERRAIN_SIDE = 2048


class Step(NamedTuple):
    """What went into a tick, and what must come out."""

    commands: dict[int, Command]
    checksum: int
    state_hash: str | None


class Track:
    """Frame N is the Scene of tick N; 0 is before any step. Any method may raise `BadInputError`."""

    def __init__(self, path: Path) -> None:
        self._archive = Archive(path)
        with self._archive.reading(HEADER):
            self.header = Header.model_validate(json.loads(self._archive.part(HEADER)))
        self._starts = [0, *accumulate(self.header.segments)]
        self._segment = lru_cache(maxsize=3)(self._read_segment)
        self._terrain = cache(self._read_terrain)

    def __len__(self) -> int:
        return self._starts[-1]

    @property
    def path(self) -> Path:
        return self._archive.path

    def scene(self, frame: int) -> Scene:
        if not 0 <= frame < len(self):
            raise IndexError(frame)
        number = bisect_right(self._starts, frame) - 1
        with self._archive.reading(segment_part(number)):
            segment, within = self._segment(number), frame - self._starts[number]
            return segment.scene(within, frame, self._terrain(segment.terrain_number(within)))

    def steps(self) -> Iterator[Step]:
        """One for each frame."""
        for number in range(len(self.header.segments)):
            with self._archive.reading(segment_part(number)):
                segment = self._segment(number)
                hashes = map(segment.state_hash, range(len(segment)))
                steps = list(map(Step, segment.commands(), segment.checksums, hashes))
            yield from steps

    def mod_files(self) -> dict[PurePosixPath, bytes]:
        """The pictures and sounds that it carries, laid out as a mod."""
        files, room = {}, MOST_CARRIED_BYTES
        for number, name in enumerate(self.header.files):
            with self._archive.reading(file_part(number)):
                path = PurePosixPath(name)
                folder, leaf = path.parts
                if path.suffix not in CARRIED[folder] or any(mark in leaf for mark in "\\:\0"):
                    raise ValueError("not a file of a mod")
                files[path] = self._archive.part(file_part(number))
                if (room := room - len(files[path])) < 0:
                    raise ValueError("more than a recorder carries")
        return files

    def _read_segment(self, number: int) -> SegmentReader:
        segment = SegmentReader(self._archive.part(segment_part(number)))
        if len(segment) != self.header.segments[number]:
            raise ValueError("not the frames that the header counts")
        return segment

    def _read_terrain(self, number: int) -> Terrain:
        with self._archive.reading(terrain_part(number)):
            body, tables = split_part(self._archive.part(terrain_part(number)))
            tiles = tables["tiles"].pick("tile").reshape(-1, body["width"])
            if max(tiles.shape) > MOST_TERRAIN_SIDE or not 0 <= tiles.min() <= tiles.max() <= max(Tile):
                raise ValueError("not a board")
            return Terrain(
                key=decoded(str, body["key"]),
                name=decoded(str, body["name"]),
                tiles=tiles.astype(np.uint8),
                biome=decoded(str, body["biome"]),
                decals=decoded(tuple[Decal, ...], body["decals"]),
                fog=decoded(bool, body["fog"]),
            )
