"""Barriers, doors, bridges and tides."""

from components import Motion, Transform
from components.board import Encounters, Fixtures, FixtureState, Ground, Lookout, Signals
from components.events import FixtureChanged, TideWarned
from components.level import Rect, centre
from components.run import Director
from components.units import ticks
from systems.support.boards import repaint
from systems.support.chunks import is_awake
from systems.support.geometry import contains, touches
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

MOST_FLOODED = 0.85
"""The share of its period, so that a tide always drains."""


class FixtureSystem(System):
    """Decide what is shut, risen and flooded, and repaint the ground when any of it changes."""

    reads = (Encounters, Signals, Director, Lookout, Transform, Motion)
    writes = (Fixtures, Ground)
    appends = (FixtureChanged, TideWarned)

    def process(self, tick: Tick) -> None:
        board, changed = tick.board, False
        encounter_changed = board.encounters.changed_at == tick.now
        for fixture in board.fixtures.each:
            if fixture.kind == "barrier":
                active = _is_barred(board.encounters, fixture) if encounter_changed else fixture.active
            elif not is_awake(board.lookout, fixture.area):
                continue
            elif fixture.kind == "tide":
                active = _is_flooded(tick, fixture)
            elif fixture.kind == "bridge":
                active = _is_powered(board.signals, fixture)
            else:
                active = not _is_powered(board.signals, fixture) and (
                    fixture.active or _is_empty(fixture.area)
                )
            if active != fixture.active:
                fixture.active, changed = active, True
                tick.events.append(FixtureChanged(at=centre(fixture.area), kind=fixture.kind, active=active))
        if changed:
            board.fixtures.changed_at = board.ground.changed_at = tick.now
            repaint(board.ground, board.level, board.fixtures)


def _is_barred(encounters: Encounters, barrier: FixtureState) -> bool:
    if barrier.zone and encounters.by_zone[barrier.zone].state != "cleared":
        return True
    return encounters.active is not None and touches(barrier.area, encounters.active.zone.area)


def _is_powered(signals: Signals, fixture: FixtureState) -> bool:
    link = fixture.link
    if fixture.latched or not link.switches:
        return fixture.latched
    powered = (all if link.needs == "all" else any)(signals.get(name) for name in link.switches)
    fixture.latched = powered and link.latches
    return powered


def _is_empty(area: Rect) -> bool:
    """A door waits for its threshold to clear."""
    around = Rect(area.x - 1, area.y - 1, area.width + 2, area.height + 2)
    return not any(contains(around, (body.x, body.y)) for _, (body, _) in query(Transform, Motion))


def _is_flooded(tick: Tick, tide: FixtureState) -> bool:
    """Whatever calls a tide in, it floods only after a whole warning."""
    warning = ticks(tick.rules.tide_warning)
    coming = not _is_powered(tick.board.signals, tide)
    if coming and tide.period:
        flooded = round(
            tide.period * min(MOST_FLOODED, tick.rules.tide_flooded * tick.director.tuning.hazard_uptime)
        )
        coming = flooded > 0 and (tick.run_time + tide.offset) % tide.period >= max(
            1, tide.period - flooded - warning
        )
    if coming and (tide.active or tide.warned_ticks >= warning):
        tide.warned_ticks = 0
        return True
    if coming and not tide.warned_ticks:
        tick.events.append(TideWarned(at=centre(tide.area)))
    if coming or tide.warned_ticks:
        tide.warned_ticks = tide.warned_ticks + 1 if coming else 0
        tick.board.fixtures.changed_at = tick.now
    return False
