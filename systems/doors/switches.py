"""Turns switches on and off: plates, levers and the orb's receptacles."""

from components import Dead, MapObject, PlayerControlled, Switch, Transform
from components.board import SwitchStates
from components.events import Events, Switched, Used
from components.fixtures import Orb
from components.units import NEVER, Vec, ticks
from systems.bodies.lookups import living_knights
from systems.physics.geometry import distance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class SwitchSystem(System):
    """Turn switches on and off, and publish them by name for the fixtures that link to them."""

    reads = (Transform, MapObject, Orb, PlayerControlled, Dead, Used)
    writes = (Switch, SwitchStates)
    appends = (Switched,)

    def process(self, tick: Tick) -> None:
        switches = query(Switch, Transform, MapObject)
        if not switches:
            return
        used = [event.body for event in tick[Events].of(Used)]
        # For each kind of switch, the positions of the things that can press it.
        pressers: dict[str, list[Vec]] = {
            "weight": [at for _, _, at in living_knights()],
            "orb": [orb.at for _, (orb,) in query(Orb) if orb.state == "resting"],
            "use": [],
        }
        for entity, (switch, transform, placed) in switches:
            at = transform.x, transform.y
            if switch.works_by == "use" and entity in used and not switch.holds:
                switch.until = tick.now - 1 if switch.on else NEVER  # A lever toggles.
            elif (switch.works_by == "use" and entity in used) or any(
                distance(at, presser) <= switch.radius for presser in pressers[switch.works_by]
            ):
                switch.until = tick.now + ticks(switch.holds)
            if switch.on != (tick.now <= switch.until):
                switch.on = tick[SwitchStates][placed.name] = not switch.on
                tick[Events].append(Switched(at=at, body=entity, on=switch.on))
