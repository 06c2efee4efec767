"""Hear of the ways in which Windows and macOS end a program with no signal and no close event."""

import ctypes
import sys
import time
from collections.abc import Callable
from typing import Any

WM_ENDSESSION = 0x16
CTRL_CLOSE_EVENT = 2
CONSOLE_GRACE_SECONDS = 5
"""Windows waits this long for a program whose console has been closed."""

_callbacks: list[object] = []
"""The system holds only pointers to these, so they must never be collected."""


def watch_for_shutdown(window: Any, save_now: Callable[[], None], stop_soon: Callable[[], None]) -> None:
    """`save_now` is called on the main thread as the program's last act. Any thread may call `stop_soon`."""
    if sys.platform == "win32":
        window._event_handlers[WM_ENDSESSION] = end_session_handler(save_now)
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_handler(stop_soon))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        _callbacks.append(handler)
    elif sys.platform == "darwin":
        _callbacks.append(_observe_termination(save_now))


def end_session_handler(save_now: Callable[[], None]) -> Callable[[int, int, int], int]:
    """For the message that Windows sends on a shutdown, a restart or a sign-out."""

    def handle(message: int, is_ending: int, reason: int) -> int:
        if is_ending:  # It is also sent when another program has cancelled the shutdown.
            save_now()
        return 0

    return handle


def console_handler(stop_soon: Callable[[], None]) -> Callable[[int], bool]:
    """For the closing of the console. Windows calls it on a new thread, and ends the program on return."""

    def handle(event: int) -> bool:
        if event != CTRL_CLOSE_EVENT:
            return False
        stop_soon()
        time.sleep(CONSOLE_GRACE_SECONDS)
        return True

    return handle


def _observe_termination(save_now: Callable[[], None]) -> object:
    """Cmd-Q, Quit in the Dock and logging out all post this notification, and then call C's `exit`."""
    from pyglet.libs.darwin import cocoapy

    objc: Any = cocoapy
    observer_class = objc.ObjCSubclass("NSObject", "TidewickQuitObserver")

    def terminating_(self: object, notification: object) -> None:
        save_now()

    observer_class.method("v@")(terminating_)
    observer = objc.ObjCClass("TidewickQuitObserver").alloc().init()
    objc.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        objc.get_selector("terminating:"),
        objc.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return observer_class, observer
