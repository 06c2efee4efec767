"""How large a window fits a monitor, which monitor a window is on, and how often to draw there."""

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[int, int]

MIN_SIZE = (480, 270)
MARGINS = (32, 56)
"""The space left round the window for the title bar and the task bar, in points."""
DEFAULT_REFRESH_RATE = 60.0
MIN_REFRESH_RATE = 20.0
"""A monitor that does not know its rate reports 0 or 1."""
UNSYNCED_RATE = 240.0
MINIMISED_RATE = 12.0
"""The frame rate while minimised: just high enough that no frame is longer than `MAX_FRAME_SECONDS`."""


class DesktopRect(NamedTuple):
    """A rectangle of the desktop, with y down."""

    x: float
    y: float
    width: float
    height: float


def fitted_size(wanted: tuple[float, float], monitor: Size, scale: float) -> Size:
    """The wanted size, shrunk if need be to fit a monitor that has `scale` of these units to a point."""
    shrink = 1.0
    for side, whole, margin, smallest in zip(wanted, monitor, MARGINS, MIN_SIZE, strict=True):
        room = max(whole - 2 * margin * scale, min(smallest, whole))
        shrink = min(shrink, room / side)
    return round(wanted[0] * shrink), round(wanted[1] * shrink)


def monitor_under(window: DesktopRect, monitors: Sequence[DesktopRect]) -> int:
    """The index of the monitor that shows most of a window."""

    def overlap(index: int) -> float:
        monitor = monitors[index]
        width = min(window.x + window.width, monitor.x + monitor.width) - max(window.x, monitor.x)
        height = min(window.y + window.height, monitor.y + monitor.height) - max(window.y, monitor.y)
        return max(0, width) * max(0, height)

    return max(range(len(monitors)), key=overlap)


def frame_rate(refresh_rate: float, *, vsync: bool, minimised: bool) -> float:
    """The most frames to run in a second. It applies with vsync too, because a driver may ignore vsync."""
    if minimised:
        return MINIMISED_RATE
    rate = refresh_rate if refresh_rate >= MIN_REFRESH_RATE else DEFAULT_REFRESH_RATE
    return rate if vsync else max(rate, UNSYNCED_RATE)
