"""The defences that can stop a hit, in the order in which they are tried."""

from collections.abc import Callable

import esper

from components import Block, Boss, Dash, Guard, PlayerControlled, Protection, Shield, Transform
from components.events import HitOutcome
from components.offers import Offers
from components.requests import Hit
from components.run import Cheats
from components.units import Vec, ticks
from systems.bodies.lookups import is_stunned
from systems.physics.geometry import heading
from systems.support.tick import Tick

Defence = Callable[[Tick, Hit], HitOutcome | None]
"""A defence returns the hit's outcome, or None to let the next defence try.

A body that ignores one hit must ignore all the rest on that tick, since `plain_shots.py` does not ask again.
"""

_CARRIED_AS: dict[Defence, tuple[type, ...]] = {}


def carried_as(*kinds: type) -> Callable[[Defence], Defence]:
    """Try this defence only on bodies that have one of these components. By default it is tried on all."""

    def register(defence: Defence) -> Defence:
        _CARRIED_AS[defence] = kinds
        return defence

    return register


def defences_of(entity: int) -> list[Defence]:
    """The defences that could stop a hit on a body, in order."""
    return [
        defence
        for defence in DEFENCES
        if defence not in _CARRIED_AS
        or any(esper.has_component(entity, kind) for kind in _CARRIED_AS[defence])
    ]


@carried_as(Dash)
def dash(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A dash ignores hits from its first tick to its last."""
    found = esper.try_component(hit.target, Dash)
    return "ignored" if found and found.invulnerable and found.starts_at <= tick.now < found.ends_at else None


@carried_as(Protection, Shield, PlayerControlled)
def protection(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A body ignores hits for a while after it spawns, after its shield absorbs one, and during an offer."""
    spawn_protection, shielded = (
        esper.try_component(hit.target, Protection),
        esper.try_component(hit.target, Shield),
    )
    if (spawn_protection and tick.now < spawn_protection.until) or (
        shielded and tick.now < shielded.protects_until
    ):
        return "ignored"
    knights_are_safe = tick[Cheats].invulnerable or tick.now < tick[Offers].safe_until
    return "ignored" if knights_are_safe and esper.has_component(hit.target, PlayerControlled) else None


@carried_as(Boss)
def resting(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A boss absorbs hits during its entrance and between its phases."""
    found = esper.try_component(hit.target, Boss)
    return "absorbed" if found and tick.now < found.rests_until else None


@carried_as(Guard)
def guard(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A guard absorbs shots and swings from the front."""
    found = esper.try_component(hit.target, Guard)
    if found is None or hit.breaks_guard or hit.means not in ("shot", "swing") or is_stunned(hit.target):
        return None
    facing = esper.component_for_entity(hit.target, Transform).facing
    return "absorbed" if _comes_from_within_arc(facing, found.arc, hit) else None


@carried_as(Block)
def block(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A raised block absorbs shots and swings from the way that the body aims."""
    found = esper.try_component(hit.target, Block)
    if found is None or tick.now >= found.lowers_at or hit.breaks_guard or hit.means not in ("shot", "swing"):
        return None
    return (
        "absorbed"
        if _comes_from_within_arc(esper.component_for_entity(hit.target, Transform).aim, found.arc, hit)
        else None
    )


def _comes_from_within_arc(direction: Vec, arc: float, hit: Hit) -> bool:
    return -(direction[0] * hit.direction[0] + direction[1] * hit.direction[1]) >= heading(arc / 2)[0]


@carried_as(Shield)
def shield(tick: Tick, hit: Hit) -> HitOutcome | None:
    """A shield spends a charge to absorb a hit."""
    found = esper.try_component(hit.target, Shield)
    if found is None or not found.charges:
        return None
    if hit.statuses and not hit.damage and esper.has_component(hit.target, PlayerControlled):
        return None  # A knight's shield is not wasted on a hit that only chills.
    found.charges -= 1
    found.protects_until = tick.now + 1 + ticks(found.protection)
    return "absorbed"


DEFENCES: tuple[Defence, ...] = (dash, protection, resting, guard, block, shield)
