"""Mix a bot fight at full volume with no sound device, and print its levels and its cost."""

import time

import numpy as np

from components.command import Occupant
from components.run import RunSettings
from components.units import TICK_RATE, ticks
from game.audio.audio import Audio
from game.audio.mixer import CEILING
from game.audio.stream import RATE
from game.content import load
from game.content.sound_files import read_sound
from game.headless.playthrough import RunSpec, playthrough
from scripts.synth.measures import loudness, peak, seam

SECONDS = 60


def main() -> None:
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
    for name, paths in (("effects", library.sounds), ("music", library.music)):
        began = time.thread_time()
        sounds = [read_sound(path) for path in paths.values()]
        print(f"decoding {len(sounds)} files of {name}: {(time.thread_time() - began) * 1000:.0f} ms")
    print(f"worst loop seam: {max(seam(sound.samples[0].astype(np.float64)) for sound in sounds):.2f}")


if __name__ == "__main__":
    main()
