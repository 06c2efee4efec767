"""Holds every effect that is playing, and the clock that they play by."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from components.scene import Scene
from components.units import NO_SEAT, TICK_RATE, Vec
from game.content.biome import Biome
from game.content.words import cause_name, colour_name, say
from game.render.camera import Camera
from game.render.draw_list import DrawList
from game.render.effects.animations import Animation, draw_animation
from game.render.effects.dash_trails import DashTrail, draw_dash_trail
from game.render.effects.flashes import Flashes
from game.render.effects.particles import Particles
from game.render.effects.popups import Popups
from game.render.effects.schema import ParticleStyle
from game.render.effects.slashes import Slashes
from game.render.effects.timers import MAX_TIMER_SECONDS, Timers
from game.render.palette import CREAM, GOLD, SEATS, SeatColours

NO_SEAT_COLOURS = SeatColours(GOLD, GOLD, CREAM)
MAX_ANIMATIONS, MAX_FADING_LIGHTS = 96, 16
MAX_CROWDED_ANIMATIONS = 8
"""A crowded frame shows only this many of the newest animations, and the corpses."""
FADING_LIGHT_POWER = 1.6
DASH_STYLE, DASH_PARTICLES = "dash_flame", 2
"""The style of the particles that a dashing knight sheds, and how many it sheds each tick."""
SPARK_STYLE = "sparks"


class FadingLight(NamedTuple):
    """A brief light on the ground."""

    born: float
    life: float
    at: Vec
    radius: float
    colour: str


class Banner(NamedTuple):
    """An announcement to the whole party. `hud/messages.py` draws it."""

    born: float
    life: float
    title: str
    detail: str
    icon: str
    large: bool
    protected: bool = False
    """Whether a later banner waits for this one to end, rather than replacing it."""


class Effects:
    """The effects of one run. Their clock moves only when a Scene arrives, so a pause freezes them."""

    def __init__(
        self,
        scene: Scene,
        camera: Camera,
        flashes: Flashes,
        biome: Biome,
        styles: Mapping[str, ParticleStyle],
    ) -> None:
        self.scene, self.camera, self.flashes = scene, camera, flashes
        self.previous = scene
        """The Scene before the latest."""
        self.biome, self.ticks = biome, scene.tick
        self.flashes_allowed = True
        """The player's option."""
        self.colours = {seat.seat: seat.colour for seat in scene.seats}
        """Each seat's colour. It is kept after a player leaves, because their shots are still flying."""
        self.boss = scene.hud.boss
        """The boss as the HUD last showed it. The Scene in which it dies no longer has it."""
        self.particles, self.slashes = Particles(styles), Slashes()
        self.popups, self.timers = Popups(), Timers()
        self.animations: deque[Animation] = deque(maxlen=MAX_ANIMATIONS)
        self.lights: deque[FadingLight] = deque(maxlen=MAX_FADING_LIGHTS)
        self.banner: Banner | None = None
        self.waiting_banner: Banner | None = None
        self.dash_trails: dict[int, DashTrail] = {}

    @property
    def now(self) -> float:
        """The time in seconds at the start of the latest tick."""
        return (self.ticks - 1) / TICK_RATE

    def advance(self, scene: Scene) -> None:
        """Move on by one tick."""
        self.previous, self.scene, self.ticks = self.scene, scene, self.ticks + 1
        self.colours.update((seat.seat, seat.colour) for seat in scene.seats)
        self.boss = scene.hud.boss or self.boss
        if self.waiting_banner and self.now >= self.waiting_banner.born:
            self.banner, self.waiting_banner = self.waiting_banner, None
        self.slashes.follow(scene.actors, self.now)
        if self.ticks % TICK_RATE == 0:
            self._forget_old()
        for actor in scene.actors:
            if actor.pose in ("dash", "slide") and (trail := self.dash_trails.get(actor.id)):
                trail.end, trail.last_extended = (actor.x, actor.y), self.now
                style, colour = self.particles.styles[DASH_STYLE], SEATS[trail.colour].hot
                self.particles.burst(style, self.now, trail.end, DASH_PARTICLES, colour, style.speed, (0, 0))

    def _forget_old(self) -> None:
        self.timers.forget_old(self.now)
        self.popups.forget_old(self.now)
        oldest = self.now - MAX_TIMER_SECONDS
        trails = self.dash_trails.items()
        self.dash_trails = {body: trail for body, trail in trails if trail.last_extended > oldest}

    def sparks(
        self, at: Vec, count: int, colour: str, speed: float | None = None, toward: Vec = (0.0, 0.0)
    ) -> None:
        """Throw sparks of a `#rrggbb` colour. `speed` is in tiles a second, and `toward` aims the spray."""
        style = self.particles.styles[SPARK_STYLE]
        self.particles.burst(
            style, self.now, at, count, colour, style.speed if speed is None else speed, toward
        )

    def seat_colours(self, seat: int) -> SeatColours:
        """A seat's three colours, or gold ones for no seat."""
        return SEATS[self.colours[seat]] if seat in self.colours else NO_SEAT_COLOURS

    def phase_of(self, archetype: str) -> int:
        """The boss's phase if this is the boss's archetype, and otherwise 0."""
        return self.boss.phase if self.boss and self.boss.archetype == archetype else 0

    def killed_by(self, cause: str, seat: int = NO_SEAT) -> str:
        """The line that names the cause of a seat's death."""
        return say("hud.killed_by", cause=self.killer_name(cause, seat))

    def killer_name(self, cause: str, seat: int = NO_SEAT) -> str:
        """The cause of a seat's death: in versus the killer, if there is one."""
        feed = self.scene.hud.versus.feed if self.scene.hud.versus else ()
        killer = next((kill.killer for kill in reversed(feed) if kill.victim == seat), NO_SEAT)
        if killer != NO_SEAT:
            return colour_name(self.colours.get(killer, killer))
        return cause_name(cause, self.scene.terrain.biome)

    def draw(self, draw_list: DrawList) -> None:
        """Add the effects that are in the world. The HUD draws the popups and the banner."""
        for trail in self.dash_trails.values():
            draw_dash_trail(draw_list, trail)
        playing = [each for each in self.animations if draw_list.seconds - each.born < each.life]
        first_shown = len(playing) - draw_list.thinned(MAX_ANIMATIONS, MAX_CROWDED_ANIMATIONS)
        for number, animation in enumerate(playing):
            if number >= first_shown or animation.corpse:
                draw_animation(draw_list, animation)
        for born, life, at, radius, colour in self.lights:
            draw_list.light(
                *at, radius, colour, FADING_LIGHT_POWER * min(1.0, 1 - (draw_list.seconds - born) / life)
            )
        self.slashes.draw(draw_list)
        self.particles.draw(draw_list)
