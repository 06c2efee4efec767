"""Decides whether a match may resolve shots' hits in bulk."""

from collections.abc import Iterable

from components.requests import Hits, ResolvedHits
from game.ordering.step import Step
from systems.damage.damage import DamageSystem
from systems.damage.impacts import ImpactSystem
from systems.damage.statuses import StatusSystem
from systems.hits.hazards import HazardSystem
from systems.outcome.wind_down import WindDownSystem
from systems.water.rescue import RescueSystem

BATCH_AWARE = (DamageSystem, ImpactSystem, StatusSystem, HazardSystem, RescueSystem, WindDownSystem)
"""The systems that look at hits, but either handle a `ShotBatch` or have no use for a plain shot."""


def may_batch_shots(steps: Iterable[Step]) -> bool:
    """False if any other system, such as a plugin's, looks at the hits. It then sees every one."""
    return not any(
        {Hits, ResolvedHits} & {*step.system.reads, *step.system.writes}
        for step in steps
        if step.system not in BATCH_AWARE
    )
