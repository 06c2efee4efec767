"""Everything short-lived on screen, and the verbs that start it."""

import math
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from components.scene import Scene
from components.units import COLOURS, TICK_RATE, Vec
from game.biome import Biome
from game.render.camera import Camera
from game.render.feel.flashes import Flashes
from game.render.feel.particles import Particles
from game.render.feel.slashes import Slashes
from game.render.palette import CREAM, GOLD, SEATS, WHITE, SeatColours, paint, shine
from game.render.stage import Stage
from game.words import name_of, say, tables

NEUTRAL = SeatColours(GOLD, GOLD, CREAM)
MOMENT_SECONDS = 3.0
POPUP_LINE, LETTER_WIDTH = 0.5, 0.014
"""Tiles: between floating lines, and of a letter for each unit of its size, roughly."""

RIBBON_FADE = 0.22
TRAIL_LENGTH = 4.0
"""Tiles, of the `trail` sprites."""


class Flourish(NamedTuple):
    """A sprite that plays once."""

    born: float
    life: float
    sprite: str
    at: Vec
    scales: Vec
    """At its start and at its end."""
    colour: str
    facing: Vec | None
    clip: str
    fades: bool
    beneath: bool = False
    """Whether it lies under the bodies, which it would otherwise hide."""


class Glint(NamedTuple):
    """A light that fades."""

    born: float
    life: float
    at: Vec
    radius: float
    colour: str


@dataclass(slots=True)
class Popup:
    """Words or a number that float up from a place."""

    born: float
    life: float
    text: str
    at: Vec
    colour: str
    size: float
    total: float = 0.0

    def overlaps(self, other: "Popup") -> bool:
        """Whether the two would float up through each other."""
        across = sum(max(2, len(each.text)) * each.size for each in (self, other)) * LETTER_WIDTH / 2
        return abs(self.at[0] - other.at[0]) < across and abs(self.at[1] - other.at[1]) < POPUP_LINE * 0.9


class Banner(NamedTuple):
    """An announcement to the whole party."""

    born: float
    life: float
    title: str
    detail: str
    icon: str
    grand: bool


@dataclass(slots=True)
class Ribbon:
    """The flame that a dash leaves."""

    start: Vec
    end: Vec
    colour: int
    last_fed: float


class Effects:
    """Its clock moves only with the Scenes, so a pause freezes it."""

    def __init__(self, scene: Scene, camera: Camera, flashes: Flashes, biome: Biome) -> None:
        self.scene, self.camera, self.screen = scene, camera, flashes
        self.biome, self.ticks = biome, scene.tick
        self.flashes = True
        """The player's option."""
        self.colours = {seat.seat: seat.colour for seat in scene.seats}
        """Of each seat, even one that has just been left."""
        self.particles, self.slashes = Particles(), Slashes()
        self.flourishes: deque[Flourish] = deque(maxlen=96)
        self.glints: deque[Glint] = deque(maxlen=16)
        self.popups: deque[Popup] = deque(maxlen=28)
        self.banner: Banner | None = None
        self.ribbons: dict[int, Ribbon] = {}
        self.tallies: dict[int, Popup] = {}
        """The damage number that is growing over each body."""
        self.boss = scene.hud.boss
        """The health bar as it last was. The boss is gone from the Scene in which it dies."""
        self._moments: dict[tuple[str, int], float] = {}

    @property
    def now(self) -> float:
        """Seconds at the start of the latest tick."""
        return (self.ticks - 1) / TICK_RATE

    def advance(self, scene: Scene) -> None:
        """Move on a tick, and forget what is over."""
        self.scene, self.ticks = scene, self.ticks + 1
        self.colours.update((seat.seat, seat.colour) for seat in scene.seats)
        self.boss = scene.hud.boss or self.boss
        self.slashes.follow(scene.actors, self.now)
        if self.ticks % TICK_RATE == 0:
            recent = self.now - MOMENT_SECONDS
            self._moments = {key: when for key, when in self._moments.items() if when > recent}
            self.tallies = {body: popup for body, popup in self.tallies.items() if popup.born > recent}
            self.ribbons = {body: ribbon for body, ribbon in self.ribbons.items() if ribbon.last_fed > recent}
        for actor in scene.actors:
            if actor.pose in ("dash", "slide") and (ribbon := self.ribbons.get(actor.id)):
                ribbon.end, ribbon.last_fed = (actor.x, actor.y), self.now
                tint = shine(SEATS[ribbon.colour].hot)
                self.particles.burst(self.now, ribbon.end, 2, tint, speed=2.5, size=0.26, life=0.5, rise=1.2)

    def flame(self, seat: int) -> SeatColours:
        """A seat's colours, or gold for no seat."""
        return SEATS[self.colours[seat]] if seat in self.colours else NEUTRAL

    def phase_of(self, archetype: str) -> int:
        """The phase that the boss is in, or 0 for any other body."""
        return self.boss.phase if self.boss and self.boss.archetype == archetype else 0

    def killed_by(self, cause: str) -> str:
        """What to tell a player. A biome may have its own name for its water."""
        local = f"{self.scene.terrain.biome}_{cause}"
        return say(
            "hud.killed_by", cause=name_of("archetypes", local if local in tables()["archetypes"] else cause)
        )

    def mark(self, what: str, who: int = 0) -> None:
        """Note that something has just happened to a body or a seat."""
        self._moments[what, who] = self.now

    def may(self, what: str, who: int, interval: float) -> bool:
        """Mark it, unless it was marked within the interval. Returns whether it did."""
        if due := self.since(what, who, interval, self.now) == 1:
            self.mark(what, who)
        return due

    def since(self, what: str, who: int, duration: float, seconds: float) -> float:
        """How much of a duration has passed since then: 1 if all of it, or if it never happened."""
        return min(1.0, max(0.0, (seconds - self._moments.get((what, who), -math.inf)) / duration))

    def play(
        self,
        sprite: str,
        at: Vec,
        life: float,
        scale: float = 1.0,
        colour: str = WHITE,
        facing: Vec | None = None,
        clip: str = "idle",
        beneath: bool = False,
    ) -> None:
        """Run through a clip once."""
        self.flourishes.append(
            Flourish(self.now, life, sprite, at, (scale, scale), colour, facing, clip, False, beneath)
        )

    def swell(self, sprite: str, at: Vec, life: float, scales: Vec, colour: str = WHITE) -> None:
        """Grow or shrink a sprite as it fades."""
        self.flourishes.append(Flourish(self.now, life, sprite, at, scales, colour, None, "idle", True))

    def ring(self, at: Vec, radius: float, colour: str, life: float = 0.35) -> None:
        """A ring that spreads to a radius."""
        self.swell("ring", at, life, (radius * 0.25, radius), colour)

    def sparks(self, at: Vec, count: int, colour: str, speed: float = 6.0, toward: Vec = (0.0, 0.0)) -> None:
        """A quick spray."""
        self.particles.burst(self.now, at, count, paint(colour), speed=speed, size=0.4, toward=toward)

    def fountain(self, at: Vec, count: int, colour: str, speed: float = 5.0) -> None:
        """Slow sparks that rise."""
        self.particles.burst(self.now, at, count, paint(colour), speed=speed, size=0.48, life=0.9, rise=1.3)

    def dust(self, at: Vec, count: int = 5, toward: Vec = (0.0, 0.0)) -> None:
        """A puff from the floor."""
        tint = paint("#c8bca8", 0.45)
        self.particles.burst(
            self.now, at, count, tint, speed=3, size=0.45, life=0.45, toward=toward, sprite="blob"
        )

    def glint(self, at: Vec, radius: float, colour: str, life: float = 0.2) -> None:
        """A small, brief light on the ground."""
        if self.flashes:
            self.glints.append(Glint(self.now, life, at, min(radius, 3.0), colour))

    def flash(self, colour: str, power: float) -> None:
        """Light the whole screen, if the player and the limit allow."""
        if self.flashes:
            self.screen.flash(self.now, colour, power)

    def popup(self, text: str, at: Vec, colour: str = CREAM, size: float = 17, life: float = 1.1) -> Popup:
        """Float some words up, clear of the HUD's top row. Any that are in their way move up a line."""
        highest = self.scene.view.y - self.scene.view.height * 0.32
        fresh = Popup(self.now, life, text, (at[0], max(at[1], highest)), colour, size)
        placed = [fresh]
        living = (other for other in self.popups if self.now - other.born < other.life)
        for other in sorted(living, key=lambda other: -other.at[1]):
            before = other.at
            for below in placed:
                if other.overlaps(below):
                    other.at = other.at[0], below.at[1] - POPUP_LINE
            if other.at != before:
                placed.append(other)
        self.popups.append(fresh)
        return fresh

    def announce(
        self, title: str, detail: str = "", icon: str = "", *, grand: bool = False, life: float = 2
    ) -> None:
        """Show a banner. A small one waits for no one, but does not cut a grand one short."""
        shown = self.banner
        if grand or not shown or not shown.grand or self.now - shown.born > shown.life * 0.6:
            self.banner = Banner(self.now, life, title, detail, icon, grand)

    def stage(self, stage: Stage) -> None:
        """What is playing in the world."""
        for ribbon in self.ribbons.values():
            stage_ribbon(stage, ribbon)
        for flourish in self.flourishes:
            if stage.seconds - flourish.born < flourish.life:
                stage_flourish(stage, flourish)
        for born, life, at, radius, colour in self.glints:
            stage.light(*at, radius, colour, 1.6 * min(1.0, 1 - (stage.seconds - born) / life))
        self.slashes.stage(stage)
        self.particles.stage(stage)


def stage_flourish(stage: Stage, flourish: Flourish) -> None:
    """One frame of it. A corpse lies among the bodies, and the rest are over them."""
    born, life, name, (x, y), (first, last), colour, facing, clip, fades, beneath = flourish
    progress = max(0.0, (stage.seconds - born) / life)
    sprite, scale = stage.atlas[name], last + (first - last) * (1 - progress) ** 3
    if clip == "die":
        point, angle, mirror = sprite.turned(facing or (0.0, 1.0))
        if not sprite.has("die"):
            scale, angle = scale * (1 - progress**2), angle + progress * 2
        tint = stage.dimmed(colour, min(1.0, 4 - 4 * progress))
        stage.stand(y - 0.5, sprite.once(progress, clip, point), x, y, scale, tint, angle, (mirror, 1.0))
    else:
        angle = math.atan2(facing[1], facing[0]) if facing else 0.0
        layer = stage.glows if beneath else stage.air
        layer.add(sprite.once(progress), x, y, scale, paint(colour, 1 - progress**2 if fades else 1), angle)


def stage_ribbon(stage: Stage, ribbon: Ribbon) -> None:
    """A ribbon follows its knight, and then burns away from its tail."""
    waited = stage.seconds - ribbon.last_fed - 1 / TICK_RATE
    left = 1 - max(0.0, waited) / RIBBON_FADE
    (start_x, start_y), (x, y) = ribbon.start, ribbon.end
    length = min(6.0, math.hypot(x - start_x, y - start_y)) * (0.5 + 0.5 * left)
    if left <= 0 or length < 0.1:
        return
    angle = math.atan2(y - start_y, x - start_x)
    x, y = x - math.cos(angle) * length / 2, y - math.sin(angle) * length / 2
    frame, along = stage.atlas.still(f"trail_{COLOURS[ribbon.colour]}"), length / TRAIL_LENGTH
    stage.glows.add(frame, x, y, 1, paint(WHITE, left), angle, (along, 0.4 + 0.6 * left))
    stage.glows.add(frame, x, y, 1, shine(WHITE, 0.43 * left), angle, (along, 0.6 * left))
    stage.light(x, y, 2.8, SEATS[ribbon.colour].body, left)
