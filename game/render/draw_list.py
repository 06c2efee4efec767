"""Everything to draw in one frame, sorted into layers."""

from array import array
from operator import itemgetter

from components.scene import Actor
from components.units import Vec
from game.render.atlas import Atlas
from game.render.grid import Floats
from game.render.palette import INK, Paint, paint, rgb, shine
from game.render.quads import PLAIN, Quads, ViewRect, Y
from game.render.sheets import Frame

ABOVE_ENEMIES = 10_000.0
"""Added to a knight's depth, so that an enemy never hides a player."""

MAX_LIGHTS = 160
LIGHT_FLOATS = 6
"""A light is x, y, radius, red, green and blue."""

CROWDED_SHOTS = 300, 600
"""Between these numbers of hostile shots, low quality gives up the decoration that they would mostly hide."""

SortedSprite = tuple[float, Frame, float, float, float, Paint, float, Vec, float]


class DrawList:
    """A new one is filled for each frame. The layers are listed from back to front."""

    def __init__(
        self,
        atlas: Atlas,
        window: ViewRect,
        *,
        seconds: float,
        blend: float,
        darkness: float,
        low: bool,
        hostile_shots: int = 0,
    ) -> None:
        self.atlas, self.window, self.low = atlas, window, low
        """`window` is the part of the world that is shown, and `low` is whether the quality is low."""
        self.seconds, self.blend = seconds, blend
        self.overhead = True
        """False in first person, whose subclass also gives `stand` and its relatives their meaning."""
        self.darkness = darkness
        """From 0 in the sun to 1 in an Eclipse or a dark room."""
        few, many = CROWDED_SHOTS
        self.crowding = min(1.0, max(0.0, (hostile_shots - few) / (many - few))) if low else 0.0
        """From 0 to 1 across `CROWDED_SHOTS`. It is always 0 on high quality."""
        self.lights = array("f")
        self.tides = array("f")
        self.column_holes, self.column_warnings, self.column_prisms = array("f"), array("f"), array("f")
        self.floor = Quads()
        self.glows = Quads()
        self.friendly = Quads()
        """The party's shots, which must not hide what they hit."""
        self.warnings = Quads()
        self.barriers = array("f")
        self._sorted: list[SortedSprite] = []
        self.air = Quads()
        self.hostile = Quads()
        """Drawn over the HUD, as is `cores`."""
        self.stamped: list[Floats] = []
        """In a crowded frame, the hostile shots' quads go here in place of `hostile`."""
        self.cores = Quads()

    def shows(self, x: float, y: float, margin: float = 2.5) -> bool:
        """Whether a point is in view, or nearly."""
        left, top, width, height = self.window
        return -margin < x - left < width + margin and -margin < y - top < height + margin

    def stand(self, x: float, y: float, feet: float | None = None) -> None:
        """Until `leave`, what is drawn round this point is one upright picture, in which north means up.

        `feet` is the distance from the point down to the floor. By default the first sorted sprite decides.
        """

    def stand_actor(self, actor: Actor, at: Vec) -> Actor:
        """Like `stand`. Returns the actor as it is to be drawn."""
        return actor

    def seen_as(self, sprite: str, at: Vec, facing: Vec) -> tuple[str, Vec]:
        """The sprite and the facing with which to draw a body."""
        return sprite, facing

    def leave(self) -> None:
        """End the upright picture."""

    def add_raised(self, quads: Floats, heights: Floats) -> None:
        """Add sprites to `air`, each so many tiles above its place."""
        quads[:, Y] -= heights
        self.air.extend(quads)

    def add_gate(self, frame: Frame, x: float, y: float, amount: float, tint: Paint) -> None:
        """Add a sprite that fills a tile, and has risen this fraction of the way from the floor."""
        self.add_sorted(y, frame, x, y + 0.55 * (1 - amount), 1, tint, 0, (1, amount))

    def add_block(self, frame: Frame, x: float, y: float, amount: float, tint: Paint) -> None:
        """Like `add_gate`, for a solid block of stone."""
        self.add_sorted(y, frame, x, y + 0.5 * (1 - amount), 1, tint, 0, (1, amount))

    def add_sorted(
        self,
        depth: float,
        frame: Frame,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Paint = PLAIN,
        angle: float = 0.0,
        stretch: Vec = (1.0, 1.0),
        flash: float = 0.0,
    ) -> None:
        """Add a sprite to the layer that is sorted by depth. A greater depth is drawn in front."""
        self._sorted.append((depth, frame, x, y, scale, tint, angle, stretch, flash))

    def bodies(self) -> Quads:
        """The depth-sorted layer, from back to front."""
        quads = Quads()
        for entry in sorted(self._sorted, key=itemgetter(0)):
            quads.add(*entry[1:])
        return quads

    def light(self, x: float, y: float, radius: float, colour: str, power: float) -> None:
        """Add a light to the light map. It is stronger in the dark."""
        if power > 0.02 and len(self.lights) < MAX_LIGHTS * LIGHT_FLOATS:
            power *= 0.3 + 0.7 * self.darkness
            red, green, blue = rgb(colour)
            self.lights.fromlist([x, y, radius, red * power, green * power, blue * power])

    def glow(self, x: float, y: float, size: float, colour: str, power: float) -> None:
        """Add a halo, `size` tiles across. At low quality large sprites are slow, so it becomes a light."""
        if not self.low:
            self.glows.add(self.atlas.still("glow"), x, y, size * 1.25, shine(colour, power))
        elif len(self.lights) < MAX_LIGHTS * LIGHT_FLOATS:
            red, green, blue = rgb(colour)
            self.lights.fromlist([x, y, size * 0.6, red * power * 2, green * power * 2, blue * power * 2])

    def shadow(self, x: float, y: float, size: float, alpha: float = 0.5) -> None:
        """A soft shadow on the floor."""
        if self.crowding < 1:
            tint = paint(INK, alpha * (1 - self.crowding))
            self.floor.add(self.atlas.still("blob"), x, y, size, tint, 0.0, (1.4, 0.8))

    def enemy_shadow(self, x: float, y: float, size: float) -> None:
        """Like `shadow`, but as a shape, which costs a software rasteriser half as much as a sprite.

        It shares the warnings' draw, and so lies over whatever else is on the floor.
        """
        if not self.overhead:
            self.shadow(x, y, size)
        elif self.crowding < 1:
            self.warnings.soft_oval(x, y, (size * 0.56, size * 0.32), paint(INK, 0.5 * (1 - self.crowding)))

    def thinned(self, usual: int, crowded: int) -> int:
        """How many of some decoration to draw: the first number, falling to the second in a crowded frame."""
        return round(usual + (crowded - usual) * self.crowding)

    def dimmed(self, colour: str = "#ffffff", alpha: float = 1.0, depth: float = 1.0) -> Paint:
        """A tint that darkens a sprite slightly at night. The light map would make it too dark to see."""
        red, green, blue = rgb(colour)
        darkness = self.darkness * depth
        return (
            red * alpha * (1 - 0.18 * darkness),
            green * alpha * (1 - 0.16 * darkness),
            blue * alpha * (1 - 0.06 * darkness),
            alpha,
        )
