"""Throws, recalls and moves the orb, the party's portable light."""

import esper

from components import Dead, Intent, Pickup, PlayerControlled, Switch, Transform
from components.board import Ground
from components.events import Events, OrbRecalled, OrbThrown, Refused, Used
from components.fixtures import Orb
from components.units import TICK_RATE, Vec
from systems.bodies.lookups import living_knights
from systems.physics.geometry import ahead, distance, toward
from systems.physics.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

RETURN_SPEED_SCALE = 1.6
STOP_DISTANCE = 0.2
"""How far from a wall a thrown orb stops, in tiles."""


class OrbSystem(System):
    """Throw or recall the orb when the use button is pressed with nothing else to use, and move it."""

    reads = (Switch, Transform, PlayerControlled, Dead, Pickup, Intent, Ground, Refused, Used)
    writes = (Orb,)
    appends = (OrbThrown, OrbRecalled)

    def process(self, tick: Tick) -> None:
        for _, (orb,) in query(Orb):
            _update(tick, orb)


def _update(tick: Tick, orb: Orb) -> None:
    knights = {seat: (entity, at) for entity, seat, at in living_knights()}
    for seat, (knight, _) in knights.items():
        if esper.component_for_entity(knight, Intent).use and not _used_something(tick, seat):
            _throw_or_recall(tick, orb, seat, knight)
            break
    if orb.state == "thrown":
        _fly(tick, orb)
    elif orb.state != "resting" and knights:
        if orb.bearer not in knights:
            orb.state, orb.bearer = "returning", min(knights)
        _follow(tick, orb, knights[orb.bearer][1])


def _used_something(tick: Tick, seat: int) -> bool:
    """Whether a seat's press went to a shrine, a lever or the like, even if that refused."""
    refusals = [event for event in tick[Events].of(Refused) if not esper.has_component(event.body, Pickup)]
    return any(event.seat == seat for event in (*tick[Events].of(Used), *refusals))


def _throw_or_recall(tick: Tick, orb: Orb, seat: int, knight: int) -> None:
    if (orb.state, orb.bearer) == ("carried", seat):
        orb.state, orb.flight_left = "thrown", tick.rules.orb.range
        orb.heading = esper.component_for_entity(knight, Transform).aim
        if esper.component_for_entity(knight, Intent).auto_aim:
            orb.heading = _toward_receptacle(tick, orb) or orb.heading
        tick[Events].append(OrbThrown(at=orb.at, seat=seat))
    elif (orb.state, orb.bearer) != ("returning", seat):
        orb.state, orb.bearer = "returning", seat
        tick[Events].append(OrbRecalled(at=orb.at, seat=seat))


def _toward_receptacle(tick: Tick, orb: Orb) -> Vec | None:
    """The way to a receptacle that a throw would reach. Of several, the one most nearly ahead."""
    ways = [
        way
        for _, (switch, socket) in query(Switch, Transform)
        if switch.works_by == "orb"
        and distance(orb.at, at := (socket.x, socket.y)) <= tick.rules.orb.range + switch.radius
        and in_sight(tick[Ground], orb.at, at)
        and (way := toward(orb.at, at))
    ]
    return max(ways, key=lambda way: way[0] * orb.heading[0] + way[1] * orb.heading[1], default=None)


def _fly(tick: Tick, orb: Orb) -> None:
    """Fly over water and rubble until a receptacle, a wall or the end of the throw."""
    ground = tick[Ground]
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
    if step and in_sight(ground, orb.at, ahead(orb.at, orb.heading, step + STOP_DISTANCE)):
        orb.at = ahead(orb.at, orb.heading, step)
    else:
        orb.state = "resting"


def _follow(tick: Tick, orb: Orb, bearer: Vec) -> None:
    """Go back to the bearer through anything, so that the orb cannot be lost."""
    step = tick.rules.orb.speed * RETURN_SPEED_SCALE / TICK_RATE
    if orb.state == "carried" or distance(orb.at, bearer) <= step:
        orb.state, orb.at = "carried", bearer
    else:
        orb.at = ahead(orb.at, toward(orb.at, bearer) or orb.heading, step)
