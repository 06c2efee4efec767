"""The arc of a swing.

It follows the hitbox, which moves with the body, for as long as the hitbox is active.
"""

import math
from dataclasses import dataclass

from components.scene import Actor
from components.units import TICK_RATE, Vec
from game.render.draw_list import DrawList
from game.render.palette import WHITE, paint

FADE_SECONDS = 0.1
COMBO_SECONDS = 0.55
"""A swing this soon after the last one sweeps back the other way."""

WHIRL_OFFSET = 0.2
"""A hitbox whose centre is within this fraction of its radius from the body is drawn as a full spin."""

WHIRL_SPEED = 22.0
"""Radians a second."""


@dataclass(slots=True, kw_only=True)
class Slash:
    """One body's latest swing."""

    radius: float
    direction: Vec
    colours: tuple[str, str]
    """The colours of its edge and its core."""
    offset: Vec
    """The position of the hitbox relative to the body."""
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
        """Start an arc for a hitbox that has become active at `at`."""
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
        """Move each active arc with its body."""
        self._latest = {body: slash for body, slash in self._latest.items() if now - slash.last_active < 1}
        for actor in actors if self._latest else ():
            slash = self._latest.get(actor.id)
            # A dash hides the pose of a swing that is made during it.
            if slash and actor.pose in ("attack", "dash") and now - slash.last_active < 1.5 / TICK_RATE:
                slash.at = actor.x + slash.offset[0], actor.y + slash.offset[1]
                slash.last_active, slash.progress = now, actor.progress

    def draw(self, draw_list: DrawList) -> None:
        """Every arc that has not faded."""
        for slash in self._latest.values():
            faded = max(0.0, draw_list.seconds - slash.last_active - 1 / TICK_RATE) / FADE_SECONDS
            if faded < 1:
                draw_slash(draw_list, slash, faded)


def draw_slash(draw_list: DrawList, slash: Slash, faded: float) -> None:
    """Add one arc. The first half of the `slash` clip plays during the swing, and the second as it fades."""
    radius, (dx, dy), (edge, core) = slash.radius, slash.direction, slash.colours
    frame = draw_list.atlas["slash"].once(0.5 + faded / 2 if faded else slash.progress * 0.49)
    angles = [math.atan2(dy, dx)]
    if math.hypot(*slash.offset) < radius * WHIRL_OFFSET:
        spun = angles[0] + slash.side * WHIRL_SPEED * (draw_list.seconds - slash.born)
        angles = [spun, spun + math.pi]
        draw_list.air.disc(*slash.at, radius, paint(WHITE, 0.7 * (1 - faded)), 0.05)
    for angle in angles:
        for scale, colour in (1.0, edge), (0.88, core):
            draw_list.air.add(frame, *slash.at, radius * scale, paint(colour), angle, (1, slash.side))
