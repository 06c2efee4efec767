"""All that a bot may know: its own knight now, what was on screen a moment ago, and what it remembers."""

from collections import deque
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from components.scene import Actor, Hud, Room, Scene, SeatView, Shots, Telegraph, View
from game.bots.chart import Chart
from game.bots.survey import Survey, edges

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
    age: int
    """Ticks since the Scene that has had time to sink in, which all the rest is from."""
    hud: Hud
    seats: tuple[SeatView, ...]
    chart: Chart
    rooms: list[Room]
    """Those of which it has seen a part."""
    view: View
    shots: Shots
    """Only those in `view` count. They are many, so `threats` sifts them as it reads them."""
    telegraphs: list[Telegraph]
    foes: list[Foe]
    """Those in view, nearest first."""
    knights: list[Actor]
    things: list[Actor]
    """Pickups, props and the orb in view."""

    @property
    def room(self) -> Room | None:
        """The room that the party is in, or was in last."""
        return next((room for room in self.rooms if room.name == self.hud.zone), None)


class Senses:
    """Holds Scenes back for a reaction time, and keeps from the bot whatever is not on screen."""

    def __init__(self, seat: int, delay: int) -> None:
        self._seat = seat
        self._delay = delay
        self._scenes: deque[Scene] = deque(maxlen=delay + GLANCE + 1)
        self._surveys: dict[str, Survey] = {}

    def take_in(self, scene: Scene) -> None:
        """Queue this tick's Scene. What was seen on another board no longer helps."""
        if self._scenes and self._scenes[-1].terrain is not scene.terrain:
            self._scenes.clear()
        self._scenes.append(scene)

    def look(self) -> Sight | None:
        """None while the seat has no body, or nothing has sunk in yet."""
        if len(self._scenes) <= self._delay:
            return None
        now, late = self._scenes[-1], self._scenes[-1 - self._delay]
        if late.terrain.key not in self._surveys:
            self._surveys[late.terrain.key] = Survey(late.terrain)
        survey = self._surveys[late.terrain.key]
        survey.take_in(late)
        seat = next((seat for seat in now.seats if seat.seat == self._seat), None)
        me = seat and next((actor for actor in now.actors if actor.id == seat.body), None)
        if not seat or not me:
            return None
        left, top, right, bottom = edges(late.view)
        shown = _shown(late, survey)
        return Sight(
            tick=now.tick,
            me=me,
            seat=seat,
            age=now.tick - late.tick,
            hud=late.hud,
            seats=late.seats,
            chart=survey.chart,
            rooms=survey.rooms,
            view=late.view,
            shots=late.shots,
            telegraphs=[
                each for each in late.telegraphs if left <= each.x <= right and top <= each.y <= bottom
            ],
            foes=self._foes(me, late, shown, survey),
            knights=[actor for actor in shown if actor.role == "knight"],
            things=[actor for actor in shown if actor.role not in ("knight", "enemy")],
        )

    def _foes(self, me: Actor, late: Scene, shown: list[Actor], survey: Survey) -> list[Foe]:
        earlier = self._scenes[0]
        age, span = self._scenes[-1].tick - late.tick, max(1, late.tick - earlier.tick)
        before = {actor.id: actor for actor in _shown(earlier, survey)}
        foes = []
        for actor in shown:
            if actor.role == "enemy":
                was = before.get(actor.id, actor)
                vx, vy = (actor.x - was.x) / span, (actor.y - was.y) / span
                x, y = actor.x + vx * age, actor.y + vy * age
                dx, dy = x - me.x, y - me.y
                foes.append(Foe(sqrt(dx * dx + dy * dy), x, y, vx, vy, actor))
        return sorted(foes, key=lambda foe: foe.distance)


def _shown(scene: Scene, survey: Survey) -> list[Actor]:
    left, top, right, bottom = edges(scene.view)
    actors = [actor for actor in scene.actors if left <= actor.x <= right and top <= actor.y <= bottom]
    return [actor for actor in actors if survey.has_seen(actor.x, actor.y)] if scene.terrain.fog else actors
