"""Shows the wicks of fallen knights, and how the flare stands."""

from components import Look
from components.scene import Actor
from components.teamwork import FlareCharge, Wicks
from components.units import PARTY_TEAM, ticks
from systems.boards.teamwork import has_teamwork
from systems.bodies.lookups import seats_in_use
from systems.scene_building.poses import Actors
from systems.support.tick import Tick

CHARGE_STEPS = 20
"""The charge is shown in this many steps, so that a replay need not store the HUD again for every hit."""


def show_teamwork(tick: Tick, actors: Actors) -> None:
    """Add an actor for each wick, and mark each knight that holds the spark."""
    rules = tick.rules.wick
    for wick in tick[Wicks].lit:
        actors[wick.body] = Actor(
            wick.body,
            "prop",
            rules.sprite,
            Look(sprite=rules.sprite),
            *wick.at,
            progress=wick.tended_ticks / ticks(rules.relight),
            seat=wick.seat,
            radius=rules.radius,
            health=wick.ticks_left / wick.burn_ticks,
            marks=("wick", "tended") if wick.is_tended else ("wick",),
            team=PARTY_TEAM,
        )
    for spark in tick[FlareCharge].sparks:
        if spark.body in actors:
            actors[spark.body].marks += ("spark",)


def flare_charge(tick: Tick) -> float | None:
    """From 0 to 1 as the flare charges, or None where there is no flare or nobody to share it with."""
    if len(seats_in_use()) < 2 or not has_teamwork(tick):
        return None
    return (
        min(CHARGE_STEPS, int(tick[FlareCharge].damage / tick.rules.flare.charge * CHARGE_STEPS))
        / CHARGE_STEPS
    )
