"""Functions on hazards and emitters that several systems share."""

from components.definitions import Status
from components.hazards import Emitter, Emitters, Hazard, Hazards
from components.requests import Attacker
from components.units import Vec
from systems.physics.geometry import clamp, rotated
from systems.support.tick import Tick


def beam_direction(beam: Hazard, now: int) -> Vec:
    """Where a beam points on a tick."""
    fraction = clamp((now - beam.active_at) / max(1, beam.ends_at - 1 - beam.active_at), 0.0, 1.0)
    return rotated(beam.direction, beam.sweep * fraction)


def is_harmless(tick: Tick, hazard: Hazard) -> bool:
    """Whether a hazard only hinders: it does no damage itself, or through a status or a burst."""
    statuses = (tick.definitions[Status][name] for name in hazard.statuses if name)
    return not (hazard.damage or hazard.bursts_into or any(s.damage or s.final_damage for s in statuses))


def burst(tick: Tick, weapon: str, by: Attacker, at: Vec, aim: Vec, warning: int = 0) -> None:
    """Have a weapon fire from a point on the next tick, or after a warning of so many ticks."""
    starts_at, warned_at = tick.now + 1 + warning, tick.now if warning else None
    tick[Emitters].append(
        Emitter(weapon=weapon, by=by, at=at, aim=aim, starts_at=starts_at, warned_at=warned_at)
    )


def remove_hazards(tick: Tick, *, keep_team: int | None = None) -> None:
    """Remove every hazard and emitter, or all but one team's."""
    tick[Hazards][:] = [each for each in tick[Hazards] if each.by.team == keep_team]
    tick[Emitters][:] = [each for each in tick[Emitters] if each.by.team == keep_team]
