"""Build assets/sounds and assets/music from sound/: `python -m scripts.bake_sounds [NAME ...]`."""

import argparse
import wave
from pathlib import Path

import numpy as np

from game.audio.clips import FULL_SCALE
from scripts.synth.measures import loudest, loudness, peak, seam
from scripts.synth.mixdown import EFFECT_RATE, MUSIC_RATE, mix_effect, mix_piece
from scripts.synth.signals import Signal
from scripts.synth.sources import read_effects, read_instruments, read_scores
from scripts.synth.spectrograms import draw_sheet

ASSETS = Path(__file__).parents[1] / "assets"


def write_wave(path: Path, signal: Signal, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setparams((1, 2, rate, len(signal), "NONE", ""))
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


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
        write_wave(out / "sounds" / f"{name}.wav", effect, EFFECT_RATE)
        print(_row(name, effect, EFFECT_RATE), f"loudest {loudest(effect, EFFECT_RATE):5.1f} dB")
    for name, stem in stems.items():
        write_wave(out / "music" / f"{name}.wav", stem, MUSIC_RATE)
        print(
            _row(name, stem, MUSIC_RATE), f"mean {loudness(stem, MUSIC_RATE):5.1f} dB  seam {seam(stem):.2f}"
        )
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        if effects:
            draw_sheet(effects, EFFECT_RATE, columns=10, frame=512, path=pictures / "effects.png")
        if stems:
            draw_sheet(stems, MUSIC_RATE, columns=2, frame=1024, path=pictures / "music.png")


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
