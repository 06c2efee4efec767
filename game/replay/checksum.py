"""A cheap digest of each tick, with which verifying can name the first tick that differs."""

import zlib

from components.scene import Scene
from game.replay.codec import event_name
from game.replay.schema import ORIGINAL_SHOT_COLUMNS, SHOT_COLUMNS
from game.replay.tables import IntArray, as_json

_SHOT_ROWS = [SHOT_COLUMNS[name].row for name in ORIGINAL_SHOT_COLUMNS]


def count_events(scene: Scene) -> int:
    """How many of a Scene's events a replay stores."""
    return sum(bool(event_name(type(event))) for event in scene.events)


def checksum(scene: Scene, motion: IntArray, event_count: int) -> int:
    """Its formula is part of the format, so it must not grow to cover new fields."""
    counts = event_count, len(scene.telegraphs), scene.hud.lives, [int(seat.score) for seat in scene.seats]
    digest = zlib.crc32(as_json(counts).encode())
    digest = zlib.crc32(motion.astype("<i4").tobytes(), digest)
    digest = zlib.crc32(scene.shots.table[_SHOT_ROWS].astype("<f4", copy=False).tobytes(), digest)
    return digest >> 1  # It must fit a signed 32-bit column.
