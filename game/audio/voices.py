"""Decide which effects get one of the few voices."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, TypeVar

MOST_VOICES = 24
CROWD = 8
"""Past this many voices, shots and hits start quieter."""
MOST_COPIES = 3
"""Voices that one effect may hold."""
REPEAT_SECONDS = 0.045
"""Closer than this, two copies of an effect are heard as one, only louder."""

Handle = TypeVar("Handle")


class Rank(IntEnum):
    """Who keeps a voice when there are too few."""

    DETAIL = 0
    ACTION = 1
    WARNING = 2
    VITAL = 3


@dataclass(frozen=True, slots=True)
class Cue:
    """One effect to play."""

    name: str
    rank: Rank = Rank.ACTION
    gain: float = 1.0
    pan: float = 0.0
    """From -1 (left) to 1 (right)."""
    pitch: float = 1.0
    """A ratio of playback speed."""
    otherwise: str = ""
    """The effect to play where none has the name, as for a status that a mod adds."""


@dataclass(frozen=True, slots=True)
class Voice(Generic[Handle]):
    """An effect that is sounding."""

    cue: Cue
    handle: Handle
    start: float
    end: float


class Voices(Generic[Handle]):
    """The effects that are sounding, oldest first. Times are in seconds."""

    def __init__(self) -> None:
        self.sounding: list[Voice[Handle]] = []

    def admits(self, cue: Cue, now: float) -> bool:
        """Whether the cue is no hasty repeat, and has a voice free or one to take."""
        if any(now - voice.start < REPEAT_SECONDS for voice in self._copies(cue)):
            return False
        return len(self.sounding) < MOST_VOICES or any(voice.cue.rank <= cue.rank for voice in self.sounding)

    def room_for(self, cue: Cue) -> float:
        """The gain that keeps a din from clipping, and from drowning the warnings."""
        return 1.0 if cue.rank >= Rank.WARNING else math.sqrt(CROWD / max(CROWD, len(self.sounding)))

    def add(self, voice: Voice[Handle]) -> Handle | None:
        """Seat an admitted voice, and return the one that must stop for it."""
        rivals = self._copies(voice.cue)
        if len(rivals) < MOST_COPIES:
            rivals = self.sounding if len(self.sounding) >= MOST_VOICES else []
        loser = min(rivals, key=lambda rival: rival.cue.rank, default=None)
        self.sounding = [*(other for other in self.sounding if other is not loser), voice]
        return None if loser is None else loser.handle

    def expire(self, now: float) -> list[Handle]:
        """Free the voices that have ended, and return them."""
        ended = [voice.handle for voice in self.sounding if voice.end <= now]
        self.sounding = [voice for voice in self.sounding if voice.end > now]
        return ended

    def _copies(self, cue: Cue) -> list[Voice[Handle]]:
        return [voice for voice in self.sounding if voice.cue.name == cue.name]
