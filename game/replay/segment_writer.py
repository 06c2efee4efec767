"""Writes a few seconds of a run: a keyframe, and what changed in each tick after it."""

import zlib
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np

from components.command import Command
from components.scene import Actor, Scene
from game.replay.commands import command_table
from game.replay.legs import LegWriter
from game.replay.patches import field_names, patch_of, plain
from game.replay.tables import Numbers, Table, as_json, join_part, quantised

MOTION = ("x", "y", "facing_x", "facing_y", "aim_x", "aim_y", "progress")
"""What changes about an actor nearly every tick, and so goes in a table."""
MOTION_STEPS = 256
TRAITS = tuple(
    name for name in field_names(Actor) if name not in {"id", "x", "y", "facing", "aim", "progress"}
)
"""The rest of an actor, written when it changes."""
PANELS = tuple(
    name for name in field_names(Scene) if name not in {"tick", "terrain", "actors", "shots", "events"}
)
"""The rest of a Scene, likewise."""

_STATE = ("terrain", "styles", *PANELS)
_traits = attrgetter(*TRAITS)
_panels = attrgetter(*PANELS)


def motion_of(scene: Scene) -> Numbers:
    rows = [(actor.x, actor.y, *actor.facing, *actor.aim, actor.progress) for actor in scene.actors]
    return quantised(rows, MOTION_STEPS).reshape(-1, len(MOTION))


def checksum(scene: Scene, motion: Numbers) -> int:
    """A cheap digest of what moved and what counts, so that verifying can name the very tick."""
    counts = len(scene.events), len(scene.telegraphs), scene.hud.lives, [int(s.score) for s in scene.seats]
    digest = zlib.crc32(as_json(counts).encode())
    digest = zlib.crc32(motion.astype("<i4").tobytes(), digest)
    return zlib.crc32(scene.shots.table.astype("<f4", copy=False).tobytes(), digest) >> 1


class SegmentWriter:
    """Takes each tick as it comes, so that no one tick pays for many."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._state: tuple[Any, ...] = (object(),) * len(_STATE)
        self._traits: dict[int, tuple[Any, ...]] = {}
        self._ids: list[int] | None = None
        self._row_ids: list[int] = []
        self._motion: list[Numbers] = []
        self._checksums: list[int] = []
        self._commands: list[Mapping[int, Command]] = []
        self._legs = LegWriter()
        self._text_bytes = 0

    @property
    def frames(self) -> int:
        return len(self._lines)

    @property
    def size(self) -> int:
        """About how many bytes it unpacks to."""
        return self._text_bytes + 4 * len(MOTION) * len(self._row_ids) + 44 * self._legs.count

    def add(
        self, commands: Mapping[int, Command], scene: Scene, terrain: int, state_hash: str | None
    ) -> None:
        """`commands` are those that led to the Scene, and `terrain` is its terrain's number."""
        state = (terrain, scene.shots.styles, *_panels(scene))
        frame = patch_of(_STATE, self._state, state)
        ids = [int(actor.id) for actor in scene.actors]
        if ids != self._ids:
            frame["order"] = ids
        if actors := self._changed_traits(scene):
            frame["actors"] = actors
        if scene.events:
            frame["events"] = [{"type": type(event).__name__, **plain(event)} for event in scene.events]
        if state_hash is not None:
            frame["hash"] = state_hash
        line, motion = as_json(frame), motion_of(scene)
        self._legs.add(self.frames, scene.shots)
        self._checksums.append(checksum(scene, motion))
        self._state, self._ids = state, ids
        self._row_ids += ids
        self._motion.append(motion)
        self._commands.append(dict(commands))
        self._lines.append(line)
        self._text_bytes += len(line)

    def to_part(self) -> bytes:
        """The frames so far, of which there is at least one."""
        by_actor = np.argsort(np.array(self._row_ids, np.int64), kind="stable")
        tables = {
            "motion": Table(MOTION, np.concatenate(self._motion)[by_actor]),
            "legs": self._legs.table(self.frames),
            "commands": command_table(enumerate(self._commands)),
            "checksums": Table(("checksum",), np.array(self._checksums, np.int32)[:, None]),
        }
        return join_part(f"[{','.join(self._lines)}]", tables)

    def _changed_traits(self, scene: Scene) -> dict[str, Any]:
        changes = {}
        for actor in scene.actors:
            old, new = self._traits.get(actor.id), _traits(actor)
            if old != new:
                self._traits[actor.id] = new
                changes[str(actor.id)] = (
                    patch_of(TRAITS, old, new) if old else dict(zip(TRAITS, map(plain, new), strict=True))
                )
        return changes
