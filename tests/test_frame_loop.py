"""The frame loop's parts that need no window, with pyglet's own Windows and macOS code over a fake queue."""

import ast
import ctypes
from collections import deque
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pyglet
import pytest

from game.play.clock import MAX_FRAME_SECONDS
from game.screens.desktop.frame_loop import MAX_EVENT_STEPS, FramePacer, handle_waiting_events
from game.screens.desktop.monitors import DesktopRect, fitted_size, frame_rate, monitor_under
from game.screens.desktop.shutdown import end_session_handler

WAIT_TIMEOUT = 258


def pyglet_step(module, **names):
    """The `step` method of a module that cannot be imported on this system, with these global names."""
    tree = ast.parse((Path(pyglet.__file__).parent / "app" / f"{module}.py").read_text(encoding="utf-8"))
    (step,) = [node for node in ast.walk(tree) if getattr(node, "name", "") == "step"]
    exec(compile(ast.Module([step], []), module, "exec"), names)
    return names["step"]


class Windows:
    """Like the real one, it serves a waiting device first, and does not report messages seen before."""

    def __init__(self, messages, device_reports):
        self.messages, self.reports, self.has_new = (
            deque(range(messages)),
            deque(range(device_reports)),
            False,
        )
        self._wait_objects, self._wait_objects_n, self._wait_objects_array = [(0, self.reports.pop)], 1, None

    def notify(self):
        self.messages.append("nudge")
        self.has_new = True

    def dispatch_posted_events(self):
        pass

    def peek(self, *_):
        self.has_new = False
        return bool(self.messages)

    def step(self, timeout):
        user32 = SimpleNamespace(
            MsgWaitForMultipleObjects=lambda *_: 0 if self.reports else 1 if self.has_new else WAIT_TIMEOUT,
            PeekMessageW=self.peek,
            TranslateMessage=lambda _: None,
            DispatchMessageW=lambda _: self.messages.popleft(),
        )
        constants = SimpleNamespace(QS_ALLINPUT=0, WAIT_OBJECT_0=0, PM_REMOVE=1)
        types = SimpleNamespace(MSG=ctypes.c_int)
        step = pyglet_step("win32", _user32=user32, constants=constants, types=types, ctypes=ctypes)
        return step(self, timeout)


def mac(queue):
    application = SimpleNamespace(
        nextEventMatchingMask_untilDate_inMode_dequeue_=lambda *_: queue[0] if queue else None,
        sendEvent_=lambda _: queue.popleft(),
        updateWindows=lambda: None,
    )
    cocoapy = SimpleNamespace(NSAnyEventMask=0, NSDefaultRunLoopMode=0, NSApplicationDefined=15)
    step = pyglet_step("cocoa", AutoReleasePool=nullcontext, cocoapy=cocoapy)
    running = SimpleNamespace(set=lambda: None, clear=lambda: None)
    loop = SimpleNamespace(NSApp=application, _is_running=running, dispatch_posted_events=lambda: None)
    return SimpleNamespace(step=lambda timeout: step(loop, timeout))


def test_windows_handles_every_message_even_while_a_device_reports():
    windows = Windows(messages=30, device_reports=5)
    handle_waiting_events(windows, "win32")
    assert (len(windows.messages), len(windows.reports)) == (0, 0)


@pytest.mark.parametrize(("waiting", "left"), [(0, 0), (90, 0), (MAX_EVENT_STEPS + 5, 5)])
def test_macos_handles_every_event_short_of_a_flood(waiting, left):
    queue = deque([SimpleNamespace(type=lambda: 1)] * waiting)
    handle_waiting_events(mac(queue), "darwin")
    assert len(queue) == left


def frames_in_ten_seconds(rate, cost, vsync_rate=None):
    now, frames, pacer = 0.003, 0, FramePacer(0.003)
    while now < 10:
        now += pacer.wait(now) * 1.05  # Sleeps overshoot.
        pacer.begin_frame(now, 1 / rate)
        now, frames = now + cost, frames + 1
        if vsync_rate:
            now = (int(now * vsync_rate) + 1) / vsync_rate
    return frames


@pytest.mark.parametrize("rate", [59.94, 60, 144])
@pytest.mark.parametrize("cost", [0.001, 0.006])
@pytest.mark.parametrize("driver_waits", [False, True])
def test_frames_follow_the_monitor_whether_or_not_the_driver_waits_for_it(rate, cost, driver_waits):
    capped = frame_rate(rate, vsync=True, minimised=False)
    assert frames_in_ten_seconds(capped, cost, driver_waits and rate) == pytest.approx(10 * rate, abs=2)


def test_a_stall_is_not_followed_by_a_burst_of_frames():
    pacer = FramePacer(0)
    assert pacer.begin_frame(5, 0.01) == 5
    pacer.begin_frame(5, 0.01)
    assert pacer.wait(5) == pytest.approx(0.01)


def test_the_rate_when_it_is_unknown_unsynced_or_minimised():
    assert frame_rate(0, vsync=True, minimised=False) == frame_rate(1, vsync=True, minimised=False) == 60
    assert frame_rate(60, vsync=False, minimised=False) == 240
    assert frame_rate(360, vsync=False, minimised=False) == 360
    assert 1 / MAX_FRAME_SECONDS < frame_rate(360, vsync=False, minimised=True) < 15


@pytest.mark.parametrize("monitor", [(1366, 768), (1920, 1080), (2560, 1440), (1080, 1920), (3840, 2160)])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_centred_window_clears_the_task_bar_and_keeps_its_shape(monitor, scale):
    width, height = fitted_size((1280 * scale, 720 * scale), monitor, scale)
    assert width < monitor[0]
    assert (monitor[1] - height) / 2 >= 48 * scale
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_a_window_with_room_is_not_shrunk():
    assert fitted_size((2560, 1440), (3840, 2160), 2) == (2560, 1440)


def test_a_window_belongs_to_the_monitor_that_shows_most_of_it():
    monitors = [DesktopRect(0, 0, 1920, 1080), DesktopRect(-1280, 0, 1280, 720)]
    assert [monitor_under(DesktopRect(x, 0, 800, 450), monitors) for x in (-300, -500, 9000)] == [0, 1, 0]


def test_a_cancelled_windows_shutdown_does_not_end_the_game():
    saves = []
    handle = end_session_handler(lambda: saves.append(True))
    handle(0x16, 0, 0)
    assert not saves
    handle(0x16, 1, 0)
    assert saves
