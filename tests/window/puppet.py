"""The real program, with fake pads, answering a test's questions: `python -m tests.window.puppet ARGS`.

Each line of stdin is a Python expression, and its value goes back as a line of JSON. Frames pass only when
the test asks for them, unless it calls `run_free`, so a loaded machine cannot change what happens.
"""

import json
import select
import sys
import traceback
from concurrent.futures import wait
from functools import cache, partial
from itertools import count
from types import SimpleNamespace

from game.cli.main import main
from game.screens.launch import import_arcade
from tests.repeatable import fix_seeds_and_date
from tests.window.coach import Coach
from tests.window.fake_lan import FakeLan
from tests.window.inspections import Inspections
from tests.window.routes import Routes

BAKING_STEP_SECONDS = 0.001
SIGNAL_CHECK_SECONDS = 0.05


class Puppet(Routes, Inspections, Coach):
    """All that an expression can name."""


def answer(puppet, wait_seconds):
    """Answer one question, if one comes in time."""
    from pyglet.libs.x11 import xlib

    if not select.select([sys.stdin], [], [], wait_seconds)[0]:
        return
    if not (line := sys.stdin.readline()):
        puppet.quit()
        return
    # Whatever xdotool has sent by now is heard before the question.
    xlib.XSync(puppet.window._x_display, False)
    puppet.window.dispatch_events()
    if not puppet.window.screens:
        return
    try:
        reply = {"value": eval(json.loads(line), {"it": puppet}, puppet)}
    except Exception:
        reply = {"error": traceback.format_exc()}
    print(json.dumps(reply, default=str), flush=True)


def serve(real_sockets=False):
    """Only a program in a network namespace of its own may have `real_sockets`."""
    import_arcade()
    import arcade

    from game.play import session
    from game.render.first_person import ground
    from game.render.illustration import Illustration
    from game.render.terrain import cache as terrain_cache
    from game.screens.desktop import desktop_window
    from game.screens.desktop.frame_loop import FrameLoop
    from tests.window.fake_pads import PadHub, hide_real_pads

    fix_seeds_and_date(setattr, seed=1)
    # A story's clock waits for its picture, which another thread decodes.
    Illustration.is_decoded = property(lambda it: not wait(it._pending.values()).not_done)
    # Terrain is baked for so many seconds a frame. By this clock, a load always takes the same frames.
    terrain_cache.perf_counter = ground.perf_counter = partial(next, count(step=BAKING_STEP_SECONDS))
    hide_real_pads(setattr)
    if not real_sockets:
        session.Sockets = FakeLan

    @cache
    def puppet_of(window):
        return Puppet(window, PadHub(window.devices.pads))

    def run_frame(seconds):
        window = arcade.get_window()
        puppet = puppet_of(window)
        if puppet.free:
            window.run_frame(seconds)
            answer(puppet, 0)
        # Returning would let the loop handle X events as they came, in batches that depend on timing.
        while not (puppet.free or window.loop.has_exit):
            answer(puppet, SIGNAL_CHECK_SECONDS)

    # The loop runs this in place of the window, so that frames pass only on request.
    target = SimpleNamespace(run_frame=run_frame, frame_seconds=0.001)
    desktop_window.FrameLoop = lambda _: FrameLoop(target)
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(serve())
