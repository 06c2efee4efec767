"""Records a match, a tick at a time."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.command import Command
from components.events import BoardEntered, Died, ZoneCleared
from components.run import Summary
from components.scene import Scene
from components.units import TICK_RATE
from game import VERSION
from game.content import Library
from game.content.limits import MEGABYTE
from game.errors import BadInputError
from game.formats.files import cause, write_keeping_earlier
from game.formats.run_start import RunStart
from game.replay.archive import MAX_PART_BYTES, MAX_UNPACKED_BYTES, pack_archive, pack_part
from game.replay.chunk_writer import ChunkWriter
from game.replay.header import (
    HEADER,
    Header,
    TimelineMark,
    chunk_part,
    file_part,
    map_part,
    rules_fingerprint,
    terrain_part,
)
from game.replay.map_files import pack_map
from game.replay.mod_files import ModFiles
from game.replay.part_store import PartStore
from game.replay.tables import as_json
from game.replay.terrain import write_terrain

if TYPE_CHECKING:
    from game.match import Match

CHUNK_FRAMES = 4 * TICK_RATE
CHUNK_BYTES = 4 * MEGABYTE
"""A chunk ends at this many frames or this many bytes, whichever comes first."""
HASH_FRAMES = 2 * TICK_RATE

MAX_RECORDED_BYTES = 128 * MEGABYTE
"""Recording stops once the compressed frames reach this size, since they are all in memory as it is saved."""
# These two stay short of what a reader accepts, to leave room for the last chunk and the carried files.
MAX_CHUNK_BYTES = MAX_PART_BYTES - MEGABYTE
MAX_RAW_BYTES = MAX_UNPACKED_BYTES - 256 * MEGABYTE
MAX_TIMELINE_MARKS = 100_000


class Recorder:
    """Make it before the match's first step. It can be saved at any time, even after the match is closed."""

    def __init__(self, match: "Match", library: Library) -> None:
        settings = match.summary().settings
        by_name = library.content.levels.get(settings.level)
        level_file = library.level_source if by_name and by_name.name != settings.level else None
        self.start = RunStart.of(settings, library.mods, level_file)
        """It holds paths, for saved runs. The replay stores it without them."""
        self.library = library
        self.frames = 0
        self.result = match.scene.result
        """The match's result, even if it came after the recording was cut short."""
        self.limit_reached = 0
        """The limit in bytes that stopped the recording, or 0. The frames up to then can still be saved."""
        self._match = match
        self._rules = rules_fingerprint()
        self._mod_files = ModFiles(library)
        self._map_files = pack_map(Path(level_file)) if level_file else []
        self._marks: list[TimelineMark] = []
        self._terrain_numbers: dict[str, int] = {}
        self._chunk = ChunkWriter(MAX_CHUNK_BYTES)
        self._chunk_lengths: list[int] = []
        # Compressing on the main thread would drop a frame. zlib lets other threads run meanwhile.
        self._compressor = ThreadPoolExecutor(1, "replay")
        self._pending: dict[str, Future[tuple[bytes, int]]] = {}
        self._parts = PartStore()
        self._packed_bytes = self._raw_bytes = 0
        self.record({}, match.scene)

    def record(self, commands: Mapping[int, Command], scene: Scene) -> None:
        """Call it after each step, with what went in and what came out."""
        if not self.limit_reached:
            self._add_frame(commands, scene)
        self.result = scene.result

    def to_bytes(self, summary: Summary | None = None) -> bytes:
        """The replay so far. Given the match's summary, it leaves the match alone, as another thread must."""
        parts = self._parts.all() | {name: pending.result()[0] for name, pending in self._pending.items()}
        lengths = list(self._chunk_lengths)
        if self._chunk.frames:
            parts[chunk_part(len(lengths))] = self._compress(self._chunk.to_part)[0]
            lengths.append(self._chunk.frames)
        files = self._mod_files.chosen()
        parts |= {file_part(number): pack_part(data) for number, data in enumerate(files.values())}
        parts |= {map_part(number): pack_part(data) for number, data in enumerate(self._map_files)}
        header = Header(
            start=self.start.without_paths(),
            segments=tuple(lengths),
            result=None if self.limit_reached else self.result,
            landmarks=tuple(self._marks),
            files=tuple(files),
            map_files=len(self._map_files),
            game_version=VERSION,
            rules=self._rules,
            content=self.library.fingerprint,
            debugged=(summary or self._match.summary()).debugged,
        )
        return pack_archive({HEADER: pack_part(as_json(header.model_dump()).encode()), **parts})

    def save(self, path: Path) -> Path | None:
        """Write the replay so far. If a file was there already, returns the name that it is kept under."""
        try:
            return write_keeping_earlier(path, self.to_bytes())
        except OSError as error:
            raise BadInputError(f"{path}: the replay could not be saved: {cause(error)}") from None

    def _add_frame(self, commands: Mapping[int, Command], scene: Scene) -> None:
        if self._chunk.frames >= CHUNK_FRAMES or self._chunk.size >= CHUNK_BYTES:
            if not self._collect_and_check_room():
                return
            self._submit(chunk_part(len(self._chunk_lengths)), self._chunk.to_part)
            self._chunk_lengths.append(self._chunk.frames)
            self._chunk = ChunkWriter(MAX_CHUNK_BYTES)
        if scene.terrain.key not in self._terrain_numbers:
            if not self._collect_and_check_room():
                return
            number = self._terrain_numbers[scene.terrain.key] = len(self._terrain_numbers)
            self._submit(terrain_part(number), partial(write_terrain, scene.terrain))
        # The offset keeps the cost of hashing off the ticks that start a chunk.
        hash_due = self.frames % HASH_FRAMES == HASH_FRAMES // 2
        hashed = hash_due or self.frames == 0 or scene.result != self.result
        state_hash = self._match.state_hash() if hashed else None
        if not self._chunk.add(commands, scene, self._terrain_numbers[scene.terrain.key], state_hash):
            self.limit_reached = MAX_CHUNK_BYTES
            return
        if len(self._marks) < MAX_TIMELINE_MARKS:
            self._add_marks(scene)
        self.frames += 1

    def _collect_and_check_room(self) -> bool:
        """Wait for the part that is being compressed, so that no backlog can grow, and check the limits."""
        for name, pending in self._pending.items():
            part, raw_bytes = pending.result()
            self._parts[name] = part
            self._packed_bytes += len(part)
            self._raw_bytes += raw_bytes
        self._pending.clear()
        if self._packed_bytes >= MAX_RECORDED_BYTES:
            self.limit_reached = MAX_RECORDED_BYTES
        elif self._raw_bytes >= MAX_RAW_BYTES:
            self.limit_reached = MAX_RAW_BYTES
        return not self.limit_reached

    def _submit(self, name: str, make_part: Callable[[], bytes]) -> None:
        self._pending[name] = self._compressor.submit(self._compress, make_part)

    def _compress(self, make_part: Callable[[], bytes]) -> tuple[bytes, int]:
        """The compressed part, and its size before compression."""
        part = make_part()
        self._mod_files.note_names_in(part)
        return pack_part(part), len(part)

    def _add_marks(self, scene: Scene) -> None:
        for event in scene.events:
            if isinstance(event, Died) and event.seat >= 0:
                colour = next((view.colour for view in scene.seats if view.seat == event.seat), event.seat)
                self._marks.append(TimelineMark(frame=self.frames, kind="death", colour=colour))
            elif isinstance(event, ZoneCleared) and event.fought:
                self._marks.append(TimelineMark(frame=self.frames, kind="zone"))
            elif isinstance(event, BoardEntered):
                self._marks.append(TimelineMark(frame=self.frames, kind="board"))
