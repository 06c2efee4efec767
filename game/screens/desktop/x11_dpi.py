"""Read an X11 desktop's scale in place of pyglet, which raises an error unless it is a whole number."""

import re
from typing import Any

DEFAULT_DPI = 96
MIN_DPI, MAX_DPI = 24, 960


def dpi_in(resources: bytes) -> int:
    """The `Xft.dpi` among a desktop's resources, or the default if there is none that makes sense."""
    found = re.search(rb"^Xft[.*]dpi:[ \t]*(\d{1,3}(\.\d+)?)(?!\d)", resources, re.MULTILINE)
    dpi = round(float(found[1])) if found else DEFAULT_DPI
    return dpi if MIN_DPI <= dpi <= MAX_DPI else DEFAULT_DPI


def replace_pyglet_dpi() -> None:
    """Call it on X11 only, before a window opens."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11 import xlib

    def get_dpi(self: Any) -> int:
        return dpi_in(xlib.XResourceManagerString(self.display._display) or b"")

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign]
