"""Read WAV files into arrays."""

import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FULL_SCALE = 32767
RATES = range(8_000, 192_001)
LONGEST_SECONDS = 600


class ClipError(ValueError):
    """A file that cannot be played. The message gives the cause and leaves the path to the caller."""


@dataclass(frozen=True, slots=True)
class Clip:
    """A sound in memory."""

    frames: NDArray[np.int16]
    """One row a frame, one column a channel."""
    rate: int
    """Frames a second."""

    @property
    def seconds(self) -> float:
        return len(self.frames) / self.rate


def read_clip(path: Path) -> Clip:
    """Read a mono or stereo PCM file of any sample width."""
    try:
        with path.open("rb") as stream, wave.open(stream) as file:
            channels, width, rate, count = file.getparams()[:4]
            if channels > 2:
                raise ClipError(f"has {channels} channels; save it as mono or stereo")
            if rate not in RATES:
                raise ClipError(f"has a sample rate of {rate} Hz; use {RATES[0]} to {RATES[-1]}")
            data = file.readframes(min(count, LONGEST_SECONDS * rate + 1))
    except OSError as error:
        raise ClipError(f"cannot be read: {error.strerror}") from error
    except (wave.Error, EOFError, RuntimeError) as error:
        raise ClipError(
            f"is not a PCM WAV file ({str(error) or 'cut off'}); save it as 16-bit PCM"
        ) from error
    count = len(data) // (width * channels)
    if count == 0:
        raise ClipError("holds no sound")
    if count > LONGEST_SECONDS * rate:
        raise ClipError(f"is longer than {LONGEST_SECONDS} seconds")
    samples = np.frombuffer(data, np.uint8, count * width * channels).reshape(-1, width)
    if width == 1:
        frames = (samples.astype(np.int16) - 128) << 8
    else:
        frames = np.ascontiguousarray(samples[:, -2:]).view(np.int16)
    return Clip(frames.reshape(-1, channels), rate)
