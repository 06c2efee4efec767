"""Mix a bot fight at full volume with no sound device, and measure that and the music files."""

import argparse
import time
from pathlib import Path

import numpy as np

from components.command import Occupant
from components.run import RunSettings
from components.units import TICK_RATE, ticks
from game.audio.audio import Audio
from game.audio.mixer import CEILING
from game.audio.stream import RATE
from game.audio.streamed_sound import join_ends
from game.content import load
from game.content.sound_files import read_sound
from game.headless.playthrough import RunSpec, playthrough
from scripts.synth.measures import loudness, peak, seam

SECONDS = 60


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    library = load()
    audio = Audio(library.sounds, library.music)
    audio.output.close()
    audio.output.connected = True  # This script takes the device's place.
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(4))
    settings = RunSettings(level="temple", party=party, difficulty="easy", seed=1)
    blocks, seconds = [], []
    with playthrough(RunSpec(settings=settings, max_ticks=ticks(SECONDS))) as run:
        for scene in run:
            began = time.thread_time()
            audio.hear(scene)
            blocks.append(audio.mixer.mix(RATE // TICK_RATE))
            seconds.append(time.thread_time() - began)
    audio.close()
    stream = np.hstack(blocks).astype(np.float64)
    print(f"{stream.shape[1] / RATE:.0f} s of the Temple with four bots")
    print(f"peak {peak(stream):.1f} dB, loudness {loudness(stream.mean(axis=0), RATE):.1f} dB")
    print(f"samples at the limiter's ceiling: {np.count_nonzero(np.abs(stream) > CEILING - 1e-4)}")
    print(f"CPU time for each tick's sound: mean {np.mean(seconds) * 1000:.2f} ms,", end=" ")
    print(f"99th percentile {np.percentile(seconds, 99) * 1000:.2f} ms")
    began = time.thread_time()
    sounds = [read_sound(path) for path in library.sounds.values()]
    print(f"decoding {len(sounds)} effects: {(time.thread_time() - began) * 1000:.0f} ms")
    for name, path in sorted(library.music.items()):
        print(describe_stem(name, path))


def describe_stem(name: str, path: Path) -> str:
    sound = read_sound(path)
    join_ends(sound.samples, sound.samples)
    left, right = sound.samples.astype(np.float64)
    return (
        f"{name:18}{sound.seconds:5.1f} s {path.stat().st_size * 0.008 / sound.seconds:4.0f} kbit/s"
        f"  loudness {loudness(left, sound.rate):5.1f} dB  peak {max(peak(left), peak(right)):5.1f} dB"
        f"  seam {max(seam(left), seam(right)):.2f}  correlation {np.corrcoef(left, right)[0, 1]:.2f}"
    )


if __name__ == "__main__":
    main()
