"""All that a bot may know: its own knight now, and what was on screen a moment ago."""

from collections import deque
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from components.scene import Actor, Scene, SeatView, View

GLANCE = 4
"""Ticks between the two Scenes that a body's velocity is judged from."""


class Foe(NamedTuple):
    """An enemy, where it should be by now if it has kept going."""

    distance: float
    x: float
    y: float
    vx: float
    """Tiles a tick, as is vy."""
    vy: float
    actor: Actor


@dataclass(slots=True, kw_only=True)
class Sight:
    """What one decision is made from."""

    tick: int
    me: Actor
    """The bot's knight as it is now, as is `seat`."""
    seat: SeatView
    late: Scene
    """The Scene that has had time to sink in. Of it, only the HUD, the map and what is in view count."""
    age: int
    """Ticks since then."""
    foes: list[Foe]
    """Those in view, nearest first."""
    knights: list[Actor]
    things: list[Actor]
    """Pickups, props and the orb in view."""


class Senses:
    """Holds Scenes back for a reaction time."""

    def __init__(self, seat: int, delay: int) -> None:
        self._seat = seat
        self._delay = delay
        self._scenes: deque[Scene] = deque(maxlen=delay + GLANCE + 1)

    def take_in(self, scene: Scene) -> None:
        """Queue this tick's Scene. What was seen on another board no longer helps."""
        if self._scenes and self._scenes[-1].terrain is not scene.terrain:
            self._scenes.clear()
        self._scenes.append(scene)

    def look(self) -> Sight | None:
        """None while the seat has no body, or nothing has sunk in yet."""
        now = self._scenes[-1]
        seat = next((seat for seat in now.seats if seat.seat == self._seat), None)
        if seat is None or len(self._scenes) <= self._delay:
            return None
        me = next((actor for actor in now.actors if actor.id == seat.body), None)
        if me is None:
            return None
        late, earlier = self._scenes[-1 - self._delay], self._scenes[0]
        age, span = now.tick - late.tick, max(1, late.tick - earlier.tick)
        before = {actor.id: actor for actor in earlier.actors}
        sight = Sight(tick=now.tick, me=me, seat=seat, late=late, age=age, foes=[], knights=[], things=[])
        left, top, right, bottom = edges(late.view)
        for actor in late.actors:
            if actor.role == "knight":
                sight.knights.append(actor)
            elif not (left <= actor.x <= right and top <= actor.y <= bottom):
                continue
            elif actor.role == "enemy":
                was = before.get(actor.id, actor)
                vx, vy = (actor.x - was.x) / span, (actor.y - was.y) / span
                x, y = actor.x + vx * age, actor.y + vy * age
                dx, dy = x - me.x, y - me.y
                sight.foes.append(Foe(sqrt(dx * dx + dy * dy), x, y, vx, vy, actor))
            else:
                sight.things.append(actor)
        sight.foes.sort(key=lambda foe: foe.distance)
        return sight


def edges(view: View) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    return (
        view.x - view.width / 2,
        view.y - view.height / 2,
        view.x + view.width / 2,
        view.y + view.height / 2,
    )
