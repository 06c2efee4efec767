"""Time the start beside a bare arcade window, and weigh 50 retries: `python -m tests.window.start_up`."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.window.driver import ROOT, Game, x_server

ROUNDS = 5
RETRIES = 50
BARE = """
import arcade, os
window = arcade.Window(1280, 720)
window.clear(); window.flip(); window.ctx.finish()
os._exit(0)
"""
GAME = """
import os, sys
from game.cli.main import main
from game.screens import launch

def open_window(session, real=launch.open_window):
    window = real(session)
    def flip(real=window.flip):
        real()
        top = window.screens[-1]
        if not hasattr(top, "scene") or top.scene.tick:
            window.ctx.finish()
            os._exit(0)
    window.flip = flip
    return window

launch.open_window = open_window
main(sys.argv[1:])
"""
CASES = {
    "bare window": [BARE],
    "title": [GAME],
    "temple": [GAME, "play"],
    "descent": [GAME, "play", "--level", "descent", "--seed", "1"],
}
MEGABYTES = "int(open('/proc/self/statm').read().split()[1]) * 4096 // 2**20"


def seconds_to_first_frame(arguments, env):
    """By the clock, and of CPU."""
    began, cpu = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(
        [sys.executable, "-c", *arguments], cwd=ROOT, env=env, check=True, stderr=subprocess.DEVNULL
    )
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu


def time_starts(display, home):
    env = os.environ | {"DISPLAY": display, "TIDEWICK_HOME": home}
    rounds = [
        {name: seconds_to_first_frame(case, env) for name, case in CASES.items()} for _ in range(ROUNDS)
    ]
    medians = {
        name: [statistics.median(each[name][kind] for each in rounds) for kind in (0, 1)] for name in CASES
    }
    bare_wall, bare_cpu = medians["bare window"]
    for name, (wall, cpu) in medians.items():
        print(f"{name:12} {wall:.2f} s ({wall / bare_wall:.2f}x), CPU {cpu:.2f} s ({cpu / bare_cpu:.2f}x)")


def weigh_retries(display, home):
    game, sizes, costs = Game(display, Path(home), "play", "--bots", 1), [], []
    game.until_fighting()
    for _ in range(RETRIES):
        game("frames(240, draw=False), frames()")
        began = game("__import__('time').process_time()")
        game("run.retry(), frames(2)")
        costs.append(game("__import__('time').process_time()") - began)
        sizes.append(game(MEGABYTES))
    game.close()
    print(f"retry, to its first frame: {statistics.median(costs) * 1000:.0f} ms of CPU")
    print(f"MB after every fifth retry: {sizes[4::5]}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, x_server(1280, 720) as server:
        time_starts(server, folder)
        weigh_retries(server, folder)
