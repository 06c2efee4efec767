"""A window that behaves the same on every desktop. It knows nothing of the game.

Drawing is always in pixels. The rest is in pixels or in points, of which a screen scaled to 200% has half
as many:

             the mouse, `get_size`, `set_size`    monitors, `get_location`
    Windows  points                               pixels
    macOS    points                               points
    X11      pixels                               pixels
"""

import sys
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Screen as Monitor

from game.render.canvas import HEIGHT, WIDTH
from game.screens.desktop.frame_loop import FrameLoop
from game.screens.desktop.monitors import MIN_SIZE, DesktopRect, Size, fitted_size, frame_rate, monitor_under
from game.screens.desktop.shutdown import watch_for_shutdown

FRAME_EVENTS = ("on_update", "on_draw")
SETTLE_SECONDS = 0.4
"""A window that has been still for this long is no longer being dragged."""


class DesktopWindow(arcade.Window):
    """Fits its monitor, draws at that monitor's rate, and loses no error that a handler raises."""

    def __init__(self, title: str, *, vsync: bool) -> None:
        self.loop = FrameLoop(self)
        self.minimised = False
        self._monitor = monitor = pyglet.display.get_display().get_default_screen()
        self._refresh_rate = _refresh_rate(monitor)
        self._still_seconds: float | None = 0.0
        """Seconds since the window last moved, or None once its monitor has been checked."""
        if sys.platform == "linux":
            # In arcade's own mode, pyglet mixes pixels with points in the position of a dragged mouse.
            pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]
        scale = _desktop_scale(monitor.get_scale())
        self._windowed = _fit((WIDTH * scale, HEIGHT * scale), monitor, scale)
        """Its size when it is not full screen."""
        super().__init__(
            *self._windowed, title, resizable=True, antialiasing=False, enable_polling=False, vsync=vsync
        )
        self.set_minimum_size(*MIN_SIZE)
        if sys.platform == "win32":  # Windows staggers new windows, even off the edge of the screen.
            self._centre_on(monitor)

    @property
    def frame_seconds(self) -> float:
        """The time between frames."""
        return 1 / frame_rate(self._refresh_rate, vsync=self.vsync, minimised=self.minimised)

    def run(self, view: arcade.View | None = None) -> None:
        """Run frames until `loop.exit()`."""
        pyglet.app.event_loop = self.loop
        watch_for_shutdown(self, lambda: self.dispatch_event("on_shutdown"), self.loop.exit)
        # As pyglet's own loop does: handle each event as it comes, beginning with those of the opening.
        self._enable_event_queue = False
        self.dispatch_events()
        self.loop.run()

    def run_frame(self, seconds: float) -> None:
        """Update the game, and draw it unless the window is hidden or minimised."""
        self.follow_monitor(seconds)
        self.dispatch_event("on_update", seconds)
        if not self.minimised:
            self.draw(seconds)

    def follow_monitor(self, seconds: float) -> None:
        """Once a move has ended, take the rate of the monitor now under the window, and fit that monitor."""
        if self._still_seconds is None or self.minimised:
            return
        self._still_seconds += seconds
        if self._still_seconds < SETTLE_SECONDS:
            return
        self._still_seconds = None
        before, monitor = self._monitor, self.find_monitor()
        self._monitor, self._refresh_rate = monitor, _refresh_rate(monitor)
        area = self._area()
        too_large = area.width > monitor.width or area.height > monitor.height
        if too_large and _area_of(monitor) != _area_of(before) and not self.fullscreen:
            self.set_size(*_fit((area.width, area.height), monitor, _desktop_scale(self.scale)))
            self._centre_on(monitor)

    def find_monitor(self) -> Monitor:
        """The one that shows most of the window."""
        monitors: list[Monitor] = self.display.get_screens() or [self._monitor]
        return monitors[monitor_under(self._area(), [_area_of(monitor) for monitor in monitors])]

    def set_full_screen(self, full_screen: bool) -> None:
        """Fill the monitor that the window is on, or go back to the size that it had."""
        if not self.fullscreen:
            self._windowed = self.get_size()
        self.set_fullscreen(full_screen, self.find_monitor() if full_screen else None)

    def get_requested_size(self) -> Size:
        """pyglet makes the window this size, at the start and on leaving full screen."""
        return self._windowed

    def get_pixel_ratio(self) -> float:
        """arcade multiplies viewports by this. The renderer's are in pixels already."""
        return 1.0

    def set_update_rate(self, rate: float) -> None:
        """Do nothing. arcade would schedule its own frames here, and `FrameLoop` does that instead."""

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":  # There pyglet turns it off again, unless the window is full screen.
            self.context.set_vsync(vsync)

    def set_exclusive_mouse(self, exclusive: bool = True) -> None:
        super().set_exclusive_mouse(exclusive)
        if sys.platform == "darwin":
            # pyglet would take the pointer back with the focus, even if a menu had opened meanwhile.
            self._delegate.did_pause_exclusive_mouse = False
            if exclusive:
                # On a second monitor pyglet parks it outside the window, where a click would go elsewhere.
                self.set_mouse_position(*_middle_on_macos(self._nswindow.frame()), absolute=True)
                self._mouse_in_window = True  # Or pyglet drops every movement.

    def _update_exclusivity(self) -> None:
        """In full screen on X11, pyglet would throw a released pointer into a corner and keep hold of it."""
        x11: Any = self
        full_screen = x11._fullscreen
        x11._fullscreen = full_screen and not x11._applied_mouse_exclusive
        super()._update_exclusivity()
        x11._fullscreen = full_screen

    def on_resize(self, width: int, height: int) -> None:
        super().on_resize(width, height)
        if getattr(self, "_applied_mouse_exclusive", False):
            # On X11 pyglet would go on moving a held pointer back to the middle of the old size.
            self.set_exclusive_mouse(False)
            self.set_exclusive_mouse(True)

    def dispatch_event(self, *args: Any) -> None:
        """Windows and macOS call handlers through ctypes, which would print an error and carry on."""
        try:
            super().dispatch_event(*args)
        except Exception as error:
            if args[0] in FRAME_EVENTS:
                raise
            self.loop.fail(error)

    def on_shutdown(self) -> None:
        """The system will end the program as soon as this returns."""

    def on_move(self, x: int, y: int) -> None:
        self._still_seconds = 0.0

    def on_hide(self) -> None:
        self.minimised = True

    def on_show(self) -> None:
        self.minimised = False

    def _area(self) -> DesktopRect:
        size = self.get_size() if sys.platform == "darwin" else self.get_framebuffer_size()
        return DesktopRect(*self.get_location(), *size)

    def _centre_on(self, monitor: Monitor) -> None:
        area = self._area()
        self.set_location(
            monitor.x + round((monitor.width - area.width) / 2),
            monitor.y + round((monitor.height - area.height) / 2),
        )


DesktopWindow.register_event_type("on_shutdown")


def _middle_on_macos(frame: Any) -> tuple[float, float]:
    """Cocoa measures a window up from the main monitor's bottom, and Quartz the pointer down from its top."""
    from pyglet.libs.darwin.cocoapy import quartz

    top = quartz.CGDisplayBounds(quartz.CGMainDisplayID()).size.height
    return frame.origin.x + frame.size.width / 2, top - frame.origin.y - frame.size.height / 2


def _desktop_scale(pixels_per_point: float) -> float:
    """How many of the desktop's units make one point."""
    return 1.0 if sys.platform == "darwin" else pixels_per_point


def _fit(wanted: tuple[float, float], monitor: Monitor, scale: float) -> Size:
    """Convert a size in the desktop's units to one for `set_size`, shrunk to fit the monitor."""
    width, height = fitted_size(wanted, (monitor.width, monitor.height), scale)
    unit = scale if sys.platform == "win32" else 1
    return round(width / unit), round(height / unit)


def _area_of(monitor: Monitor) -> DesktopRect:
    return DesktopRect(monitor.x, monitor.y, monitor.width, monitor.height)


def _refresh_rate(monitor: Monitor) -> float:
    mode = monitor.get_mode()
    return (mode and mode.rate) or 0.0
