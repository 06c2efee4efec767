"""What a player waits for at the window: `python -m scripts.measure_window [MEASURE ...]`.

It needs Linux and a display. Times are CPU time, with software OpenGL on the measuring thread but for starts.
"""

import argparse
import os
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import TYPE_CHECKING

from components.command import Occupant
from components.scene import Scene
from components.units import TICK_RATE
from game.benchmarks.boss_fight import dense_scenes
from game.content.words import clock_time
from game.play.choices import Choices
from game.play.session import Session
from game.screens.launch import open_window, tune_mesa

if TYPE_CHECKING:
    from game.screens.run import Run
    from game.screens.window import GameWindow

ROUNDS = 5
RETRIES = 50
TICK = 1 / TICK_RATE + 1e-9
LONGEST_RUN = 40 * 60 * TICK_RATE
TICKS_A_FRAME = 20
"""A whole run is drawn this sparsely, to be quick. Whatever is shown for a third of a second is met."""
BOARDS_AND_BOSSES = (
    ("descent", "lantern_maw"),
    ("sanctum", "moth_queen"),
    ("descent", "bellfounder"),
    ("causeway", "snuffer"),
)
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
        if not hasattr(top, "loader") or top.loader.is_done:
            window.ctx.finish()
            os._exit(0)
    window.flip = flip
    return window

launch.open_window = open_window
main(sys.argv[1:])
"""
SECOND_HOME = """
import os
os.environ["TIDEWICK_HOME"] = os.path.join(os.environ["TIDEWICK_HOME"], "second")
"""
OPENING_SEEN = '{"format": "tidewick-progress", "version": 1, "seen": ["stories/opening"]}'
STARTS = {
    "bare window": [BARE],
    "title, with the opening": [GAME],
    "title, with the posters": [SECOND_HOME + GAME],
    "the Temple": [GAME, "play"],
    "the Descent": [GAME, "play", "--level", "descent", "--seed", "1"],
}


def starts() -> Iterator[str]:
    """From a new process to its first frame, interleaved. Software OpenGL has its usual threads here."""
    second_home = Path(os.environ["TIDEWICK_HOME"], "second")
    second_home.mkdir()
    (second_home / "progress.json").write_text(OPENING_SEEN, encoding="utf-8")
    rounds = [{name: _child_seconds(case) for name, case in STARTS.items()} for _ in range(ROUNDS)]
    for index, clock in enumerate(("CPU", "wall clock")):
        seconds = {name: median(each[name][index] for each in rounds) for name in STARTS}
        for name, taken in seconds.items():
            yield f"{name}, {clock}: {taken:.2f} s, {taken / seconds['bare window']:.2f} of the bare window"


def retries() -> Iterator[str]:
    """Four seconds of play, and then a retry to its first frame."""
    _begin("temple")
    costs, megabytes = [], []
    for _ in range(RETRIES):
        for _ in range(4 * TICK_RATE):
            _window().on_update(TICK)
        costs.append(_milliseconds(_run().retry) + _milliseconds(_until_it_moves))
        megabytes.append(int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() >> 20)
    yield f"retry: {median(costs):.0f} ms; {megabytes[4]} MB after 5 and {megabytes[-1]} MB after {RETRIES}"


def hitches() -> Iterator[str]:
    """A run is played twice, so what a frame costs more the first time is the cost of its first uses."""
    first, second = _frames_of_a_run(), _frames_of_a_run()
    excess = sorted(cold - warm for cold, warm in zip(first, second, strict=True))
    yield f"the Sanctum: {len(first)} frames, median {median(second):.1f} ms"
    yield f"first uses: {excess[-1]:.1f} ms at worst, {excess[len(excess) * 99 // 100]:.1f} ms at the 99th"


def floors() -> Iterator[str]:
    """Each change of board in a Descent until play moves again, the last tick, and storing the run."""
    for before, run, cost in _ticks_of("descent"):
        if run.scene.result:
            yield f"last tick, at {clock_time(run.scene.tick)}: {cost:.1f} ms"
            yield f"storing it, at the cut to the results: {_milliseconds(run.play.finish):.0f} ms"
        elif run.scene.terrain is not before.terrain:
            yield f"to {run.scene.terrain.name}: {cost + _milliseconds(_until_it_moves):.0f} ms"
    yield f"starting the Temple: {_milliseconds(lambda: _begin('temple')):.0f} ms"


def first_person() -> Iterator[str]:
    """The switch to that view with four knights, and then the memory that four boards and bosses need.

    A crowded fight is seen from above first, since what that allocates is kept.
    """
    window = _window()
    for scene in dense_scenes(window.session.library.content, 3):
        window.renderer.observe(scene)
        window.renderer.draw(hud=False)
    _begin("descent", keyboard=True)
    window.session.view_flag = "first-person"
    frames = []
    while not (window.renderer.eye and window.renderer.eye.blend == 1):
        frames.append(_milliseconds(lambda: window.on_update(TICK)) + _milliseconds(_draw))
    yield f"the switch: {len(frames)} frames, median {median(frames):.0f} ms, {max(frames):.0f} ms at worst"
    for level, boss in BOARDS_AND_BOSSES:
        _begin(level, keyboard=True)
        window.flip()  # It frees the last board's textures.
        for phase in 1, 2, 3:
            window.renderer.canvas.atlas.phased(boss, phase)
    window.session.view_flag = None
    yield f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB"


def _frames_of_a_run() -> list[float]:
    frames = []
    for _, run, cost in _ticks_of("sanctum"):
        if run.scene.tick % TICKS_A_FRAME == 0:
            _window().renderer.settle()  # The frames that are skipped would have baked the terrain.
            frames.append(cost + _milliseconds(_draw))
    return frames


def _ticks_of(level: str) -> Iterator[tuple[Scene, "Run", float]]:
    """Two bots who cannot be hurt play it. Gives the Scene before each tick, and what the tick cost."""
    _begin(level)
    run = _run()
    run.play.match.debug.set_invulnerable(True)
    while not run.scene.result and run.scene.tick < LONGEST_RUN:
        before = run.scene
        yield before, run, _milliseconds(lambda: _window().on_update(TICK))


@cache
def _window() -> "GameWindow":
    return open_window(Session())


def _run() -> "Run":
    from game.screens.run import Run

    (run,) = _window().screens
    assert isinstance(run, Run)
    return run


def _begin(level: str, keyboard: bool = False) -> None:
    """Start a run with two bots, or with a person at the keyboard and three."""
    window = _window()
    from game.screens.run import start_run

    party = [Occupant(colour=seat, bot=seat > 0 or not keyboard) for seat in range(4 if keyboard else 2)]
    window.session.party.restore(party, [window.devices.keyboard] * keyboard)
    window.session.choices = Choices(level=level, difficulty="easy", seed=1)
    start_run(window, window.session.next_run())
    _until_it_moves()


def _until_it_moves() -> None:
    tick = _run().scene.tick
    while _run().scene.tick == tick:
        _window().on_update(TICK)
        _draw()


def _draw() -> None:
    _window().on_draw()
    _window().ctx.finish()


def _milliseconds(act: Callable[[], object]) -> float:
    began = thread_time()
    act()
    return (thread_time() - began) * 1000


def _child_seconds(arguments: list[str]) -> tuple[float, float]:
    """Of CPU time, and by the wall clock."""
    before, began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), perf_counter()
    subprocess.run([sys.executable, "-c", *arguments], check=True, stderr=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, perf_counter() - began


if __name__ == "__main__":
    measures = {each.__name__: each for each in (starts, hitches, floors, retries, first_person)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="|".join(measures), default=list(measures))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in measures]:
        parser.error(f"there is no measure {unknown[0]!r}")
    with TemporaryDirectory() as home:
        # SDL's dummy sound device takes every sound as a real one would.
        os.environ.update(TIDEWICK_HOME=home, SDL_AUDIODRIVER="dummy")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game is compiled already.
        tune_mesa()  # The bare window inherits it, so that a start is compared like for like.
        # Starts come first, since they would inherit the one thread that the rest are given.
        for name in (name for name in measures if name in names):
            if name != "starts":
                os.environ["LP_NUM_THREADS"] = "0"
                _window()
            for line in measures[name]():
                print(line, flush=True)
