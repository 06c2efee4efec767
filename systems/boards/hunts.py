"""Questions about a hunt, which ends when its marked enemies are gone."""

import esper

from components import Dead, EncounterMember, Marked
from components.board import Encounter, ObjectiveProgress
from components.definitions import Archetype
from systems.bodies.archetypes import component_of
from systems.support.query import query
from systems.support.tick import Tick


def marked_count(tick: Tick, encounter: Encounter) -> int:
    """How many marked enemies a zone's waves hold in all."""
    archetypes = tick.definitions[Archetype]
    return sum(
        count
        for wave in encounter.zone.waves
        for name, count in wave
        if component_of(archetypes[name], Marked)
    )


def is_hunt_won(tick: Tick, encounter: Encounter) -> bool:
    """Whether every marked enemy has come and gone, even if the objective has yet to be judged this tick."""
    progress = tick[ObjectiveProgress]
    return (
        encounter.zone.objective == "hunt"
        and progress.state == "open"
        and len(progress.found) >= marked_count(tick, encounter)
        and all(esper.has_component(body, Dead) for body, _ in query(Marked, EncounterMember))
    )
