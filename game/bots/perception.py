"""All that a bot may know: its own knight now, what was on screen a moment ago, and what it remembers."""

from collections import deque
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from components.hud import Hud, SeatView
from components.scene import Actor, HazardView, Room, Scene, Shots, Telegraph, View
from game.bots.ground_map import GroundMap
from game.bots.memory import MapMemory, edges

VELOCITY_TICKS = 4
"""Ticks between the two Scenes that a body's velocity is judged from."""


class SeenEnemy(NamedTuple):
    """An enemy, at the position that it would have by now if it kept its velocity."""

    distance: float
    x: float
    y: float
    vx: float
    """Tiles a tick, as is vy."""
    vy: float
    actor: Actor


@dataclass(slots=True, kw_only=True)
class Observation:
    """What one decision is made from."""

    tick: int
    me: Actor
    """The bot's knight as it is now, as is `seat`."""
    seat: SeatView
    age: int
    """How many ticks old the Scene is that all of the fields below come from."""
    hud: Hud
    seats: tuple[SeatView, ...]
    ground_map: GroundMap
    rooms: list[Room]
    """The rooms of which the bot has seen a part."""
    view: View
    shots: Shots
    """Every shot. There are many, so `threats` drops those outside `view` as it reads them."""
    telegraphs: list[Telegraph]
    hazards: list[HazardView] = field(default_factory=list)
    """The beams, landing marks and ground hazards that are in view."""
    enemies: list[SeenEnemy]
    """The enemies in view, nearest first. In versus, the other team's knights are among them."""
    knights: list[Actor]
    """The knights of the bot's own team."""
    things: list[Actor]
    """Pickups, props and the orb in view."""

    @property
    def room(self) -> Room | None:
        """The room that the party is in, or was in last."""
        return next((room for room in self.rooms if room.name == self.hud.zone), None)


class Perception:
    """Delays Scenes by a reaction time, and hides from the bot whatever is not on screen."""

    def __init__(self, seat: int, delay: int) -> None:
        self._seat = seat
        self._delay = delay
        self._scenes: deque[Scene] = deque(maxlen=delay + VELOCITY_TICKS + 1)
        self._memories: dict[str, MapMemory] = {}

    def add_scene(self, scene: Scene) -> None:
        """Queue this tick's Scene, and drop those of another board."""
        if self._scenes and self._scenes[-1].terrain is not scene.terrain:
            self._scenes.clear()
        self._scenes.append(scene)

    def observation(self) -> Observation | None:
        """What the bot knows now. None while it has no knight, or until its reaction time has passed."""
        if len(self._scenes) <= self._delay:
            return None
        now, late = self._scenes[-1], self._scenes[-1 - self._delay]
        if late.terrain.key not in self._memories:
            self._memories[late.terrain.key] = MapMemory(late.terrain)
        memory = self._memories[late.terrain.key]
        memory.add_scene(late)
        seat = next((seat for seat in now.seats if seat.seat == self._seat), None)
        me = seat and next((actor for actor in now.actors if actor.id == seat.body), None)
        if not seat or not me:
            return None
        left, top, right, bottom = edges(late.view)
        shown = _shown(late, memory)
        return Observation(
            tick=now.tick,
            me=me,
            seat=seat,
            age=now.tick - late.tick,
            hud=late.hud,
            seats=late.seats,
            ground_map=memory.ground_map,
            rooms=memory.rooms,
            view=late.view,
            shots=late.shots,
            telegraphs=[
                each for each in late.telegraphs if left <= each.x <= right and top <= each.y <= bottom
            ],
            hazards=[each for each in late.hazards if left <= each.x <= right and top <= each.y <= bottom],
            enemies=self._enemies(me, late, shown, memory),
            knights=[actor for actor in shown if actor.role == "knight" and actor.team == me.team],
            things=[actor for actor in shown if actor.role not in ("knight", "enemy")],
        )

    def _enemies(self, me: Actor, late: Scene, shown: list[Actor], memory: MapMemory) -> list[SeenEnemy]:
        earlier = self._scenes[0]
        age, span = self._scenes[-1].tick - late.tick, max(1, late.tick - earlier.tick)
        before = {actor.id: actor for actor in _shown(earlier, memory)}
        enemies = []
        for actor in shown:
            if actor.role == "enemy" or (actor.role in ("knight", "ally") and actor.team != me.team):
                was = before.get(actor.id, actor)
                vx, vy = (actor.x - was.x) / span, (actor.y - was.y) / span
                x, y = actor.x + vx * age, actor.y + vy * age
                dx, dy = x - me.x, y - me.y
                enemies.append(SeenEnemy(sqrt(dx * dx + dy * dy), x, y, vx, vy, actor))
        return sorted(enemies, key=lambda enemy: enemy.distance)


def _shown(scene: Scene, memory: MapMemory) -> list[Actor]:
    left, top, right, bottom = edges(scene.view)
    actors = [actor for actor in scene.actors if left <= actor.x <= right and top <= actor.y <= bottom]
    return [actor for actor in actors if memory.has_seen(actor.x, actor.y)] if scene.terrain.fog else actors
