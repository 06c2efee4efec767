"""Small settings that the order tests share."""

import esper

from components import Statuses
from components.level import Rect, Zone


def kinds(events):
    return [type(event) for event in events]


def wait(arena, ticks):
    """Let time pass before the tick that a test is about. An audited tick costs fifty plain ones."""
    audit, arena.audit = arena.audit, None
    arena.step(ticks=ticks)
    arena.audit = audit


def with_row(marks):
    """A corridor three tiles high whose middle row, at y = 2, begins with these marks at x = 1."""
    width = len(marks) + 6
    rows = ["." * width, marks.ljust(width, "."), "." * width]
    return "\n".join(["#" * (width + 2), *(f"#{row}#" for row in rows), "#" * (width + 2)])


def hall(waves=1, **zone):
    """A zone over the whole open floor, each of whose waves is one effigy."""
    return Zone(
        name="hall", area=Rect(1, 1, 28, 15), waves=((("effigy", 1),),) * waves, spawns=((12.5, 8.5),), **zone
    )


def stun(arena, entity):
    arena.match.enter()
    esper.add_component(entity, Statuses(stunned=True))
