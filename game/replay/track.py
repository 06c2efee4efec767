"""An open replay: it gives any of its Scenes quickly, without running the rules."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from components.command import Command
from components.scene import Scene, Terrain
from game.replay.archive import Archive
from game.replay.chunk_reader import ChunkReader
from game.replay.header import HEADER, Header, chunk_part, file_part, map_part, terrain_part
from game.replay.map_files import MAX_MAP_BYTES, unpack_map
from game.replay.mod_files import CARRIED_SUFFIXES, MAX_CARRIED_BYTES
from game.replay.terrain import read_terrain


class RecordedTick(NamedTuple):
    """What went into a tick, and what must come out."""

    commands: dict[int, Command]
    checksum: int
    state_hash: str | None
    event_count: int


class Track:
    """Frame N is the Scene of tick N; 0 is before any step. Any method may raise `BadInputError`."""

    def __init__(self, path: Path, *, preload: bool = True) -> None:
        self._archive = Archive(path, preload=preload)
        with self._archive.reading(HEADER):
            self.header = Header.model_validate(json.loads(self._archive.part(HEADER)))
        self._starts = [0, *accumulate(self.header.segments)]
        self._chunk = lru_cache(maxsize=3)(self._read_chunk)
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
        with self._archive.reading(chunk_part(number)):
            chunk, within = self._chunk(number), frame - self._starts[number]
            return chunk.scene(within, frame, self._terrain(chunk.terrain_number(within)))

    def steps(self) -> Iterator[RecordedTick]:
        """What verifying needs, for each frame in turn."""
        for number in range(len(self.header.segments)):
            with self._archive.reading(chunk_part(number)):
                chunk = self._chunk(number)
                hashes = map(chunk.state_hash, range(len(chunk)))
                event_counts = map(chunk.event_count, range(len(chunk)))
                steps = list(map(RecordedTick, chunk.commands(), chunk.checksums, hashes, event_counts))
            yield from steps

    def mod_files(self) -> dict[PurePosixPath, bytes]:
        """The pictures and sounds that it carries, laid out as a mod."""
        files, room = {}, MAX_CARRIED_BYTES
        for number, name in enumerate(self.header.files):
            with self._archive.reading(file_part(number)):
                path = PurePosixPath(name)
                folder, leaf = path.parts
                if path.suffix not in CARRIED_SUFFIXES[folder] or any(mark in leaf for mark in "\\:\0"):
                    raise ValueError("not a file of a mod")
                files[path] = self._archive.part(file_part(number))
                if (room := room - len(files[path])) < 0:
                    raise ValueError("more than a recorder carries")
        return files

    def map_files(self) -> dict[str, bytes]:
        """The map that it carries, if any, and then that map's tilesets and templates, by file name."""
        files, room = [], MAX_MAP_BYTES
        with self._archive.reading(map_part(0)):
            for number in range(self.header.map_files):
                files.append(self._archive.part(map_part(number)))
                if (room := room - len(files[-1])) < 0:
                    raise ValueError("more than a recorder carries")
            return unpack_map(files, self.header.start.level) if files else {}

    def _read_chunk(self, number: int) -> ChunkReader:
        chunk = ChunkReader(self._archive.part(chunk_part(number)))
        if len(chunk) != self.header.segments[number]:
            raise ValueError("not the frames that the header counts")
        return chunk

    def _read_terrain(self, number: int) -> Terrain:
        with self._archive.reading(terrain_part(number)):
            return read_terrain(self._archive.part(terrain_part(number)))
