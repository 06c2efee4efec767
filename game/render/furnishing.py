"""Where a level's lamps, hangings and other set pieces go, whether it placed them or rules did."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from components.level import Decal, Tile, cells, centre
from components.scene import Scene
from game.biome import Biome
from game.render.grid import Mask, chance, greatest_near, grown, neighbour
from game.render.quads import Window

LAMP_SPACING, SMALL_LAMP_SPACING = 4, 3
"""Tiles that the rules leave between one and the next."""

CENTREPIECE_REACH = 3
UPRIGHT = ("statue", "crystal", "anvil", "amphora", "pylon")
OBSTACLES = {Tile.RUBBLE_LOW: "rubble_low", Tile.RUBBLE_HIGH: "rubble_high", Tile.ARCH: "arch"}


class Piece(NamedTuple):
    """A sprite in its place."""

    sprite: str
    x: float
    y: float
    scale: float = 1.0
    alpha: float = 1.0


class Pieces:
    """Pieces that can be found by place."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.all = list(pieces)
        self._x, self._y = np.array([piece[1:3] for piece in self.all]).reshape(-1, 2).T

    def near(self, window: Window, margin: float) -> list[Piece]:
        """Those in a window, or within a margin of it."""
        left, top, width, height = window
        across = np.abs(self._x - left - width / 2) < width / 2 + margin
        down = np.abs(self._y - top - height / 2) < height / 2 + margin
        return [self.all[index] for index in np.flatnonzero(across & down).tolist()]


class Furnishing:
    """The set pieces of one board."""

    def __init__(self, scene: Scene, biome: Biome) -> None:
        tiles, decals = scene.terrain.tiles, scene.terrain.decals
        lamps = [placed(decal) for decal in decals if decal.sprite in (biome.lamp, "brazier")]
        small = [placed(decal) for decal in decals if decal.sprite in (biome.small_lamp, "candles")]
        upright = [placed(decal) for decal in decals if decal.sprite in UPRIGHT]
        standing = {piece.sprite for piece in lamps + small + upright}
        flat = [placed(decal) for decal in decals if decal.sprite not in standing]

        free = tiles == Tile.FLOOR
        for fixture in scene.fixtures:
            free[cells(fixture.area, 0 if fixture.kind == "tide" else 1)] = False
        flat += centrepieces(scene, biome.centrepiece, free, flat)
        walls = tiles == Tile.WALL
        lamps += spaced(biome.lamp, free, walls, lamps, LAMP_SPACING, LAMP_SPACING)
        small += spaced(biome.small_lamp, free, walls, lamps + small, SMALL_LAMP_SPACING, LAMP_SPACING)
        for tile, sprite in OBSTACLES.items():
            upright += [Piece(sprite, x + 0.5, y + 0.5) for y, x in np.argwhere(tiles == tile).tolist()]

        self.painted = Pieces([*flat, *hangings(walls, tiles == Tile.FLOOR, biome)])
        """Baked into the ground."""
        self.lamps, self.small_lamps, self.upright = Pieces(lamps), Pieces(small), Pieces(upright)


def placed(decal: Decal) -> Piece:
    """A level's own decoration. A mosaic is worn into the floor."""
    return Piece(decal.sprite, *decal.at, decal.scale, 0.63 if decal.sprite == "mosaic" else 1.0)


def centrepieces(scene: Scene, sprite: str, free: Mask, others: list[Piece]) -> list[Piece]:
    """One in each room whose middle is bare floor."""
    pieces = []
    for room in scene.rooms if sprite else ():
        (x, y), reach = centre(room.area), CENTREPIECE_REACH
        bare = free[max(0, int(y) - reach) : int(y) + reach, max(0, int(x) - reach) : int(x) + reach]
        crowded = any(abs(other.x - x) + abs(other.y - y) < 3 * reach for other in others)
        if bare.sum() == 4 * reach**2 and not crowded:
            pieces.append(placed(Decal(sprite=sprite, at=(x, y), scale=0.9)))
    return pieces


def spaced(
    sprite: str, free: Mask, walls: Mask, others: list[Piece], berth: int, spacing: int
) -> list[Piece]:
    """Pieces against the walls, in corners for choice, and never in a narrow way."""
    if not sprite:
        return []
    taken = np.zeros_like(free)
    for other in others:
        taken[int(other.y) % len(taken), int(other.x) % taken.shape[1]] = True
    # Only by thick walls and the map's rim: a lamp by a pillar would stand in the fight.
    walls = grown(~grown(~walls)) | np.pad(np.zeros_like(walls[1:-1, 1:-1]), 1, constant_values=True)
    north, south = neighbour(walls, 0, -1), neighbour(walls, 0, 1)
    west, east = neighbour(walls, -1, 0), neighbour(walls, 1, 0)
    roomy = grown(~grown(~free))
    fit = roomy & ~grown(taken, berth) & (north | south | west | east)
    rows, columns = np.nonzero(fit)
    merit = np.zeros(free.shape, np.float32)
    merit[fit] = 1 + chance(columns, rows, berth) + north[fit] + ((north | south) & (west | east))[fit] * 0.7
    best = np.argwhere(fit & (merit == greatest_near(merit, spacing))).tolist()
    return [Piece(sprite, x + 0.5, y + (0.3 if north[y, x] or south[y, x] else 0.5)) for y, x in best]


def hangings(walls: Mask, floor: Mask, biome: Biome) -> Iterator[Piece]:
    """Reliefs and banners in turn along each wall's face, and a relief on each pillar."""
    face = walls & neighbour(walls, 0, -1) & ~neighbour(walls, 0, 1)
    face[-1] = False
    for y, x in np.argwhere(face & neighbour(face, -1, 0)).tolist():
        pillar = not walls[y, x - 2] and not walls[y, (x + 1) % walls.shape[1]]
        if biome.relief and (pillar or x % 4 == 0):
            yield Piece(biome.relief, x, y + 0.56, 0.9)
        elif biome.banner and x % 4 == 2 and floor[y + 1, x] and floor[y + 1, x - 1]:
            yield Piece(biome.banner, x, y + 0.58, 0.8)
