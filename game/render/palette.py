"""The colours that sprites, lights and menus share, from `assets/palette.toml`."""

import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from components.units import COLOURS, TEAM_NAMES

Rgb = tuple[float, float, float]
Paint = tuple[float, float, float, float]
"""Red, green and blue, already multiplied by alpha. With no alpha it adds light instead of covering."""


class SeatColours(NamedTuple):
    """A seat's or a team's three colours, from darkest to brightest."""

    deep: str
    body: str
    hot: str


_PALETTE = tomllib.loads((files("assets") / "palette.toml").read_text(encoding="utf-8"))
INK: str = _PALETTE["ink"]
HOSTILE: str = _PALETTE["hostile"]
GOLD: str = _PALETTE["gold"]
CREAM: str = _PALETTE["cream"]
WHITE = "#ffffff"
MUTED = "#a9a2c0"
SPENT = "#3a3550"
NIGHT = "#1c1730"
DUST = "#c8bca8"
HOSTILE_PALE = "#ffc4de"
SEATS = tuple(SeatColours(**_PALETTE["seats"][name]) for name in COLOURS)
TEAMS = tuple(SeatColours(**_PALETTE["teams"][name]) for name in TEAM_NAMES)


@lru_cache(maxsize=1024)
def rgb(colour: str) -> Rgb:
    """Convert `#rrggbb` to three numbers from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def paint(colour: str, alpha: float = 1.0) -> Paint:
    """A colour that covers what is under it."""
    red, green, blue = rgb(colour)
    return red * alpha, green * alpha, blue * alpha, alpha


def shine(colour: str, power: float = 1.0) -> Paint:
    """A colour that is added to what is under it."""
    red, green, blue = rgb(colour)
    return red * power, green * power, blue * power, 0.0
