"""Build assets/sounds and assets/music from sound/: `python -m scripts.bake_sounds [NAME ...]`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from scripts.synth.measures import loudest, loudness, peak, seam
from scripts.synth.mixdown import EFFECT_RATE, MUSIC_RATE, mix_effect, mix_piece
from scripts.synth.signals import Signal
from scripts.synth.sources import read_effects, read_instruments, read_scores
from scripts.synth.spectrograms import draw_sheet

ASSETS = Path(__file__).parents[1] / "assets"
COMPRESSION = 0.8
"""From 0 to 1. This level gives about 85 kbit/s."""


def write_effect(path: Path, signal: Signal) -> None:
    """Effects are WAV files, which are quick to read at start-up."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream:
        soundfile.write(stream, np.round(signal * 32767).astype(np.int16), EFFECT_RATE, format="WAV")


def write_stem(path: Path, signal: Signal, rate: int) -> None:
    """Music is Ogg Vorbis, which unlike MP3 keeps the exact length that a loop needs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    channels, frames = signal.shape
    with (
        path.open("wb") as stream,
        soundfile.SoundFile(stream, "w", rate, channels, format="OGG", compression_level=COMPRESSION) as file,
    ):
        # The encoder copies each write onto the stack, which a whole piece would overflow.
        for start in range(0, frames, rate):
            file.write(signal[:, start : start + rate].T)


def bake(names: list[str], out: Path, pictures: Path | None) -> None:
    recipes, scores, instruments = read_effects(), read_scores(), read_instruments()
    if unknown := sorted(set(names) - {*recipes, *scores}):
        raise ValueError(f"no effect or piece is called {', '.join(unknown)}")
    effects: dict[str, Signal] = {}
    stems: dict[str, Signal] = {}
    for name in names or [*recipes, *scores]:
        try:
            if name in recipes:
                effects[name] = mix_effect(name, recipes[name])
            else:
                stems |= mix_piece(name, scores[name], instruments)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from error
    for name, effect in effects.items():
        write_effect(out / "sounds" / f"{name}.wav", effect)
        print(_row(name, effect, EFFECT_RATE), f"loudest {loudest(effect, EFFECT_RATE):5.1f} dB")
    for name, stem in stems.items():
        left, rate = stem[0], MUSIC_RATE
        write_stem(out / "music" / f"{name}.ogg", stem, rate)
        print(_row(name, left, rate), f"mean {loudness(left, rate):5.1f} dB  seam {seam(left):.2f}")
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        if effects:
            draw_sheet(effects, EFFECT_RATE, columns=10, frame=512, path=pictures / "effects.png")
        for name in scores.keys() & stems.keys():
            piece = {stem: stems[stem][0] for stem in (name, f"{name}_fight") if stem in stems}
            draw_sheet(piece, MUSIC_RATE, columns=2, frame=1024, path=pictures / f"{name}.png")


def _row(name: str, signal: Signal, rate: int) -> str:
    return f"{name:24}{len(signal) / rate:6.2f} s  peak {peak(signal):5.1f} dB "


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="effects or pieces; by default, all")
    parser.add_argument(
        "--out", type=Path, default=ASSETS, metavar="DIR", help="write here, such as to a mod"
    )
    parser.add_argument("--spectrograms", type=Path, metavar="DIR", help="also draw what was built")
    arguments = parser.parse_args()
    try:
        bake(arguments.names, arguments.out, arguments.spectrograms)
    except (ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
