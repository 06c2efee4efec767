"""Plates, levers and receptacles."""

from components import Dead, Pilot, Placed, Switch, Transform
from components.board import Orb, Signals
from components.events import Switched, Used
from components.units import NEVER, Vec, ticks
from systems.support.bodies import living_knights
from systems.support.geometry import distance
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class SwitchSystem(System):
    """Turn switches on and off, and publish them by name for the fixtures that link to them."""

    reads = (Transform, Pilot, Dead, Orb, Placed, Used)
    writes = (Switch, Signals)
    appends = (Switched,)

    def process(self, tick: Tick) -> None:
        switches = query(Switch, Transform, Placed)
        if not switches:
            return
        used = [event.body for event in tick.events if isinstance(event, Used)]
        weights: dict[str, list[Vec]] = {
            "weight": [at for _, _, at in living_knights()],
            "orb": [tick.board.orb.at] if tick.board.orb.state == "resting" else [],
            "use": [],
        }
        for entity, (switch, transform, placed) in switches:
            at = transform.x, transform.y
            if switch.works_by == "use" and entity in used and not switch.holds:
                switch.until = tick.now - 1 if switch.on else NEVER
            elif (switch.works_by == "use" and entity in used) or any(
                distance(at, weight) <= switch.radius for weight in weights[switch.works_by]
            ):
                switch.until = tick.now + ticks(switch.holds)
            if switch.on != (tick.now <= switch.until):
                switch.on = tick.board.signals[placed.name] = not switch.on
                tick.events.append(Switched(at=at, body=entity, on=switch.on))
