"""Reads a chunk of a replay back into Scenes, in any order."""

import re
from typing import Any

import numpy as np

from components.command import Command
from components.events import Died
from components.scene import Actor, HazardView, Scene, ShotRow, ShotStyle, Terrain
from components.units import COLOURS, MAX_SEATS, NO_SEAT
from game.content.shapes import TINT_PATTERN
from game.replay.bullet_segments import BulletSegmentReader
from game.replay.codec import decode, decode_events, field_types
from game.replay.commands import read_commands
from game.replay.motion import MOTION_COLUMNS, MOTION_STEPS, motion_fields
from game.replay.patches import apply_patch
from game.replay.schema import LAYOUTS, StoredFields
from game.replay.tables import split_part

MAX_VIEW_TILES = 4096


class ChunkReader:
    """Malformed data raises a built-in error, which `Archive.reading` reports as damage."""

    def __init__(self, part: bytes) -> None:
        self._frames, tables = split_part(part)
        self._command_table = tables["commands"]
        self._bullets = BulletSegmentReader(tables["legs"])
        self.checksums: list[int] = tables["checksums"].pick("checksum")[:, 0].tolist()
        self._states: list[StoredFields] = []
        """Each frame with all the patches so far applied. They share the values that did not change."""
        state: StoredFields = {"actors": {}}
        for frame in self._frames:
            state = apply_patch(
                state, {k: v for k, v in frame.items() if k not in ("events", "hash", "knights")}
            )
            self._states.append(state)
        motion = tables["motion"].pick(*MOTION_COLUMNS)
        self._first_rows = np.cumsum([0, *(len(state["order"]) for state in self._states)]).tolist()
        if self._first_rows[-1] != len(motion) or len(self.checksums) != len(self._frames):
            raise ValueError("the tables do not fit the frames")
        # The writer sorted the rows by actor. Assigning through the same sort order puts them back by frame.
        ids = np.array([actor for state in self._states for actor in state["order"]], np.int64)
        self._motion = np.empty(motion.shape)
        self._motion[np.argsort(ids, kind="stable")] = motion / MOTION_STEPS
        self._last_decoded: dict[str, tuple[Any, Any]] = {}

    def __len__(self) -> int:
        return len(self._frames)

    def commands(self) -> list[dict[int, Command]]:
        """The Commands that led to each frame."""
        return read_commands(self._command_table, [frame.get("knights", {}) for frame in self._frames])

    def state_hash(self, frame: int) -> str | None:
        found: str | None = self._frames[frame].get("hash")
        return found

    def event_count(self, frame: int) -> int:
        return len(self._frames[frame].get("events", ()))

    def terrain_number(self, frame: int) -> int:
        return int(self._states[frame]["terrain"])

    def scene(self, frame: int, tick: int, terrain: Terrain) -> Scene:
        layout, state = LAYOUTS[Scene], self._states[frame]
        state = layout.upgrade(state) if layout.upgrade else state
        motion = self._motion[self._first_rows[frame] : self._first_rows[frame + 1]].tolist()
        actors = [
            state["actors"][str(actor)] | motion_fields(row) | {"id": actor}
            for actor, row in zip(state["order"], motion, strict=True)
        ]
        scene = Scene(
            tick=tick,
            terrain=terrain,
            actors=decode(tuple[Actor, ...], actors),
            shots=self._bullets.shots(frame, self._field("styles", tuple[ShotStyle, ...], state)),
            events=decode_events(self._frames[frame].get("events", [])),
            **{
                layout.attributes[name]: self._field(name, annotation, state)
                for name, annotation in field_types(Scene).items()
                if name in state
            },
        )
        _check_ranges(scene)
        return scene

    def _field(self, name: str, annotation: Any, state: StoredFields) -> Any:
        """A field that has not changed stays the same object from frame to frame, as it does in a match."""
        if name not in self._last_decoded or self._last_decoded[name][0] is not state[name]:
            self._last_decoded[name] = state[name], decode(annotation, state[name])
        return self._last_decoded[name][1]


def _check_ranges(scene: Scene) -> None:
    """Refuse values that have the right type but would crash the renderer."""
    seats = {actor.seat for actor in scene.actors} | {event.seat for event in scene.events}
    seats |= {view.seat for view in scene.seats} | set(np.unique(scene.shots.table[ShotRow.SEAT]).tolist())
    looks = [actor.look for actor in scene.actors]
    looks += [event.look for event in scene.events if isinstance(event, Died) and event.look]
    if not (
        all(NO_SEAT <= seat < MAX_SEATS for seat in seats)
        and all(0 <= view.colour < len(COLOURS) for view in scene.seats)
        and all(re.fullmatch(TINT_PATTERN, tint) for tint in {look.tint for look in looks})
        and all(map(_is_drawable, scene.hazards))
        and all(_is_on_the_floor(column.cell, scene.terrain) for column in scene.columns)
        and min(scene.view.width, scene.view.height) > 0
        and max(scene.view.width, scene.view.height) <= MAX_VIEW_TILES
    ):
        raise ValueError("a value is out of range")


def _is_on_the_floor(cell: int, terrain: Terrain) -> bool:
    rows, columns = terrain.tiles.shape
    return terrain.shape != "square" and 0 < cell // columns < rows - 1 and 0 < cell % columns < columns - 1


def _is_drawable(hazard: HazardView) -> bool:
    sizes = hazard.x, hazard.y, hazard.radius, hazard.length, *hazard.origin, *hazard.direction
    in_order = hazard.warned_at <= hazard.active_at < hazard.ends_at
    return in_order and hazard.radius >= 0 and all(abs(size) <= MAX_VIEW_TILES for size in sizes)
