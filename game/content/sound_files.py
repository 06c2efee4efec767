"""Decode WAV, OGG, FLAC and MP3 files into arrays."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

SAMPLE_RATES = range(8_000, 192_001)
MAX_SECONDS = 600
MAX_SAMPLES = 64 * 1024 * 1024
"""Over all channels. A small compressed file can decode to gigabytes, so its own size is no limit."""

Samples = NDArray[np.float32]
"""One row for each channel, with values from -1 to 1. A column is called a frame."""


class SoundError(ValueError):
    """A file that cannot be played. The message gives the cause and leaves the path to the caller."""


@dataclass(frozen=True, slots=True, eq=False)
class Sound:
    """A decoded file."""

    samples: Samples
    rate: int
    """Frames a second."""

    @property
    def frames(self) -> int:
        return int(self.samples.shape[1])

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def at(self, positions: NDArray[np.floating], *, looping: bool = False) -> Samples:
        """The sound at fractional frame numbers, each blended from the frames on either side of it."""
        whole = positions.astype(np.intp)
        before = self.samples.take(whole, axis=1, mode="wrap" if looping else "clip")
        after = self.samples.take(whole + 1, axis=1, mode="wrap" if looping else "clip")
        blended: Samples = before + (after - before) * (positions - whole).astype(np.float32)
        return blended


def count_samples(path: Path) -> int:
    """Check a file against the limits, and give its decoded size, without decoding it."""
    with opened_sound(path) as file:
        return int(file.frames * file.channels)


def read_sound(path: Path) -> Sound:
    with opened_sound(path) as file:
        frames, rate = file.read(file.frames, dtype="float32", always_2d=True), file.samplerate
    if not len(frames):
        raise SoundError("holds no sound, or is cut off; export it again")
    # A float file can hold any value, and one NaN would spread through the whole mix.
    frames[np.isnan(frames)] = 0
    frames.clip(-1, 1, out=frames)
    return Sound(np.ascontiguousarray(frames.T), rate)


@contextmanager
def opened_sound(path: Path) -> Iterator[soundfile.SoundFile]:
    """Open a file that is within the limits. Any failure to read it becomes a SoundError."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            _check_limits(file)
            yield file
    except OSError as error:
        raise SoundError(f"cannot be read: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise SoundError("is not a whole WAV, OGG, FLAC or MP3 file; export it again") from error


def _check_limits(file: soundfile.SoundFile) -> None:
    if file.channels > 2:
        raise SoundError(f"has {file.channels} channels; save it as mono or stereo")
    if file.samplerate not in SAMPLE_RATES:
        allowed = f"{SAMPLE_RATES[0]} to {SAMPLE_RATES[-1]}"
        raise SoundError(f"has a sample rate of {file.samplerate} Hz; use {allowed}")
    if file.frames == 0:
        raise SoundError("holds no sound, or is cut off; export it again")
    if file.frames == np.iinfo(np.int64).max:  # How libsndfile reports an unknown length.
        raise SoundError("is cut off, or does not state its length; export it again")
    if file.frames > MAX_SECONDS * file.samplerate:
        raise SoundError(f"is longer than {MAX_SECONDS} seconds")
    if file.frames * file.channels > MAX_SAMPLES:
        raise SoundError(f"has more than {MAX_SAMPLES:,} samples; save it at 48 kHz or less")
