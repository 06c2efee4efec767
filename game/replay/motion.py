"""The fields of an actor that change on nearly every tick, and so are stored in a table, not as patches."""

from operator import attrgetter

from components.scene import Actor, Scene
from game.replay.schema import LAYOUTS, StoredFields
from game.replay.tables import IntArray, quantise

MOTION_FIELDS = ("x", "y", "facing", "aim", "progress")
MOTION_COLUMNS = ("x", "y", "facing_x", "facing_y", "aim_x", "aim_y", "progress")
MOTION_STEPS = 256

_get_motion = attrgetter(*(LAYOUTS[Actor].attributes[name] for name in MOTION_FIELDS))


def motion_of(scene: Scene) -> IntArray:
    """A row for each actor."""
    rows = [(x, y, *facing, *aim, progress) for x, y, facing, aim, progress in map(_get_motion, scene.actors)]
    return quantise(rows, MOTION_STEPS).reshape(-1, len(MOTION_COLUMNS))


def motion_fields(row: list[float]) -> StoredFields:
    """An actor's fields, from a row that has been divided by `MOTION_STEPS`."""
    x, y, facing_x, facing_y, aim_x, aim_y, progress = row
    return {"x": x, "y": y, "facing": (facing_x, facing_y), "aim": (aim_x, aim_y), "progress": progress}
