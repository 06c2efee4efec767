"""Open the window and run it. Importing this module needs no display."""

import ctypes
import gc
import importlib
import os
import platform
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.errors import BadInputError
from game.screens.desktop.x11_dpi import replace_pyglet_dpi

if TYPE_CHECKING:
    from game.play.session import Session
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow

STOPPING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
UNUSED_CODECS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")
"""pyglet would search the system for their libraries. The game reads its own pictures and sounds."""
CRASHED = 1
SIGNALLED = 128
"""After a signal, the exit status is this plus the signal's number, as in a shell."""

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
"""The numbers of two settings in glibc's `malloc.h`."""


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Exempt the objects made in this block from garbage collection. They last as long as the program.

    One collection over all the modules and content takes as long as three frames.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def tune_mesa() -> None:
    """Configure Mesa. On ARM its software rasteriser is about a third faster with x86-64's vector width."""
    if platform.machine() == "aarch64":
        os.environ.setdefault("LP_NATIVE_VECTOR_WIDTH", "256")


def tune_malloc() -> None:
    """Have glibc give back large blocks when they are freed. It would keep some 50 MB of decoded pictures."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 1 << 20)
        libc.mallopt(M_TRIM_THRESHOLD, 8 << 20)


def import_arcade() -> None:
    """Configure pyglet and import arcade. Call this before importing any screen."""
    import pyglet

    tune_mesa()
    tune_malloc()
    pyglet.options.debug_gl = False  # It would ask for errors after every OpenGL call.
    pyglet.options.audio = ("silent",)  # Or importing arcade opens the sound device too.
    for codec in UNUSED_CODECS:
        sys.modules.setdefault(codec, None)  # type: ignore[arg-type]  # This makes an import fail.
    try:
        importlib.import_module("arcade")
    except (ImportError, AttributeError) as error:  # pyglet raises the second when libXrender is missing.
        raise BadInputError(f"cannot load the graphics libraries: {error}") from None


@contextmanager
def needing_a_display() -> Iterator[None]:
    """A context for opening a window, which raises `BadInputError` if this machine cannot."""
    import_arcade()
    import pyglet
    from arcade.application import NoOpenGLException

    try:
        pyglet.display.get_display()
    except Exception as error:  # Each platform has an exception of its own.
        raise BadInputError(f"there is no display to open a window on ({error})") from None
    if sys.platform == "linux" and not pyglet.options.headless:
        replace_pyglet_dpi()
    try:
        yield
    except (NoOpenGLException, pyglet.gl.ContextException, pyglet.gl.ConfigException):
        raise BadInputError("OpenGL 3.3 or newer is needed, and this display does not offer it") from None


def open_window(session: "Session") -> "GameWindow":
    """The window, with no screen yet."""
    with loading_for_good(), needing_a_display():
        from game.screens.home import show_home
        from game.screens.window import GameWindow

        return GameWindow(session, show_home)


def launch(session: "Session", first_screen: Callable[["GameWindow"], "Screen"]) -> int:
    """Run until the last screen closes, and return the exit status."""
    try:
        window = open_window(session)
        try:
            window.push(first_screen(window))
            return _run(window)
        finally:
            window.audio.close()
            window.close()
    except BadInputError:
        raise
    except Exception as error:
        print(session.store.report_crash(error), file=sys.stderr)
        return CRASHED


def _run(window: "GameWindow") -> int:
    """Run the main loop. A signal such as Ctrl-C stops it between frames, so that the run is saved whole."""
    status = 0

    def stop(number: int, _: object) -> None:
        nonlocal status
        status = SIGNALLED + number
        signal.signal(number, signal.SIG_DFL)
        window.loop.exit()

    for number in signal.Signals:
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        if number.name in STOPPING and not under_nohup:
            signal.signal(number, stop)
    window.run()
    window.close_screens()
    return status
