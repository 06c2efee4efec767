"""Beams, lobs and ground hazards as they are shown."""

from components.hazards import Hazard, Hazards
from components.scene import HazardView
from systems.bodies.teams import is_enemy_team
from systems.support.tick import Tick
from systems.weapons.hazards import beam_direction, is_harmless


def hazard_views(tick: Tick) -> tuple[HazardView, ...]:
    """Every hazard on the board."""
    return tuple(_view(tick, hazard) for hazard in tick[Hazards])


def _view(tick: Tick, hazard: Hazard) -> HazardView:
    return HazardView(
        kind=hazard.kind,
        x=hazard.at[0],
        y=hazard.at[1],
        radius=hazard.radius,
        warned_at=hazard.warned_at,
        active_at=hazard.active_at,
        ends_at=hazard.ends_at,
        hostile=is_enemy_team(tick.mode, hazard.by.team),
        seat=hazard.by.seat,
        origin=hazard.origin,
        direction=beam_direction(hazard, tick.now),
        length=hazard.length,
        sweep=hazard.sweep,
        sprite=hazard.sprite,
        statuses=hazard.statuses,
        needs_dash=hazard.needs_dash,
        harmless=is_harmless(tick, hazard),
    )
