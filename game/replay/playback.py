"""Where a viewer is in a replay, and how it moves from there."""

from components.scene import Scene
from components.units import TICK_RATE
from game.replay.track import Track

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
LEAD_IN = 2 * TICK_RATE
"""A jump to a mark lands this many frames early, to show what led to it."""
JUST_JUMPED = TICK_RATE
"""Within this many frames of landing on a mark, going back skips it for the one before."""


class Playback:
    """The current frame, the speed, and whether it is paused."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.frame = 0
        self.scene: Scene = track.scene(0)
        self.speed = 1.0
        self.paused = False

    @property
    def last(self) -> int:
        return len(self.track) - 1

    @property
    def ended(self) -> bool:
        return self.frame == self.last

    def seek(self, frame: int) -> Scene:
        """Go to a frame, or to the nearer end."""
        frame = min(max(frame, 0), self.last)
        self.scene, self.frame = self.track.scene(frame), frame
        return self.scene

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def next_mark(self) -> int:
        return min((frame for frame in self._lead_ins() if frame > self.frame), default=self.last)

    def previous_mark(self) -> int:
        before = self.frame - (0 if self.paused else JUST_JUMPED)
        return max((frame for frame in self._lead_ins() if frame < before), default=0)

    def _lead_ins(self) -> list[int]:
        return [mark.frame - LEAD_IN for mark in self.track.header.landmarks]
