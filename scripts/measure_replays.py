"""What recording and seeking cost, beside the tick that they record: `python -m scripts.measure_replays`."""

import argparse
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import thread_time

import numpy as np

from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.bots import make_bot
from game.content import load
from game.match import Match
from game.replay.recorder import Recorder
from game.replay.track import Track

RUNS = ("temple", 2, "medium"), ("sanctum", 4, "hard")
SECONDS = 120
SEEKS = 40


def measure(level: str, seats: int, difficulty: str, path: Path) -> str:
    """A row of the table. Times are the main thread's CPU time, in milliseconds."""
    library, party = load(), tuple(Occupant(colour=seat, bot=True) for seat in range(seats))
    bots = [make_bot("skilled", seat, 1) for seat in range(seats)]
    clocks = []
    with Match(
        RunSettings(level=level, party=party, difficulty=difficulty, seed=1), library.content
    ) as match:
        recorder = Recorder(match, library)
        while match.result is None and match.tick < ticks(SECONDS):
            commands = {seat: bot.command(match.scene) for seat, bot in enumerate(bots)}
            began, scene, stepped = thread_time(), match.step(commands), thread_time()
            recorder.record(commands, scene)
            clocks.append((began, stepped, thread_time()))
    path.write_bytes(recorder.to_bytes())
    stepping, recording = np.diff(clocks).T * 1000
    track, seeks = Track(path), []
    for frame in Random(1).sample(range(len(track)), SEEKS):
        began = thread_time()
        track.scene(frame)
        seeks.append((thread_time() - began) * 1000)
    size = path.stat().st_size / len(track) * ticks(60) / 1e6
    figures = size, stepping.mean(), recording.mean(), np.percentile(recording, 99), recording.max()
    cells = " | ".join(f"{figure:.2f}" for figure in figures)
    return f"| {level}, {seats} bots, {difficulty} | {cells} | {np.median(seeks):.0f} |"


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    print("| run | MB a minute | tick | recording | its 99th percentile | its worst | median seek |")
    with TemporaryDirectory() as folder:
        for run in RUNS:
            print(measure(*run, Path(folder, "run.replay")))
