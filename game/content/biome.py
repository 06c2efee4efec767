"""How a level's terrain is painted, lit and decorated: what a file in `biomes/` decodes into."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from components.units import Degrees, Fraction, SpriteName, Tint

Habitat = Literal["floor", "edge", "wall_foot", "water", "shallows", "wall_top", "beyond"]
HalfTiles = Annotated[int, Interval(ge=1, le=8)]
Size = Annotated[float, Interval(ge=0.1, le=3)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scatter:
    """A sprite that is strewn over one kind of ground."""

    sprite: SpriteName
    """The sprite to scatter."""
    on: Habitat
    """The kind of ground on which it is placed.

    In order: any floor, floor by a wall or pool, floor by a wall, open water, water by a bank, on a wall, and
    behind the walls.
    """
    density: Annotated[float, Interval(ge=0, le=6)] = 1.0
    """The average number on each tile."""
    clump: Fraction = 0.0
    """0 strews it evenly, 0.5 over half of the ground in patches, 0.7 over almost none."""
    scale: tuple[Size, Size] = (1.0, 1.0)
    """The minimum and maximum multipliers on its size."""
    spin: Degrees = 0.0
    """The maximum random rotation either way, in degrees."""
    tint: Tint = "#ffffff"
    """A colour that it is multiplied by."""
    shadow: bool = False
    """Whether it casts a shadow."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Biome:
    """The look of a level. The defaults are the Temple's."""

    stone_dark: Tint = "#63677a"
    """The darkest flagstone."""
    stone_light: Tint = "#827b74"
    """The lightest flagstone."""
    grout: Tint = "#35324a"
    """Joints and cracks."""
    lip: Tint = "#b3a692"
    """The floor's edge at the water."""
    stones: tuple[tuple[HalfTiles, HalfTiles], ...] = ((4, 3), (3, 3), (3, 2), (2, 3), (2, 2), (4, 2), (2, 1))
    """Widths and heights of flagstones to choose from, in half tiles."""
    stone_angle: Degrees = 0.0
    """The rotation of the paving, in degrees."""
    stone_size: Size = 1.0
    """Multiplies the size of every flagstone."""
    stone_corner: Fraction = 0.2
    """How round their corners are."""
    roughness: Annotated[float, Interval(ge=0, le=3)] = 1.0
    """How crooked and chipped the stonework is."""
    carvings: Fraction = 0.2
    """The fraction of square flagstones that have a carving."""
    cracks: Fraction = 0.32
    """The fraction of flagstones that are cracked."""
    moss_dark: Tint = "#47683f"
    """Moss at its fringe."""
    moss_light: Tint = "#648045"
    """Moss where it is thick."""
    moss_cover: Annotated[float, Interval(ge=-1, le=1)] = 0.0
    """More moss or less: 0.2 covers most of a floor, and -0.2 almost none."""
    face_dark: Tint = "#544d62"
    """The darkest brick in a wall's face."""
    face_light: Tint = "#74676d"
    """The lightest brick in a wall's face."""
    top_dark: Tint = "#a39a88"
    """The darkest stone on top of a wall."""
    top_light: Tint = "#bcae96"
    """The lightest stone on top of a wall."""
    deep_wall: Tint = "#10202a"
    """The darkness behind the walls."""
    brick: tuple[Size, Size] = (0.75, 0.333)
    """A brick's width and height in tiles."""
    shallows: Tint = "#25a5a0"
    """Water by the bank."""
    depths: Tint = "#0d4f70"
    """Water far from the bank."""
    glint: Tint = "#7ff5dc"
    """The moving web of light on the water."""
    foam: Tint = "#d2f7ec"
    """The water's edge."""
    water_glow: Fraction = 0.0
    """How much light the water gives."""
    shade: Tint = "#809cd1"
    """The colour of daylight in the shade."""
    sunlight: Tint = "#b37512"
    """The colour that direct sunlight adds to the shade."""
    night: Tint = "#212b52"
    """The light of an Eclipse."""
    haze: Fraction = 0.17
    """The strength of sunbeams, at high quality."""
    motes: Tint = "#fff0b8"
    """Specks that drift in the air."""
    zenith: Tint = "#3f8fc9"
    """The top of the sky, in first person."""
    horizon: Tint = "#c9d8c4"
    """The bottom of the sky and the haze of distance, in first person."""
    clouds: Tint = "#fff1d2"
    """The clouds, in first person."""
    skyline: tuple[SpriteName, ...] = ()
    """Pictures that stand round the horizon, in first person."""
    relief: SpriteName = "relief"
    """Set in the faces of walls."""
    banner: SpriteName = "banner"
    """Hung between the reliefs."""
    centrepiece: SpriteName = "mosaic"
    """Laid in the middle of a room that has space for it, and wherever a map has a `centrepiece` decal."""
    more_centrepieces: tuple[SpriteName, ...] = ()
    """Others, which take turns with it."""
    pillars: tuple[SpriteName, ...] = ()
    """Each room has one of these painted over its free-standing blocks of two wall tiles by two."""
    lamp: SpriteName = "brazier"
    """Stands by the walls, with a flame on it."""
    small_lamp: SpriteName = "candles"
    """Glows by the walls between the lamps."""
    flame: SpriteName = "flame_red"
    """Burns on each lamp."""
    lamplight: Tint = "#ff9440"
    """The light of both kinds of lamp."""
    scatter: tuple[Scatter, ...] = ()
    """Decoration, painted in this order."""
