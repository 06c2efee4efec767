"""Floods and drains tides."""

from components.board import Encounters, SharedCamera
from components.events import Events, FixtureChanged, TideWarned
from components.fixtures import GroundPatch, SwitchLink, TideCycle
from components.level import centre
from components.run import Director
from components.units import ticks
from systems.boards.fixtures import set_active
from systems.physics.chunks import is_awake
from systems.physics.geometry import intersects
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

MAX_FLOODED = 0.85
"""The largest fraction of its period for which a tide is flooded, so that it always drains."""


class TideSystem(System):
    """Flood each tide near the party when its time comes, but only after a whole warning."""

    reads = (GroundPatch, SwitchLink, SharedCamera, Director, Encounters)
    writes = (TideCycle,)
    appends = (FixtureChanged, TideWarned)

    def process(self, tick: Tick) -> None:
        camera, warning = tick[SharedCamera], ticks(tick.rules.tide_warning)
        for entity, (tide, patch, link) in query(TideCycle, GroundPatch, SwitchLink):
            if not is_awake(camera, patch.area):
                continue
            is_coming = not link.powered and _is_due(tick, tide, patch, warning)
            is_flooded = is_coming and (patch.active or tide.warned_ticks >= warning)
            if is_coming and not is_flooded:
                if not tide.warned_ticks:
                    tick[Events].append(TideWarned(at=centre(patch.area)))
                tide.warned_ticks += 1
            else:
                tide.warned_ticks = 0
            set_active(tick, entity, patch, is_flooded)


def _is_due(tick: Tick, tide: TideCycle, patch: GroundPatch, warning: int) -> bool:
    """Whether a tide is in the last part of its cycle, which is its warning and then its flood."""
    if tide.rises_after:
        fight = tick[Encounters].active
        if fight is None or not intersects(fight.zone.area, patch.area):
            return False
        return tick.now >= fight.started_at + tide.rises_after - warning
    if not tide.period:
        return True
    fraction = min(MAX_FLOODED, tick.rules.tide_flooded * tick[Director].tuning.hazard_uptime)
    flooded = round(tide.period * fraction)
    return flooded > 0 and (tick.run_time + tide.offset) % tide.period >= max(
        1, tide.period - flooded - warning
    )
