"""The party's light."""

import esper

from components import Dead, Intent, Orb, Pilot, Switch, Transform
from components.board import Ground
from components.events import Events, OrbRecalled, OrbThrown, Refused, Used
from components.units import TICK_RATE, Vec
from systems.support.bodies import living_knights
from systems.support.geometry import ahead, distance, toward
from systems.support.ground import in_sight
from systems.support.query import query
from systems.support.spawning import spawn
from systems.support.system import System
from systems.support.tick import Tick

RETURN_HASTE = 1.6


class OrbSystem(System):
    """Throw and recall the orb with the use presses that nothing else answered, and move it."""

    reads = (Intent, Pilot, Dead, Switch, Ground, Events)
    writes = (Orb, Transform)
    appends = (Events,)

    def process(self, tick: Tick) -> None:
        knights = (
            {seat: (entity, at) for entity, seat, at in living_knights()} if tick.board.level.orb else {}
        )
        if not knights:
            return
        if not query(Orb) and tick.rules.orb:
            spawn(tick, tick.content.archetypes[tick.rules.orb], tick.board.lookout.rally)
        for entity, (orb, transform) in query(Orb, Transform):
            here = transform.x, transform.y
            for seat, (knight, _) in knights.items():
                if esper.component_for_entity(knight, Intent).use and not _was_answered(tick, seat):
                    _command(tick, entity, orb, here, seat, knight)
                    break
            if orb.bearer not in knights and orb.state in ("carried", "returning"):
                orb.state, orb.bearer = "returning", min(knights)
            if orb.state == "thrown":
                transform.x, transform.y = _fly(tick, orb, here)
            elif orb.state != "resting":
                transform.x, transform.y = _follow(orb, here, knights[orb.bearer][1])


def _was_answered(tick: Tick, seat: int) -> bool:
    return any(
        event.seat == seat
        and (isinstance(event, Used) or (isinstance(event, Refused) and event.reason in ("embers", "full")))
        for event in tick.events
    )


def _command(tick: Tick, entity: int, orb: Orb, here: Vec, seat: int, knight: int) -> None:
    if orb.state == "carried" and orb.bearer == seat:
        orb.state, orb.flight_left = "thrown", orb.range
        orb.heading = esper.component_for_entity(knight, Transform).aim
        tick.events.append(OrbThrown(at=here, body=entity, seat=seat))
    elif (orb.state, orb.bearer) != ("returning", seat):
        orb.state, orb.bearer = "returning", seat
        tick.events.append(OrbRecalled(at=here, body=entity, seat=seat))


def _fly(tick: Tick, orb: Orb, here: Vec) -> Vec:
    """Fly over water and rubble until a receptacle, a wall or the end of the throw."""
    ground = tick.board.ground
    for _, (switch, socket) in query(Switch, Transform):
        at = socket.x, socket.y
        if switch.works_by == "orb" and distance(here, at) <= switch.radius and in_sight(ground, here, at):
            orb.state = "resting"
            return at
    step = min(orb.flight_left, orb.speed / TICK_RATE)
    orb.flight_left -= step
    if step and in_sight(ground, here, ahead(here, orb.heading, step + 0.2)):
        return ahead(here, orb.heading, step)
    orb.state = "resting"
    return here


def _follow(orb: Orb, here: Vec, bearer: Vec) -> Vec:
    """Go back to the bearer through anything, so that the orb cannot be lost."""
    step = orb.speed * RETURN_HASTE / TICK_RATE
    if orb.state == "carried" or distance(here, bearer) <= step:
        orb.state = "carried"
        return bearer
    return ahead(here, toward(here, bearer) or orb.heading, step)
