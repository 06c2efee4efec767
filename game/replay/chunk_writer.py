"""Writes a chunk, which is a few seconds of a replay: one whole frame, then what changed in each tick."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np

from components.command import Command
from components.scene import Actor, Scene
from game.replay import bullet_segments
from game.replay.checksum import checksum
from game.replay.codec import encode, encode_events
from game.replay.commands import command_table, knights_joining
from game.replay.motion import MOTION_COLUMNS, MOTION_FIELDS, motion_of
from game.replay.patches import make_patch
from game.replay.schema import LAYOUTS
from game.replay.tables import IntArray, IntTable, as_json, join_part

_SCENE_FIELDS = LAYOUTS[Scene].attributes
_ACTOR_FIELDS = {
    name: attribute
    for name, attribute in LAYOUTS[Actor].attributes.items()
    if name not in ("id", *MOTION_FIELDS)
}
_FRAME_FIELDS = ("terrain", "styles", *_SCENE_FIELDS)
_get_scene_fields = attrgetter(*_SCENE_FIELDS.values())
_get_actor_fields = attrgetter(*_ACTOR_FIELDS.values())
_MOTION_ROW_BYTES = 4 * len(MOTION_COLUMNS)


class ChunkWriter:
    """Encodes each tick as it comes, so that no single tick has to do the work of many."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._frames: list[str] = []
        self._text_bytes = 0
        # The previous frame, for patches. A new object equals nothing, so the first frame is written whole.
        self._last_fields: tuple[Any, ...] = (object(),) * len(_FRAME_FIELDS)
        self._last_actors: dict[int, tuple[Any, ...]] = {}
        self._last_ids: list[int] | None = None
        self._motion: list[IntArray] = []
        self._motion_ids: list[int] = []
        """The actor that each row of motion belongs to."""
        self._checksums: list[int] = []
        self._commands: list[Mapping[int, Command]] = []
        self._bullets = bullet_segments.BulletSegmentWriter()

    @property
    def frames(self) -> int:
        return len(self._frames)

    @property
    def size(self) -> int:
        """Bytes before compression, not counting the small tables of Commands and checksums."""
        return self._text_bytes + _table_bytes(len(self._motion_ids), self._bullets.count)

    def add(
        self, commands: Mapping[int, Command], scene: Scene, terrain_number: int, state_hash: str | None
    ) -> bool:
        """Add a Scene and the Commands that led to it.

        Returns False if that could take the chunk past `max_bytes`. Nothing more may then be added.
        """
        fields = (terrain_number, scene.shots.styles, *_get_scene_fields(scene))
        frame = make_patch(_FRAME_FIELDS, self._last_fields, fields)
        ids = [int(actor.id) for actor in scene.actors]
        if ids != self._last_ids:
            frame["order"] = ids
        if actors := self._actor_patches(scene):
            frame["actors"] = actors
        if events := encode_events(scene.events):
            frame["events"] = events
        if knights := knights_joining(commands):
            frame["knights"] = knights
        if state_hash is not None:
            frame["hash"] = state_hash
        text = as_json(frame)
        if self.size + len(text) + _table_bytes(len(ids), len(scene.shots.ids)) > self._max_bytes:
            return False
        motion = motion_of(scene)
        self._bullets.add(self.frames, scene.shots)
        self._checksums.append(checksum(scene, motion, len(events)))
        self._last_fields, self._last_ids = fields, ids
        self._motion_ids += ids
        self._motion.append(motion)
        self._commands.append(dict(commands))
        self._frames.append(text)
        self._text_bytes += len(text)
        return True

    def to_part(self) -> bytes:
        """The frames so far, of which there must be at least one."""
        # The rows arrived frame by frame. Regrouped actor by actor, each differs little from the one before.
        by_actor = np.argsort(np.array(self._motion_ids, np.int64), kind="stable")
        tables = {
            "motion": IntTable(MOTION_COLUMNS, np.concatenate(self._motion)[by_actor]),
            "legs": self._bullets.table(self.frames),
            "commands": command_table(enumerate(self._commands)),
            "checksums": IntTable(("checksum",), np.array(self._checksums, np.int32)[:, None]),
        }
        return join_part(f"[{','.join(self._frames)}]", tables)

    def _actor_patches(self, scene: Scene) -> dict[str, Any]:
        patches = {}
        for actor in scene.actors:
            old, new = self._last_actors.get(actor.id), _get_actor_fields(actor)
            if old != new:
                self._last_actors[actor.id] = new
                patches[str(actor.id)] = (
                    make_patch(_ACTOR_FIELDS, old, new)
                    if old
                    else dict(zip(_ACTOR_FIELDS, map(encode, new), strict=True))
                )
        return patches


def _table_bytes(motion_rows: int, bullet_rows: int) -> int:
    return _MOTION_ROW_BYTES * motion_rows + bullet_segments.ROW_BYTES * bullet_rows
