"""The party's light."""

import esper

from components import Dead, Intent, Pilot, Switch, Transform
from components.board import Ground, Orb
from components.events import OrbRecalled, OrbThrown, Refused, Used
from components.units import TICK_RATE, Vec
from systems.support.bodies import living_knights
from systems.support.geometry import ahead, distance, toward
from systems.support.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

RETURN_HASTE = 1.6
WALL_GAP = 0.2
"""Tiles."""


class OrbSystem(System):
    """Throw and recall the orb with the use presses that nothing else answered, and move it."""

    reads = (Intent, Transform, Pilot, Dead, Switch, Ground, Used, Refused)
    writes = (Orb,)
    appends = (OrbThrown, OrbRecalled)

    def process(self, tick: Tick) -> None:
        orb = tick.board.orb
        knights = (
            {seat: (entity, at) for entity, seat, at in living_knights()} if tick.board.level.orb else {}
        )
        for seat, (knight, _) in knights.items():
            if esper.component_for_entity(knight, Intent).use and not _was_answered(tick, seat):
                _command(tick, orb, seat, knight)
                break
        if orb.state == "thrown":
            _fly(tick, orb)
        elif orb.state != "resting" and knights:
            if orb.bearer not in knights:
                orb.state, orb.bearer = "returning", min(knights)
            _follow(tick, orb, knights[orb.bearer][1])


def _was_answered(tick: Tick, seat: int) -> bool:
    return any(
        isinstance(event, Used) or (isinstance(event, Refused) and event.reason in ("embers", "full"))
        for event in tick.events
        if event.seat == seat
    )


def _command(tick: Tick, orb: Orb, seat: int, knight: int) -> None:
    if (orb.state, orb.bearer) == ("carried", seat):
        orb.state, orb.flight_left = "thrown", tick.rules.orb.range
        orb.heading = esper.component_for_entity(knight, Transform).aim
        if esper.component_for_entity(knight, Intent).auto_aim:
            orb.heading = _toward_receptacle(tick, orb) or orb.heading
        tick.events.append(OrbThrown(at=orb.at, seat=seat))
    elif (orb.state, orb.bearer) != ("returning", seat):
        orb.state, orb.bearer = "returning", seat
        tick.events.append(OrbRecalled(at=orb.at, seat=seat))


def _toward_receptacle(tick: Tick, orb: Orb) -> Vec | None:
    """The way to a receptacle that a throw would reach. Of several, the one most nearly ahead."""
    ways = [
        way
        for _, (switch, socket) in query(Switch, Transform)
        if switch.works_by == "orb"
        and distance(orb.at, at := (socket.x, socket.y)) <= tick.rules.orb.range + switch.radius
        and in_sight(tick.board.ground, orb.at, at)
        and (way := toward(orb.at, at))
    ]
    return max(ways, key=lambda way: way[0] * orb.heading[0] + way[1] * orb.heading[1], default=None)


def _fly(tick: Tick, orb: Orb) -> None:
    """Fly over water and rubble until a receptacle, a wall or the end of the throw."""
    ground = tick.board.ground
    for _, (switch, socket) in query(Switch, Transform):
        at = socket.x, socket.y
        if (
            switch.works_by == "orb"
            and distance(orb.at, at) <= switch.radius
            and in_sight(ground, orb.at, at)
        ):
            orb.state, orb.at = "resting", at
            return
    step = min(orb.flight_left, tick.rules.orb.speed / TICK_RATE)
    orb.flight_left -= step
    if step and in_sight(ground, orb.at, ahead(orb.at, orb.heading, step + WALL_GAP)):
        orb.at = ahead(orb.at, orb.heading, step)
    else:
        orb.state = "resting"


def _follow(tick: Tick, orb: Orb, bearer: Vec) -> None:
    """Go back to the bearer through anything, so that the orb cannot be lost."""
    step = tick.rules.orb.speed * RETURN_HASTE / TICK_RATE
    if orb.state == "carried" or distance(orb.at, bearer) <= step:
        orb.state, orb.at = "carried", bearer
    else:
        orb.at = ahead(orb.at, toward(orb.at, bearer) or orb.heading, step)
