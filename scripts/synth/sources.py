"""The format of the files in sound/. Times are in seconds, frequencies in hertz and levels in decibels."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, TypeAdapter

from scripts.synth.waves import WAVES

SOURCES = Path(__file__).parents[2] / "sound"

Sweep = PositiveFloat | tuple[PositiveFloat, ...]
Shape = TypeVar("Shape")


def _known_wave(name: str) -> str:
    if name not in WAVES:
        raise ValueError(f"choose from {', '.join(WAVES)}")
    return name


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Layer(StrictModel):
    """One wave, filtered and enveloped."""

    wave: Annotated[str, AfterValidator(_known_wave)]
    pitch: Sweep = 1.0
    """In hertz, or as a ratio of the note where there is one."""
    notes: str = ""
    """Note names, played `step` apart."""
    repeat: PositiveInt = 1
    step: float = 0.0
    at: float = 0.0
    length: PositiveFloat | None = None
    """Left out, an instrument's layer lasts as long as its note, and an effect's five times its decay."""
    attack: PositiveFloat = 0.002
    decay: PositiveFloat | None = None
    """The time in which the layer falls to about a third. Left out, it holds."""
    release: PositiveFloat = 0.02
    gain: float = 1.0
    lowpass: Sweep | None = None
    highpass: Sweep | None = None
    bandpass: Sweep | None = None
    resonance: PositiveFloat = 0.7
    vowel: Literal["ah", "oh", "oo", "ee"] | None = None
    vibrato: tuple[Sweep, float] | None = None
    """Its rate, and its depth in semitones."""
    tremolo: tuple[Sweep, float] | None = None
    """Its rate, and its depth from 0 to 1."""
    chorus: float = 0.0
    """Adds a copy this many semitones above, and one below."""
    drive: float = 0.0


class Effect(StrictModel):
    """A sound effect."""

    level: float
    """The loudness of its loudest tenth of a second."""
    reverb: tuple[float, PositiveFloat] = (0.15, 0.3)
    """The echo's gain, and its length."""
    layers: tuple[Layer, ...] = Field(min_length=1)


class Part(StrictModel):
    """One instrument's line in a piece."""

    instrument: str
    level: float
    """Its loudness while it plays, against the other parts."""
    reverb: float = 0.35
    lowest: str = "C4"
    """The lowest note that a chord's root may have, or a drum's pitch."""
    transpose: int = 0
    pan: float = Field(default=0.0, ge=-1, le=1)
    """From -1 for the left to 1 for the right."""
    notes: str | dict[str, str]
    """For the whole piece, or by section. A section's notes may be the name of one of the piece's tunes."""


class MusicScore(StrictModel):
    """A piece of music."""

    tempo: PositiveFloat
    """Beats a minute."""
    beats: PositiveFloat = 4
    """Beats a bar."""
    hall: PositiveFloat = 2.5
    """The length of the echo."""
    form: tuple[str, ...] = ()
    """The names of its sections, in playing order."""
    chords: str | dict[str, str]
    """For the whole piece, or by section."""
    tunes: dict[str, str] = {}
    """Notes that several parts or sections play, by name."""
    calm: tuple[Part, ...] = Field(min_length=1)
    fight: tuple[Part, ...] = ()
    """The parts that join the calm ones in a fight."""


Instruments = dict[str, tuple[Layer, ...]]


def read_effects() -> dict[str, Effect]:
    files = sorted((SOURCES / "effects").glob("*.toml"))
    return {name: effect for path in files for name, effect in _read(path, dict[str, Effect]).items()}


def read_instruments() -> Instruments:
    return _read(SOURCES / "instruments.toml", Instruments)


def read_scores() -> dict[str, MusicScore]:
    return {path.stem: _read(path, MusicScore) for path in sorted((SOURCES / "music").glob("*.toml"))}


def _read(path: Path, shape: type[Shape]) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(tomllib.loads(path.read_text("utf-8-sig")))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
