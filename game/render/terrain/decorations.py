"""Places a level's lamps, wall hangings, pillars and centrepieces, adding to the level's own."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.level import Decal, Tile, cells, centre
from components.scene import Scene
from game.content.biome import Biome
from game.render.grid import Mask, greatest_near, grown, hash_fraction, neighbour
from game.render.quads import ViewRect
from game.render.terrain.basalt import basalt_of
from game.render.terrain.basalt_decorations import lamp_spots, obstacle_spots

LAMP_SPACING, SMALL_LAMP_SPACING = 4, 3
"""The smallest gap in tiles between automatically placed lamps."""

MOSAIC_ALPHA = 0.63
CENTREPIECE = "centrepiece"
"""A decal with this sprite is drawn as one of the biome's centrepieces, if it has any."""
CENTREPIECE_REACH = 3
"""A centrepiece needs this many tiles of empty floor on every side."""

UPRIGHT = ("statue", "crystal", "anvil", "amphora", "pylon", "shopkeeper")
RUGS = ("shop_rug", "shop_mat")
OBSTACLES = {
    Tile.RUBBLE_LOW: "rubble_low",
    Tile.RUBBLE_HIGH: "rubble_high",
    Tile.RUBBLE_TALL: "rubble_tall",
    Tile.ARCH: "arch",
}
BASALT_OBSTACLES = {tile: f"basalt_{sprite}" for tile, sprite in OBSTACLES.items()}


class Decoration(NamedTuple):
    """A decorative sprite and its position."""

    sprite: str
    x: float
    y: float
    scale: float = 1.0
    alpha: float = 1.0

    def hides_plants(self, tiles: NDArray[np.uint8]) -> bool:
        """Whether it is painted over the biome's scatter, as rugs and solid things on walls are."""
        row, column = np.clip((int(self.y), int(self.x)), 0, np.array(tiles.shape) - 1)
        return self.sprite in RUGS or (self.alpha == 1 and tiles[row, column] == Tile.WALL)


class DecorationIndex:
    """A list of decorations that can be searched by position."""

    def __init__(self, pieces: Iterable[Decoration]) -> None:
        self.all = list(pieces)
        self._x, self._y = np.array([piece[1:3] for piece in self.all]).reshape(-1, 2).T

    def near(self, window: ViewRect, margin: float) -> list[Decoration]:
        """The decorations that are in a rectangle, or within a margin of it."""
        left, top, width, height = window
        across = np.abs(self._x - left - width / 2) < width / 2 + margin
        down = np.abs(self._y - top - height / 2) < height / 2 + margin
        return [self.all[index] for index in np.flatnonzero(across & down).tolist()]


class Decorations:
    """All the decorations of one board."""

    def __init__(self, scene: Scene, biome: Biome) -> None:
        tiles, decals = scene.terrain.tiles, scene.terrain.decals
        lamps = [decoration_of(decal) for decal in decals if decal.sprite in (biome.lamp, "brazier")]
        small = [
            decoration_of(decal)
            for decal in decals
            if decal.sprite in (biome.small_lamp, "candles", "shop_lamp")
        ]
        upright = [decoration_of(decal) for decal in decals if decal.sprite in UPRIGHT]
        standing = {piece.sprite for piece in lamps + small + upright}
        flat = [decoration_of(decal) for decal in decals if decal.sprite not in standing]

        choices = [sprite for sprite in (biome.centrepiece, *biome.more_centrepieces) if sprite]
        if basalt := basalt_of(scene.terrain):
            flat = assign_centrepieces(flat, choices, first=0)
            lamps += [Decoration(biome.lamp, *at) for at in lamp_spots(basalt) if biome.lamp]
            for tile, sprite in BASALT_OBSTACLES.items():
                upright += [Decoration(sprite, *spot) for spot in obstacle_spots(basalt, tile)]
        else:
            free = tiles == Tile.FLOOR
            for fixture in scene.fixtures:
                free[cells(fixture.area, 0 if fixture.kind == "tide" else 1)] = False
            walls = tiles == Tile.WALL
            if choices:
                flat += centrepieces(scene, free, flat)
            flat = assign_centrepieces(flat, choices, first=int(walls.sum()))
            shop_lamps = [piece for piece in small if piece.sprite == "shop_lamp"]
            lamps += place_lamps(biome.lamp, free, walls, lamps + shop_lamps, LAMP_SPACING, LAMP_SPACING)
            small += place_lamps(
                biome.small_lamp, free, walls, lamps + small, SMALL_LAMP_SPACING, LAMP_SPACING
            )
            for tile, sprite in OBSTACLES.items():
                upright += [
                    Decoration(sprite, x + 0.5, y + 0.5) for y, x in np.argwhere(tiles == tile).tolist()
                ]
            flat = [
                *hangings(walls, tiles == Tile.FLOOR, biome),
                *pillars(scene, walls, biome.pillars),
                *flat,
            ]

        self.painted = DecorationIndex(flat)
        """The flat decorations, which are baked into the ground."""
        self.lamps, self.small_lamps, self.upright = (
            DecorationIndex(lamps),
            DecorationIndex(small),
            DecorationIndex(upright),
        )


def decoration_of(decal: Decal) -> Decoration:
    """Convert one of the level's own decals. A mosaic is drawn faintly, so that it looks worn."""
    alpha = MOSAIC_ALPHA if decal.sprite in ("mosaic", CENTREPIECE) else 1.0
    return Decoration(decal.sprite, *decal.at, decal.scale, alpha)


def centrepieces(scene: Scene, free: Mask, others: list[Decoration]) -> list[Decoration]:
    """A centrepiece for each room whose middle is empty floor."""
    pieces = []
    for room in scene.rooms:
        (x, y), reach = centre(room.area), CENTREPIECE_REACH
        bare = free[max(0, int(y) - reach) : int(y) + reach, max(0, int(x) - reach) : int(x) + reach]
        crowded = any(abs(other.x - x) + abs(other.y - y) < 3 * reach for other in others)
        if bare.sum() == 4 * reach**2 and not crowded:
            pieces.append(decoration_of(Decal(sprite=CENTREPIECE, at=(x, y), scale=0.9)))
    return pieces


def assign_centrepieces(pieces: list[Decoration], sprites: list[str], first: int) -> list[Decoration]:
    """Give each centrepiece the next of these sprites, so that none repeats until all have been used."""
    turns = islice(cycle(sprites or [CENTREPIECE]), first % max(1, len(sprites)), None)
    return [piece._replace(sprite=next(turns)) if piece.sprite == CENTREPIECE else piece for piece in pieces]


def pillars(scene: Scene, walls: Mask, sprites: tuple[str, ...]) -> Iterator[Decoration]:
    """A sprite for each free-standing block of two wall tiles by two. Those in one room match."""
    if not sprites:
        return
    blocks = walls.copy()
    for dx, dy in product(range(-1, 3), repeat=2):
        inner = [0 <= step <= 1 for step in (dx, dy)]
        if any(inner):
            blocks &= neighbour(walls, dx, dy) == all(inner)
    turns = np.zeros(walls.shape, int)
    for index, room in enumerate(scene.rooms):
        turns[cells(room.area)] = index
    decorated = {decal.at for decal in scene.terrain.decals}
    for y, x in np.argwhere(blocks).tolist():
        if (x + 1, y + 1) not in decorated:
            yield Decoration(sprites[turns[y, x] % len(sprites)], x + 1, y + 1)


def place_lamps(
    sprite: str, free: Mask, walls: Mask, others: list[Decoration], clearance: int, spacing: int
) -> list[Decoration]:
    """Place lamps along the walls, preferring corners and avoiding corridors.

    They stay `clearance` tiles from `others`, and `spacing` tiles from each other.
    """
    if not sprite:
        return []
    taken = np.zeros_like(free)
    for other in others:
        taken[int(other.y) % len(taken), int(other.x) % taken.shape[1]] = True
    # Shrinking a mask and growing it again removes its thin parts. Here that leaves the thick walls, to which
    # the map's rim is added: a lamp beside a pillar would stand in the middle of the fight.
    walls = grown(~grown(~walls)) | np.pad(np.zeros_like(walls[1:-1, 1:-1]), 1, constant_values=True)
    north, south = neighbour(walls, 0, -1), neighbour(walls, 0, 1)
    west, east = neighbour(walls, -1, 0), neighbour(walls, 1, 0)
    roomy = grown(~grown(~free))
    fit = roomy & ~grown(taken, clearance) & (north | south | west | east)
    rows, columns = np.nonzero(fit)
    # Score each candidate, and keep those that beat every other nearby. The random part breaks ties.
    score = np.zeros(free.shape, np.float32)
    score[fit] = (
        1
        + hash_fraction(columns, rows, clearance)
        + north[fit]
        + ((north | south) & (west | east))[fit] * 0.7
    )
    best = np.argwhere(fit & (score == greatest_near(score, spacing))).tolist()
    return [Decoration(sprite, x + 0.5, y + (0.3 if north[y, x] or south[y, x] else 0.5)) for y, x in best]


def hangings(walls: Mask, floor: Mask, biome: Biome) -> Iterator[Decoration]:
    """Alternate reliefs and banners along the face of each wall, and put a relief on each pillar."""
    face = walls & neighbour(walls, 0, -1) & ~neighbour(walls, 0, 1)
    face[-1] = False
    for y, x in np.argwhere(face & neighbour(face, -1, 0)).tolist():
        pillar = not walls[y, x - 2] and not walls[y, (x + 1) % walls.shape[1]]
        if biome.relief and (pillar or x % 4 == 0):
            yield Decoration(biome.relief, x, y + 0.56, 0.9)
        elif biome.banner and x % 4 == 2 and floor[y + 1, x] and floor[y + 1, x - 1]:
            yield Decoration(biome.banner, x, y + 0.58, 0.8)
