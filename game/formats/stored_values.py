"""The ranges of the numbers in a stored run."""

from typing import Annotated

from pydantic import Field

from components.units import SEAT_COUNT

MAX_COORDINATE = 2**20
"""Tiles. A rectangle may reach past the edge of its map."""

SeatNumber = Annotated[int, Field(ge=0, lt=SEAT_COUNT)]
Amount = Annotated[int, Field(ge=0, lt=2**53)]
Ticks = Annotated[int, Field(ge=0, lt=10**9)]
Seconds = Annotated[float, Field(ge=0, le=10**6)]
Factor = Annotated[float, Field(ge=0.05, le=20)]

_Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Edge = Annotated[int, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Length = Annotated[int, Field(ge=0, le=MAX_COORDINATE)]

Point = tuple[_Coordinate, _Coordinate]
"""x and y, in tiles from the top left."""
Rectangle = tuple[_Edge, _Edge, _Length, _Length]
"""x, y, width and height, in whole tiles."""
