"""The main loop: wait until a frame is due, handle every waiting event, and run the frame."""

import sys
import time
from typing import Protocol

import pyglet
from pyglet.app.base import EventLoop, PlatformEventLoop

MAX_EVENT_STEPS = 2000
"""The most events handled in a frame, so that a device that never stops cannot freeze the picture."""


class FrameTarget(Protocol):
    """What the loop needs of a window."""

    @property
    def frame_seconds(self) -> float:
        """The time between frames."""

    def run_frame(self, seconds: float) -> None:
        """Update and draw, this long after the last frame."""


class FramePacer:
    """Keeps frames to a rate. Times are in seconds, on any one clock."""

    def __init__(self, now: float) -> None:
        self._last = self._due = now

    def wait(self, now: float) -> float:
        """How long it is until the next frame."""
        return max(0.0, self._due - now)

    def begin_frame(self, now: float, interval: float) -> float:
        """Schedule the frame after this one, and return the time since the one before.

        The schedule may fall one frame behind and no more. Then a frame that has waited for vsync does
        not wait again here, and a stall is not followed by a burst.
        """
        self._due = max(self._due + interval, now)
        seconds, self._last = now - self._last, now
        return seconds


class FrameLoop(EventLoop):
    """Replaces pyglet's loop, which on Windows and macOS serves one event between two slow frames."""

    def __init__(self, target: FrameTarget) -> None:
        super().__init__()
        self._target = target
        self._pacer = FramePacer(time.perf_counter())
        self._in_frame = False
        self._error: Exception | None = None

    def run(self, interval: float | None = None) -> None:
        """Run until `exit` or `fail`. The target sets the pace, so `interval` is ignored."""
        events = pyglet.app.platform_event_loop
        events.start()
        self.is_running = True
        try:
            while not self.has_exit:
                time.sleep(self._pacer.wait(time.perf_counter()))
                handle_waiting_events(events, sys.platform)
                self._run_frame()
        finally:
            self.is_running = False
            events.stop()
        if self._error:
            raise self._error

    def fail(self, error: Exception) -> None:
        """Stop, and have `run` raise this. A callback from Windows or macOS cannot raise it itself."""
        self._error = self._error or error
        self.exit()

    def idle(self) -> float:
        """Run a frame if one is due. pyglet calls this while dragging the window blocks `run`."""
        if not self._pacer.wait(time.perf_counter()):
            self._run_frame()
        return self._pacer.wait(time.perf_counter())

    def enter_blocking(self) -> None:
        """Windows has begun to move or resize the window, and only its timer can run frames."""
        pyglet.app.platform_event_loop.set_timer(self.idle, self.idle())

    def _run_frame(self) -> None:
        if self._in_frame or self.has_exit:
            return
        self._in_frame = True
        try:
            seconds = self._pacer.begin_frame(time.perf_counter(), self._target.frame_seconds)
            self.clock.tick()
            self._target.run_frame(seconds)
        except Exception as error:
            self.fail(error)
        finally:
            self._in_frame = False


def handle_waiting_events(events: PlatformEventLoop, platform: str) -> None:
    """Step pyglet's event source until it is empty. `platform` is a value of `sys.platform`."""
    if platform == "win32":
        # Windows reports only messages that nobody has peeked at, and SDL peeks. A new one flushes them all.
        events.notify()
    # `step` says whether it handled something, except on macOS, where it says whether it timed out.
    empty = platform == "darwin"
    for _ in range(MAX_EVENT_STEPS):
        if events.step(0) == empty:  # type: ignore[func-returns-value]
            break
