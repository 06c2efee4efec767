"""Draws the picture of a level: sprites arranged by `assets/posters.toml`, or else the level's own map."""

import math
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from pydantic import TypeAdapter

from components.level import Tile
from game.content import Library, read_biome
from game.render import Canvas
from game.render.grid import Floats, grown, rectangles
from game.render.layout import Box
from game.render.palette import INK, WHITE
from game.render.tile_map import tile_map

POSTER_WIDTH, POSTER_HEIGHT = 100, 120
SKY_BANDS = 24


@dataclass(frozen=True, slots=True, kw_only=True)
class PosterLayer:
    """One sprite of a poster. `posters.toml` explains the fields."""

    sprite: str
    size: float
    y: float
    x: float = 0.0
    angle: float = 0.0
    spin: float = 0.0
    bob: float = 0.0
    ring: tuple[int, float] = (1, 0.0)
    tint: str = WHITE
    alpha: float = 1.0
    mirror: bool = False


@dataclass(frozen=True, slots=True)
class Poster:
    """A sky, then rectangles of each colour, and then sprites."""

    sky: tuple[str, str]
    layers: tuple[PosterLayer, ...]


MAP_AREA = Box(-45, 8, 90, 70)
SOLO = (PosterLayer(sprite="knight_red", y=102, size=58),)
RIVALS = (
    PosterLayer(sprite="team_sun", x=-27, y=88, size=36, spin=12),
    PosterLayer(sprite="team_moon", x=29, y=88, size=30, mirror=True),
    PosterLayer(sprite="knight_red", x=-22, y=103, size=54),
    PosterLayer(sprite="knight_blue", x=22, y=103, size=54),
)


@cache
def built_in_posters() -> dict[str, Poster]:
    """The posters, by name."""
    text = (files("assets") / "posters.toml").read_text(encoding="utf-8")
    return TypeAdapter(dict[str, Poster]).validate_python(tomllib.loads(text))


class Posters:
    """Draws posters, and keeps the maps that it has worked out. Make another when the mods change."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._maps: dict[str, tuple[Poster, list[tuple[str, Floats]]]] = {}

    def draw(self, canvas: Canvas, name: str, box: Box, seconds: float) -> None:
        """Fill a box, in the proportions of a poster, with the picture of this name or level."""
        poster, ground = (built_in_posters()[name], []) if name in built_in_posters() else self._map(name)
        scale, middle = box.width / POSTER_WIDTH, box.x + box.width / 2
        canvas.rect(*box, poster.sky[0])
        for band in range(SKY_BANDS):
            top, height = box.y + box.height * band / SKY_BANDS, box.height / SKY_BANDS
            canvas.rect(box.x, top, box.width, height, poster.sky[1], alpha=(band / SKY_BANDS) ** 1.4)
        for colour, boxes in ground:
            canvas.rects(boxes * scale + (middle, box.y) * 2, colour)
        for layer in poster.layers:
            count, radius = layer.ring
            for index in range(count):
                angle = layer.angle + layer.spin * seconds + 360 * index / count
                x = layer.x + radius * math.cos(math.radians(angle))
                y = layer.y + radius * math.sin(math.radians(angle)) + layer.bob * math.sin(seconds * 2)
                canvas.sprite(
                    layer.sprite,
                    middle + x * scale,
                    box.y + y * scale,
                    layer.size * scale,
                    time=seconds,
                    angle=angle,
                    tint=layer.tint,
                    mirror=layer.mirror,
                    alpha=layer.alpha,
                )

    def _map(self, name: str) -> tuple[Poster, list[tuple[str, Floats]]]:
        if name not in self._maps:
            self._maps[name] = self._make_map(name)
        return self._maps[name]

    def _make_map(self, name: str) -> tuple[Poster, list[tuple[str, Floats]]]:
        library = self.library
        if (level := library.content.levels.get(name)) is None:
            # A board has no map until a run generates one.
            return built_in_posters()["descent"], []
        biome = read_biome(library.biomes.get(level.biome) or library.biomes["temple"], library.sprites)
        tiles = tile_map(level)
        open_ground, (rows, columns) = tiles != Tile.WALL, tiles.shape
        tile = min(MAP_AREA.width / columns, MAP_AREA.height / rows)
        corner = -columns * tile / 2, MAP_AREA.y + (MAP_AREA.height - rows * tile) / 2
        masks = (
            (biome.lip, grown(open_ground)),
            (biome.grout, open_ground),
            (biome.shallows, tiles == Tile.WATER),
        )
        ground = [
            (colour, rectangles(mask) * tile + np.array(corner * 2, np.float32)) for colour, mask in masks
        ]
        return Poster((INK, biome.shallows), RIVALS if any(level.team_spawns) else SOLO), ground
