"""Stories: illustrated lines that open the game and close its levels. No system reads them."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

from components.units import Fraction, MusicName, SpriteName, Tint, Title, Turn

OPENING, CREDITS = "opening", "credits"
"""The two stories that are not named after a level."""

CanvasUnits = Annotated[float, Interval(ge=-4000, le=4000)]


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryLayer:
    """One sprite of a page's picture. The picture is 1280 wide and 720 high, with y down."""

    sprite: SpriteName
    """Begin a large picture's name with `story_`, so that it is loaded only while it is shown."""
    at: tuple[CanvasUnits, CanvasUnits] = (640.0, 360.0)
    """Where its centre is."""
    width: Annotated[float, Interval(ge=1, le=8000)] = 1280.0
    """The height follows from the sprite's proportions."""
    tint: Tint = "#ffffff"
    alpha: Fraction = 1.0
    """Its opacity."""
    end_alpha: Fraction | None = None
    """What `alpha` has become when the page ends. By default it does not change."""
    light: bool = False
    """Whether it brightens what is under it instead of covering it."""
    mirror: bool = False
    """Whether it is flipped from left to right."""
    drift: tuple[CanvasUnits, CanvasUnits] = (0.0, 0.0)
    """How far it has moved when the page ends."""
    sway: tuple[CanvasUnits, CanvasUnits] = (0.0, 0.0)
    """How far it swings each way, across and down. With both, it goes round."""
    period: Annotated[float, Interval(ge=0.5, le=60)] = 4.0
    """Seconds that one swing takes."""
    spin: Turn = 0.0
    """Degrees a second, clockwise."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryPage:
    """A line and its picture. It stays for as long as the line takes to read."""

    text: Annotated[str, Len(1, 160)]
    sky: Tint = "#120e1f"
    """The colour behind the layers."""
    layers: Annotated[tuple[StoryLayer, ...], Len(0, 32)] = ()
    """From back to front."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """A file in `stories/`. It follows a victory in the level or board that has its name."""

    title: Title
    """What the Journal calls it."""
    pages: Annotated[tuple[StoryPage, ...], Len(1, 12)]
    icon: SpriteName = "stairs_down"
    """Its picture in the Journal."""
    music: MusicName = "title"
    credits: bool = False
    """Whether the credits follow it."""
