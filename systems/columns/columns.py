"""Raises and sinks the columns of a hexagonal board."""

from typing import Literal

import esper

from components import Footing, Transform
from components.board import IMPASSABLE, Encounters, Ground, SharedCamera
from components.columns import Column, Columns
from components.events import ColumnChanged, Events
from components.level import ColumnWave, Level, Rect
from components.requests import Arrivals
from components.units import Vec, ticks
from systems.columns.schedule import reached
from systems.physics.chunks import is_awake
from systems.physics.geometry import contains, intersects
from systems.physics.limits import MAX_RADIUS
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class ColumnSystem(System):
    """Warn of each column that a wave reaches, move it if that traps nobody, and bring it back."""

    reads = (Level, Ground, Encounters, SharedCamera, Transform, Footing, Arrivals)
    writes = (Columns,)
    appends = (ColumnChanged,)

    def process(self, tick: Tick) -> None:
        waves = tick[Level].column_waves
        if not waves:
            return
        columns = tick[Columns]
        for column in list(columns.values()):
            if tick.now >= column.ends_at or (tick.now == column.moves_at and _is_blocked(tick, column)):
                del columns[column.cell]
                _announce(tick, column, "held" if tick.now == column.moves_at else "returned")
            elif tick.now == column.moves_at:
                _announce(tick, column, "moved")
        for wave in waves:
            elapsed = _elapsed(tick, wave)
            for cell in () if elapsed is None else reached(wave, tick[Ground].grid, elapsed):
                if cell not in columns and _is_free_to_move(tick, cell):
                    moves_at = tick.now + max(1, ticks(tick.rules.tide_warning))
                    rises, ends_at = wave.motion == "rise", moves_at + ticks(wave.lasts)
                    columns[cell] = Column(cell, rises, tick.now, moves_at, ends_at)
                    _announce(tick, columns[cell], "warned")


def _announce(tick: Tick, column: Column, state: Literal["warned", "moved", "held", "returned"]) -> None:
    tick[Events].append(
        ColumnChanged(at=tick[Ground].grid.centre(column.cell), rises=column.rises, state=state)
    )


def _elapsed(tick: Tick, wave: ColumnWave) -> int | None:
    """Ticks for which a wave has been running, or None if it is waiting for a fight."""
    if wave.during == "always":
        return tick.run_time
    fight = tick[Encounters].active
    return tick.now - fight.started_at if fight and intersects(fight.zone.area, wave.area) else None


def _is_free_to_move(tick: Tick, cell: int) -> bool:
    """Whether a cell is plain floor near the party, with no decal on it."""
    grid = tick[Ground].grid
    x, y = grid.centre(cell)
    board = Rect(0, 0, *grid.size)
    return (
        not tick[Ground].flags[cell]
        and is_awake(tick[SharedCamera], Rect(int(x), int(y), 1, 1))
        and not any(
            contains(board, each.at) and grid.cell_at(*each.at) == cell for each in tick[Level].decals
        )
    )


def _is_blocked(tick: Tick, column: Column) -> bool:
    """Whether a column must stay where it is this time.

    Nothing is ever crushed or pushed, so a column does not rise under anything. It sinks only under a body
    that can fall into water, such as a knight, and only if that body has somewhere to step to.
    """
    ground, cell = tick[Ground], column.cell
    has_no_way_off = all(ground.flags[cell + step] & IMPASSABLE for step in ground.grid.steps(cell))
    return any(_touches(ground, cell, arrival.at) for arrival in tick[Arrivals]) or any(
        column.rises or has_no_way_off or not esper.has_component(entity, Footing)
        for entity, (body,) in query(Transform)
        if _touches(ground, cell, (body.x, body.y))
    )


def _touches(ground: Ground, cell: int, at: Vec) -> bool:
    """Whether the widest body could reach into a cell from a point."""
    (x, y), reach = ground.grid.centre(cell), ground.grid.spacing / 2 + MAX_RADIUS
    return all((at[0] - x) * out_x + (at[1] - y) * out_y < reach for out_x, out_y in ground.grid.directions)
