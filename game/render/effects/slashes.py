"""The arc of a swing. It keeps to the hitbox, which moves with the body, for as long as that can hit."""

import math
from dataclasses import dataclass

from components.scene import Actor
from components.units import TICK_RATE, Vec
from game.render.palette import WHITE, paint
from game.render.stage import Stage

FADE_SECONDS = 0.1
COMBO_SECONDS = 0.55
"""A swing this soon after the last one sweeps back the other way."""

WHIRL_OFFSET = 0.2
"""A hitbox whose centre is within this share of its radius from the body is drawn all the way round."""

WHIRL_SPEED = 22.0
"""Radians a second."""


@dataclass(slots=True, kw_only=True)
class Slash:
    """One body's latest swing."""

    radius: float
    direction: Vec
    colours: tuple[str, str]
    """Its edge and its core."""
    offset: Vec
    """Of the hitbox from the body."""
    at: Vec
    side: float
    """1 for clockwise, or -1."""
    born: float
    last_active: float
    progress: float = 0.0


class Slashes:
    """The latest swing of each body."""

    def __init__(self) -> None:
        self._latest: dict[int, Slash] = {}

    def begin(
        self,
        body: int,
        body_at: Vec,
        at: Vec,
        radius: float,
        direction: Vec,
        *,
        colours: tuple[str, str],
        now: float,
    ) -> None:
        """A hitbox has become active."""
        self._latest[body] = Slash(
            radius=radius,
            direction=direction,
            colours=colours,
            offset=(at[0] - body_at[0], at[1] - body_at[1]),
            at=at,
            side=self.side(body, now, coming=True),
            born=now,
            last_active=now,
        )

    def side(self, body: int, now: float, *, coming: bool) -> float:
        """Which way a body's latest swing sweeps, or the one that it is winding up."""
        last = self._latest.get(body)
        if not last or now - last.born > COMBO_SECONDS:
            return 1.0 if coming or not last else last.side
        return -last.side if coming else last.side

    def follow(self, actors: tuple[Actor, ...], now: float) -> None:
        """Move on a tick."""
        self._latest = {body: slash for body, slash in self._latest.items() if now - slash.last_active < 1}
        for actor in actors if self._latest else ():
            slash = self._latest.get(actor.id)
            # A dash hides the pose of a swing that is made during it.
            if slash and actor.pose in ("attack", "dash") and now - slash.last_active < 1.5 / TICK_RATE:
                slash.at = actor.x + slash.offset[0], actor.y + slash.offset[1]
                slash.last_active, slash.progress = now, actor.progress

    def stage(self, stage: Stage) -> None:
        """Every arc that has not faded."""
        for slash in self._latest.values():
            faded = max(0.0, stage.seconds - slash.last_active - 1 / TICK_RATE) / FADE_SECONDS
            if faded < 1:
                stage_slash(stage, slash, faded)


def stage_slash(stage: Stage, slash: Slash, faded: float) -> None:
    """The first half of the `slash` clip is the blow, and the second is what it leaves."""
    radius, (dx, dy), (edge, core) = slash.radius, slash.direction, slash.colours
    frame = stage.atlas["slash"].once(0.5 + faded / 2 if faded else slash.progress * 0.49)
    angles = [math.atan2(dy, dx)]
    if math.hypot(*slash.offset) < radius * WHIRL_OFFSET:
        spun = angles[0] + slash.side * WHIRL_SPEED * (stage.seconds - slash.born)
        angles = [spun, spun + math.pi]
        stage.air.disc(*slash.at, radius, paint(WHITE, 0.7 * (1 - faded)), 0.05)
    for angle in angles:
        for scale, colour in (1.0, edge), (0.88, core):
            stage.air.add(frame, *slash.at, radius * scale, paint(colour), angle, (1, slash.side))
