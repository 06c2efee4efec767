"""Check that a room can be joined to others in a generated floor."""

from collections.abc import Iterator

from components.level import Level, Rect, Tile, cells
from game.content.problems import Finding

MIN_DOORWAY_WIDTH = 2


def room_findings(level: Level) -> Iterator[Finding]:
    """Each part of a room that is wrong, and why."""
    if len(level.zones) != 1:
        yield None, f"has {len(level.zones)} zones, and a room has exactly one"
    if not level.doorways:
        yield None, "has no doorway; a room needs a rectangle of that class on its outer wall"
    for doorway in level.doorways:
        inside = _floor_inside(level, doorway)
        if inside is None or (level.tiles[cells(doorway)] != Tile.WALL).any():
            yield (
                doorway,
                "does not fit: it must lie wholly in the wall, and reach one outer edge of the room",
            )
        elif max(inside.width, inside.height) < MIN_DOORWAY_WIDTH:
            yield doorway, f"does not fit: it must be at least {MIN_DOORWAY_WIDTH} tiles wide"
        elif (level.tiles[cells(inside)] != Tile.FLOOR).any():
            yield doorway, "does not fit: there must be plain floor all along its inner side"


def _floor_inside(level: Level, doorway: Rect) -> Rect | None:
    """The row of tiles just inside a doorway, if the doorway touches exactly one edge of the room."""
    rows, columns = level.tiles.shape
    x, y, width, height = doorway
    sides = [
        (x == 0, Rect(width, y, 1, height)),
        (y == 0, Rect(x, height, width, 1)),
        (x + width == columns, Rect(x - 1, y, 1, height)),
        (y + height == rows, Rect(x, y - 1, width, 1)),
    ]
    touched = [inside for touches, inside in sides if touches]
    return touched[0] if len(touched) == 1 else None


def floors_inside(level: Level) -> dict[Rect, Rect]:
    """The floor inside each doorway that has any."""
    insides = {doorway: _floor_inside(level, doorway) for doorway in level.doorways}
    return {
        doorway: inside
        for doorway, inside in insides.items()
        if inside and (level.tiles[cells(inside)] == Tile.FLOOR).all()
    }
