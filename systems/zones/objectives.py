"""Follows a fight's objective: a flame to guard, a flood to outlast, or a marked enemy to hunt."""

from math import fsum

import esper

from components import Dead, EncounterMember, Health, Marked
from components.board import Encounter, Encounters, ObjectiveProgress
from components.events import Events, ObjectiveChanged, ZoneCleared
from components.level import Objective
from components.requests import LifeGrants, Removals
from components.units import ticks
from systems.boards.hunts import marked_count
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class ObjectiveSystem(System):
    """Begin and judge the active encounter's objective.

    An objective can end a fight early, but never holds one up: killing every wave always clears the zone.
    """

    reads = (Encounters, Marked, Health, Dead, EncounterMember, ZoneCleared)
    writes = (ObjectiveProgress,)
    appends = (Removals, LifeGrants, ObjectiveChanged)

    def process(self, tick: Tick) -> None:
        progress, encounter = tick[ObjectiveProgress], tick[Encounters].active
        for cleared in tick[Events].of(ZoneCleared):
            _finish(tick, progress, tick[Encounters].by_zone[cleared.zone].zone.objective)
        if encounter is None or encounter.zone.objective == "none":
            return
        if progress.state == "none":
            _begin(tick, progress, encounter)
        elif progress.state == "open":
            _update_progress(tick, progress, encounter)
        if progress.state == "met":
            zone = encounter.zone.name
            tick[Removals] += [
                body
                for body, (member,) in query(EncounterMember)
                if member.zone == zone and not esper.has_component(body, Dead)
            ]


def _begin(tick: Tick, progress: ObjectiveProgress, encounter: Encounter) -> None:
    zone = encounter.zone
    progress.state, progress.found, progress.left = "open", [], 1.0
    tick[Events].append(ObjectiveChanged(objective=zone.objective, state="open"))


def _update_progress(tick: Tick, progress: ObjectiveProgress, encounter: Encounter) -> None:
    zone = encounter.zone
    if zone.objective == "flood":
        progress.left = max(0.0, 1 - (tick.now - encounter.started_at) / ticks(zone.seconds))
    else:
        # The flame is the marked body that is not one of the fight's enemies.
        alive = {
            body: health.points / health.full
            for body, (_, health) in query(Marked, Health)
            if esper.has_component(body, EncounterMember) == (zone.objective == "hunt")
        }
        progress.found += [body for body in alive if body not in progress.found]
        total = 1 if zone.objective == "guard" else marked_count(tick, encounter)
        to_come = max(0, total - len(progress.found))
        progress.left = min(1.0, (to_come + fsum(alive.values())) / max(1, total))
    if not progress.left:
        progress.state = "failed" if zone.objective == "guard" else "met"
        tick[Events].append(ObjectiveChanged(objective=zone.objective, state=progress.state))


def _finish(tick: Tick, progress: ObjectiveProgress, objective: Objective) -> None:
    """A flame that is still alight becomes a life."""
    if objective == "guard" and progress.state == "open":
        flames = [body for body in progress.found if esper.entity_exists(body)]
        if flames := [body for body in flames if not esper.has_component(body, Dead)]:
            tick[Removals] += flames
            tick[LifeGrants].append(1)
            tick[Events].append(ObjectiveChanged(objective=objective, state="met"))
    progress.state = "none"
