"""Watch a replay."""

import math
from contextlib import ExitStack
from dataclasses import replace

from components.units import MAX_SEATS, TICK_RATE
from game.content.words import say
from game.devices.commands import aiming_stick
from game.devices.device import Device, Press
from game.devices.labels import play_labels
from game.errors import BadInputError
from game.play.clock import TickClock
from game.render import Canvas
from game.render.first_person.eye import Eye
from game.replay.carried import carried_library
from game.replay.playback import Playback
from game.replay.track import Track
from game.screens.first_person.viewpoint import Viewpoint
from game.screens.free_camera import WHEEL_ZOOMS, FreeCamera
from game.screens.replay.control_bar import ControlBar
from game.screens.replay.controls import ARROWS, BUTTONS, DIRECTIONS, MENU, ZOOM_KEYS, Control, legends
from game.screens.ui import chrome
from game.screens.ui.screen import Screen, Window

SKIP_TICKS = 5 * TICK_RATE
LINGER_TICKS = 2 * TICK_RATE
"""How long effects keep animating after the last frame."""
IDLE_SECONDS = 4.0
"""The controls are hidden after this long with no input."""
MAX_AUDIBLE_SPEED = 2.0
ZOOM_PER_SECOND = 2.5
HOLD_SECONDS = 0.35
"""A step key that is held this long keeps stepping."""


class ReplayScreen(Screen):
    """Shows a replay's recorded Scenes, without simulating. Raises `BadInputError` if it is damaged."""

    has_backdrop = True
    max_hud_size = 1.0  # At any larger size the control bar would not fit between the HUD's corners.

    def __init__(
        self, window: Window, track: Track, frame: int | None = None, seat: int | None = None
    ) -> None:
        """If a frame is given, start paused on it. If a seat is, look through its eyes."""
        super().__init__(window)
        self.playback = Playback(track)
        self.playback.paused = frame is not None
        self.playback.seek(frame or 0)
        self.control_bar = ControlBar(self.playback)
        self._camera = FreeCamera(window)
        self.seat = seat
        self._viewpoint = Viewpoint(window)
        self._clock = TickClock()
        self._idle = self._stepping = 0.0
        self._lingered = 0
        self._scrubbing = False
        self._carried_assets = ExitStack()
        if track.header.files or self.session.library.mods:
            window.reload_assets(self._carried_assets.enter_context(carried_library(track)))
            self._carried_assets.callback(window.reload_assets)

    @property
    def shows_pointer(self) -> bool:
        return self._idle < IDLE_SECONDS

    def on_show(self) -> None:
        renderer = self.window.renderer
        renderer.crosshair = None
        labels = play_labels(self.window.devices.latest, self.session.options)
        renderer.buttons = dict.fromkeys(range(MAX_SEATS), labels)
        renderer.jump(self.playback.scene)

    def on_close(self) -> None:
        self._camera.follow()
        self._viewpoint.close()
        self.window.audio.set_paused(False)
        self.window.audio.play_music(None)
        self._carried_assets.close()

    def update(self, seconds: float) -> None:
        playback = self.playback
        self._idle = 0.0 if playback.ended else self._idle + seconds
        self._steer_camera(seconds)
        self._repeat_steps(seconds)
        self._scrubbing &= "MOUSE_LEFT" in self.window.devices.keyboard.held
        self.window.audio.set_paused(playback.paused)
        if not (playback.paused or self._scrubbing):
            for _ in range(self._clock.advance(seconds, playback.speed)):
                self._advance()

    def update_backdrop(self, seconds: float) -> None:
        playback = self.playback
        eye = None if self.seat is None or self._camera.is_free else Eye(seat=self.seat)
        self._viewpoint.update(playback.scene, eye, seconds, playback.speed)

    def draw_backdrop(self) -> None:
        still = self.playback.paused or self._scrubbing or self._lingered >= LINGER_TICKS
        self.window.renderer.draw(1.0 if still else self._clock.blend)

    def draw_with_hud(self, canvas: Canvas) -> None:
        if self.playback.ended and self.playback.scene.result is None:
            chrome.placed_heading(canvas, say("replay.unfinished"), y=200, size=32)
        if self._idle < IDLE_SECONDS:
            self.control_bar.place(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._idle < IDLE_SECONDS:
            device, options = self.window.devices.latest, self.session.options
            rows = legends(device, options, self.playback, self._camera.is_free)
            self.control_bar.draw(canvas, rows)

    def on_press(self, press: Press) -> None:
        self._idle = 0.0
        if press.control in WHEEL_ZOOMS:
            self._camera.zoom(WHEEL_ZOOMS[press.control])
        elif press.control in ("HOME", "END"):
            self._seek(0 if press.control == "HOME" else self.playback.last)
        elif press.control in BUTTONS:
            self._do(BUTTONS[press.control])
        elif press.menu in DIRECTIONS:
            if press.device.held & ARROWS:  # Otherwise it is a stick or a movement key, which pans.
                self._do(DIRECTIONS[press.menu])
        elif press.menu in MENU:
            self._do(MENU[press.menu])
        elif press.action == "pause":
            self._do("pause")

    def on_click(self, x: float, y: float) -> None:
        self._camera.drag_anchor = None
        if control := self.control_bar.button_at(x, y):
            self._do(control)
        elif self.control_bar.timeline.holds(x, y):
            self._scrubbing = True
            self._seek(self.control_bar.frame_at(x))
        elif not self.control_bar.box.holds(x, y):
            self._camera.drag_anchor = (x, y)

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        self._idle = 0.0
        self.control_bar.pointer = (x, y)
        if not dragging:
            self._camera.drag_anchor = None
        elif self._scrubbing:
            if (frame := self.control_bar.frame_at(x)) != self.playback.frame:
                self._seek(frame)
        else:
            self._camera.drag(x, y, self.playback.scene.terrain)

    def _do(self, control: Control) -> None:
        playback = self.playback
        match control:
            case "pause" if playback.ended:
                playback.paused = False
                self._seek(0)
            case "pause":
                playback.paused = not playback.paused
            case "step":
                playback.paused = True
                self._advance()
            case "step_back":
                playback.paused = True
                self._seek(playback.frame - 1)
            case "rewind" | "skip":
                self._seek(playback.frame + (SKIP_TICKS if control == "skip" else -SKIP_TICKS))
            case "previous_mark":
                self._seek(playback.previous_mark())
            case "next_mark":
                self._seek(playback.next_mark())
            case "slower" | "faster":
                playback.change_speed(1 if control == "faster" else -1)
            case "camera":
                self._camera.toggle()
            case "view":
                self._camera.follow()
                seats = [view.seat for view in playback.scene.seats]
                self.seat = min(
                    (each for each in seats if self.seat is None or each > self.seat), default=None
                )
            case "close":
                self.window.pop()

    def _advance(self) -> None:
        playback = self.playback
        if playback.ended:
            if self._lingered < LINGER_TICKS:
                self._lingered += 1
                self.window.renderer.observe(playback.scene)
        elif self._load(playback.frame + 1):
            self.window.renderer.observe(playback.scene)
            heard = playback.speed <= MAX_AUDIBLE_SPEED
            self.window.audio.hear(playback.scene if heard else replace(playback.scene, events=()))

    def _seek(self, frame: int) -> None:
        to_end = frame >= self.playback.last > 0
        if self._load(self.playback.last - 1 if to_end else frame):
            self._lingered = 0
            self.window.renderer.jump(self.playback.scene)
            if to_end:
                self._advance()  # The last tick is played, so that its banner shows.

    def _load(self, frame: int) -> bool:
        try:
            self.playback.seek(frame)
        except BadInputError as error:
            self.playback.paused = True
            self.window.notices.post(str(error))
            return False
        return True

    def _repeat_steps(self, seconds: float) -> None:
        held = {BUTTONS.get(control) for device in self.window.devices.all for control in device.held}
        control: Control | None = "step" if "step" in held else "step_back" if "step_back" in held else None
        self._stepping = self._stepping + seconds if control else 0.0
        if control and self._stepping > HOLD_SECONDS:
            self._stepping = HOLD_SECONDS - 3 / TICK_RATE
            self._do(control)

    def _steer_camera(self, seconds: float) -> None:
        self._camera.steer(seconds, self.playback.scene.terrain, ignoring=ARROWS)
        for device in self.window.devices.all:
            if closer := self._zoom_held(device):
                self._camera.zoom(math.pow(ZOOM_PER_SECOND, closer * seconds))

    def _zoom_held(self, device: Device) -> float:
        """Positive to move closer."""
        _, down = aiming_stick(device, self.session.options)
        return -down or sum(ZOOM_KEYS.get(control, 0) for control in device.held)
