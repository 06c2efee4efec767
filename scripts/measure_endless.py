"""Check that an endless run stays flat: `python -m scripts.measure_endless [--minutes 60] [--draw]`.

Bots play as fast as the machine allows, and are recorded. The party is given lives, so that it lasts.
It runs on Linux and macOS.
"""

import argparse
import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from statistics import mean, quantiles
from types import FunctionType, ModuleType

import esper

from components import Scene
from components.command import Occupant
from components.requests import LifeGrants
from components.run import Lives, RunSettings
from components.units import TICK_RATE
from game.bots import make_bot
from game.content import Library, load
from game.match import Match
from game.replay.recorder import Recorder
from game.screens.launch import import_arcade

MINUTE = 60 * TICK_RATE
DRAW_EVERY = 30
"""Ticks between frames with `--draw`. The renderer is still shown every tick."""
HEADINGS = (
    "minute",
    "wave",
    "deaths",
    "enemies",
    "shots",
    "mean ms",
    "p99 ms",
    "state",
    "objects",
    "peak MB",
)


def state_size(match: Match) -> int:
    """How many items the lists, dicts and sets of a match's resources and components hold in all."""
    state = match.enter()
    entities: list[object] = [esper.components_for_entity(entity) for entity in esper._entities]
    return sum(_sizes([*state.values(), *entities], set()))


def _sizes(values: object, seen: set[int]) -> Iterator[int]:
    # A Scene is output, and code leads to the whole program.
    if id(values) in seen or isinstance(values, Scene | type | FunctionType | ModuleType):
        return
    seen.add(id(values))
    if isinstance(values, list | dict | set | deque):
        yield len(values)
    for each in gc.get_referents(values):
        yield from _sizes(each, seen)


def _peak_megabytes() -> float:
    import resource  # Windows has none, and the tests import this file there.

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _watcher(stack: ExitStack, library: Library, first: Scene) -> Callable[[Scene], None]:
    import_arcade()
    from game.render.hidden_window import open_hidden_window
    from game.render.renderer import Renderer
    from game.render.settings import RenderSettings

    window = stack.enter_context(closing(open_hidden_window(1280, 720)))
    renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="low"))
    renderer.jump(first)

    def watch(scene: Scene) -> None:
        renderer.observe(scene)
        if scene.tick % DRAW_EVERY == 0:
            renderer.draw()
            window.flip()

    return watch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60, help="minutes of play")
    parser.add_argument("--every", type=int, default=5, help="minutes of play to a row")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level")
    parser.add_argument("--draw", action="store_true", help="run the renderer too, which needs a display")
    args = parser.parse_args()
    library = load()
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(args.players))
    level = args.level or library.content.modes["endless"].level
    settings = RunSettings(mode="endless", level=level, party=party, seed=args.seed)
    bots = {seat: make_bot("skilled", seat, args.seed) for seat in range(args.players)}
    print("Times are the CPU time of Match.step. Enemies and shots are the most at once.")
    print("".join(f"{heading:>9}" for heading in HEADINGS))
    with Match(settings, library.content) as match, ExitStack() as stack:
        recorder, scene = Recorder(match, library), match.scene
        watch = _watcher(stack, library, scene) if args.draw else None
        for start in range(0, args.minutes, args.every):
            end, times, enemies, shots = min(start + args.every, args.minutes), [], 0, 0
            while match.tick < end * MINUTE:
                if match.enter()[Lives].left <= args.players:
                    match.enter()[LifeGrants].append(1)
                commands = {seat: bot.command(scene) for seat, bot in bots.items()}
                began = time.thread_time()
                scene = match.step(commands)
                times.append(1000 * (time.thread_time() - began))
                recorder.record(commands, scene)
                if watch:
                    watch(scene)
                enemies = max(enemies, sum(actor.role == "enemy" for actor in scene.actors))
                shots = max(shots, len(scene.shots.ids))
            gc.collect()
            summary, megabytes = match.summary(), _peak_megabytes()
            counts = end, summary.waves, len(summary.deaths), enemies, shots
            timings = f"{mean(times):.2f}", f"{quantiles(times, n=100)[-1]:.2f}"
            sizes = state_size(match), len(gc.get_objects()), f"{megabytes:.0f}"
            print("".join(f"{cell!s:>9}" for cell in (*counts, *timings, *sizes)), flush=True)


if __name__ == "__main__":
    main()
