"""The map on which a player picks a cleared room for the party to go back to."""

import math

from components.level import centre
from components.scene import Room, Scene
from game.content.words import say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK
from game.screens.pause.map_panel import draw_map_panel
from game.screens.run_in_play import RunInPlay
from game.screens.ui.chrome import caption, heading
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Screen, Window

PANEL = Box(44, 124, 1192, 520)
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def destinations(scene: Scene) -> list[Room]:
    """The rooms that the party can travel to, apart from the one that it is in."""
    knights = [(actor.x, actor.y) for actor in scene.actors if actor.role == "knight"]
    return [
        room
        for room in scene.rooms
        if room.can_travel_to and not all(Box(*room.area).holds(*at) for at in knights)
    ]


class Travel(Screen):
    """Opens over the pause menu, and closes both when a room is chosen. `player` sends the Command."""

    def __init__(self, window: Window, run: RunInPlay, player: Device) -> None:
        super().__init__(window)
        self._run, scene = run, run.scene
        self._scene, self._player, self._rooms = scene, player, destinations(scene)
        self.chosen = min(self._rooms, key=lambda room: math.dist(centre(room.area), scene.view[:2]))

    def hints(self) -> list[Hint]:
        return [self.hint("down", "choose"), self.hint("accept", "travel"), self.hint("back", "back")]

    def update(self, seconds: float) -> None:
        # A network game goes on under this screen, and someone else may start a fight or take the stairs.
        scene = self._run.scene
        if scene.terrain is not self._scene.terrain or not destinations(scene):
            self.window.pop()

    def on_press(self, press: Press) -> None:
        if press.menu in DIRECTIONS:
            self._choose(self._next_room(*DIRECTIONS[press.menu]))
        elif press.menu == "accept":
            self._go()
        elif press.menu == "back":
            self.go_back()

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        self._choose(self._room_at(x, y) or self.chosen)

    def on_click(self, x: float, y: float) -> None:
        if room := self._room_at(x, y):
            self.chosen = room
            self._go()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(INK, alpha=0.7)
        heading(canvas, say("travel.title"), y=54)
        caption(canvas, say("travel.note"), 102)
        draw_map_panel(canvas, self.window.renderer, PANEL)
        for room in self._rooms:
            canvas.rect(*self._box(room), CREAM, 4, 1.5, 0.6)
        canvas.rect(*self._box(self.chosen), GOLD, 4, alpha=0.25 + 0.1 * math.sin(self.window.seconds * 5))
        canvas.rect(*self._box(self.chosen).inset(-3), GOLD, 6, 4)

    def _box(self, room: Room) -> Box:
        return Box(*self.window.renderer.place_on_map(room.area))

    def _room_at(self, x: float, y: float) -> Room | None:
        return next((room for room in self._rooms if self._box(room).holds(x, y)), None)

    def _next_room(self, dx: int, dy: int) -> Room:
        """The next room along an axis, wrapping round at the end, so that none can be out of reach."""
        in_order = sorted(self._rooms, key=lambda room: centre(room.area)[:: 1 if dx else -1])
        return in_order[(in_order.index(self.chosen) + dx + dy) % len(in_order)]

    def _choose(self, room: Room) -> None:
        if room != self.chosen:
            self.chosen = room
            self.window.audio.play("menu_move")

    def _go(self) -> None:
        self.window.audio.play("stairs")
        self.window.pop()
        self.window.pop()
        self._player.travel = self._scene.rooms.index(self.chosen) + 1
