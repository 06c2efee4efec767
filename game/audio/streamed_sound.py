"""Decode a piece of music a little at a time, since a whole stem would take 34 MB."""

import io
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.content.sound_files import Samples, Sound, opened_sound, read_sound

BLOCK = 2**16
"""The frames that are decoded at once, which is about a second and a half."""
JOIN = 256
"""The last frames of a loop, over which it is bent to meet its start."""


class StreamedSound:
    """A stereo OGG that stays compressed in memory. A thread decodes the block after the one being played."""

    def __init__(self, data: bytes) -> None:
        self._file = soundfile.SoundFile(io.BytesIO(data))
        self.rate: int = self._file.samplerate
        self.frames: int = self._file.frames
        self.seconds = self.frames / self.rate
        # The thread ends when this object is dropped.
        self._decoder = ThreadPoolExecutor(1, "music stream")
        self._blocks: dict[int, Future[Samples]] = {}
        self._start: Samples | None = None
        self._start = self._block(0).result()[:, :2]

    def at(self, positions: NDArray[np.floating], *, looping: bool = False) -> Samples:
        """The sound at fractional frame numbers, each blended from the frames on either side of it."""
        whole = positions.astype(np.intp)
        wanted = np.concatenate([whole, whole + 1])
        numbers, offsets = np.divmod(
            wanted % self.frames if looping else wanted.clip(0, self.frames - 1), BLOCK
        )
        samples = np.empty((2, len(wanted)), np.float32)
        for number in np.flatnonzero(np.bincount(numbers)).tolist():
            inside = numbers == number
            samples[:, inside] = self._block(number).result().take(offsets[inside], axis=1)
        if len(numbers):
            playing = int(numbers[-1])
            following = playing + 1 if (playing + 1) * BLOCK < self.frames else 0
            # The first block is kept, because a loop may return to it from anywhere.
            self._blocks = {number: self._block(number) for number in (0, playing, following)}
        before, after = np.hsplit(samples, 2)
        blended: Samples = before + (after - before) * (positions - whole).astype(np.float32)
        return blended

    def _block(self, number: int) -> Future[Samples]:
        if number not in self._blocks:
            self._blocks[number] = self._decoder.submit(_decode, self._file, number, self._start)
        return self._blocks[number]


def _decode(file: soundfile.SoundFile, number: int, start: Samples | None) -> Samples:
    """One block, given the file's first two frames if they are known. A damaged part is played as silence."""
    try:
        file.seek(number * BLOCK)
        frames = file.read(BLOCK, dtype="float32", fill_value=0)
    except soundfile.SoundFileError:
        return np.zeros((2, BLOCK), np.float32)
    block = np.ascontiguousarray(frames.clip(-1, 1).T)
    if (left := file.frames - number * BLOCK) <= BLOCK:
        join_ends(block[:, :left], block if start is None else start)
    return block


def join_ends(end: Samples, start: Samples) -> None:
    """Bend `end` to run into `start`. Compression leaves a small step between them, which would click."""
    count = min(JOIN, end.shape[1])
    step = 2 * start[:, :1] - start[:, 1:2] - end[:, -1:]
    end[:, -count:] += step * np.linspace(0, 1, count + 1, dtype=np.float32)[1:]


Stem = Sound | StreamedSound


def read_stem(path: Path) -> Stem:
    """Stream a stereo OGG. Any other file is decoded whole; MP3, for one, cannot be read in exact blocks."""
    with opened_sound(path) as file:
        if file.subtype == "VORBIS" and file.channels == 2:
            return StreamedSound(path.read_bytes())
    return read_sound(path)
