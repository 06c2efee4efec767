"""Records a match, a tick at a time."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from components.command import Command
from components.events import BoardEntered, Died, ZoneCleared
from components.scene import Scene, Terrain
from components.units import TICK_RATE
from game import VERSION
from game.content import Library
from game.errors import BadInputError
from game.match import Match
from game.replay.archive import MAX_PART_BYTES, MEGABYTE, pack_archive, pack_part
from game.replay.chunk_writer import ChunkWriter
from game.replay.header import (
    HEADER,
    Header,
    TimelineMark,
    chunk_part,
    file_part,
    rules_fingerprint,
    terrain_part,
)
from game.replay.mod_files import ModFiles
from game.replay.tables import as_json
from game.replay.terrain import write_terrain
from game.storage.files import cause, write_atomically
from game.storage.run_start import RunStart

CHUNK_FRAMES = 4 * TICK_RATE
CHUNK_BYTES = 4 * MEGABYTE
HASH_FRAMES = 2 * TICK_RATE


class Recorder:
    """Make it before the first step. It can be saved at any moment, also once the match is closed."""

    def __init__(self, match: Match, library: Library) -> None:
        settings = match.summary().settings
        by_name = library.content.levels.get(settings.level)
        is_file = by_name is not None and by_name.name != settings.level
        self.start = RunStart.of(settings, library.mods, library.level_source if is_file else None)
        self.frames = 0
        self._match = match
        self._fingerprints = rules_fingerprint(), library.fingerprint
        self._mod_files = ModFiles(library)
        self.result = match.scene.result
        self._landmarks: list[TimelineMark] = []
        self._terrains: dict[str, int] = {}
        self._segment = ChunkWriter(MAX_PART_BYTES)
        self._segment_frames: list[int] = []
        # Compressing would cost a frame. It touches nothing of the match, and zlib lets other threads run.
        self._packer = ThreadPoolExecutor(1, "replay")
        self._parts: dict[str, Future[bytes]] = {}
        self.record({}, match.scene)

    def record(self, commands: Mapping[int, Command], scene: Scene) -> None:
        """Call it after each step, with what went in and what came out."""
        if self._segment.frames >= CHUNK_FRAMES or self._segment.size >= CHUNK_BYTES:
            name = chunk_part(len(self._segment_frames))
            self._parts[name] = self._packer.submit(self._pack_segment, self._segment)
            self._segment_frames.append(self._segment.frames)
            self._segment = ChunkWriter(MAX_PART_BYTES)
        if scene.terrain.key not in self._terrains:
            number = self._terrains[scene.terrain.key] = len(self._terrains)
            self._parts[terrain_part(number)] = self._packer.submit(self._pack_terrain, scene.terrain)
        state_hash = None
        # Half-way between keyframes, so that no tick pays for both.
        if self.frames % HASH_FRAMES == HASH_FRAMES // 2 or self.frames == 0 or scene.result != self.result:
            state_hash = self._match.state_hash()
        self._segment.add(commands, scene, self._terrains[scene.terrain.key], state_hash)
        self._note_landmarks(scene)
        self.frames += 1
        self.result = scene.result

    def to_bytes(self) -> bytes:
        """The replay so far."""
        parts = {name: packing.result() for name, packing in self._parts.items()}
        segments = list(self._segment_frames)
        if self._segment.frames:
            parts[chunk_part(len(segments))] = self._pack_segment(self._segment)
            segments.append(self._segment.frames)
        files = self._mod_files.needed()
        parts |= {file_part(number): pack_part(data) for number, data in enumerate(files.values())}
        header = Header(
            start=self.start,
            segments=tuple(segments),
            result=self.result,
            landmarks=tuple(self._landmarks),
            files=tuple(files),
            game_version=VERSION,
            rules=self._fingerprints[0],
            content=self._fingerprints[1],
            debugged=self._match.summary().debugged,
        )
        return pack_archive({HEADER: pack_part(as_json(header.model_dump()).encode()), **parts})

    def save(self, path: Path) -> None:
        try:
            write_atomically(path, self.to_bytes())
        except OSError as error:
            raise BadInputError(f"{path}: the replay could not be saved: {cause(error)}") from None

    def _note_landmarks(self, scene: Scene) -> None:
        for event in scene.events:
            if isinstance(event, Died) and event.seat >= 0:
                colour = next((view.colour for view in scene.seats if view.seat == event.seat), event.seat)
                self._landmarks.append(TimelineMark(frame=self.frames, kind="death", colour=colour))
            elif isinstance(event, ZoneCleared) and event.fought:
                self._landmarks.append(TimelineMark(frame=self.frames, kind="zone"))
            elif isinstance(event, BoardEntered):
                self._landmarks.append(TimelineMark(frame=self.frames, kind="board"))

    def _pack_segment(self, segment: ChunkWriter) -> bytes:
        return self._pack(segment.to_part())

    def _pack_terrain(self, terrain: Terrain) -> bytes:
        return self._pack(write_terrain(terrain))

    def _pack(self, part: bytes) -> bytes:
        self._mod_files.notice(part)
        return pack_part(part)
