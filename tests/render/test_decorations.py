"""Each biome dresses a room in its own centrepieces and pillars."""

from collections import Counter

import pytest

from components.level import Decal
from game.content import load, read_biome
from game.content.biome import Biome
from game.render.terrain.decorations import Decorations
from tests.render.staging import scene, terrain

PLAIN = {"relief": "", "banner": ""}
BLOCKS = (
    "################",
    "#..............#",
    "#.##..###..##..#",
    "#.##..###..##..#",
    "#..............#",
    "#..##...#......#",
    "#..##..........#",
    "################",
)


def painted(biome, *decals):
    return Decorations(scene(terrain(BLOCKS, decals=decals)), biome).painted.all


def test_centrepieces_take_turns_and_a_named_mosaic_stays():
    marks = [Decal(sprite="centrepiece", at=(x, 4.5)) for x in range(2, 8)]
    biome = Biome(centrepiece="a", more_centrepieces=("b", "c"), **PLAIN)

    sprites = [piece.sprite for piece in painted(biome, *marks, Decal(sprite="mosaic", at=(9, 4.5)))]

    assert sorted(sprites[:3]) == ["a", "b", "c"]
    assert sprites[3:] == [*sprites[:3], "mosaic"]


@pytest.mark.parametrize(("own", "drawn"), [("shell", "shell"), ("", "centrepiece")])
def test_a_biome_with_one_centrepiece_or_none_still_fills_the_mark(own, drawn):
    (piece,) = painted(Biome(centrepiece=own, **PLAIN), Decal(sprite="centrepiece", at=(8, 4.5)))

    assert piece.sprite == drawn


def test_only_a_free_standing_undecorated_square_block_becomes_a_pillar():
    pieces = painted(Biome(pillars=("column",), **PLAIN), Decal(sprite="shop_goods", at=(12, 3)))

    assert [piece[:3] for piece in pieces] == [("column", 3, 3), ("shop_goods", 12, 3)]


def test_no_two_biomes_share_a_centrepiece_or_a_pillar():
    biomes = {name: read_biome(path) for name, path in load().biomes.items()}
    uses = Counter(s for b in biomes.values() for s in (b.centrepiece, *b.more_centrepieces, *b.pillars) if s)

    assert max(uses.values()) == 1
    for name in "temple", "cistern", "grove", "forge", "undercroft", "sanctum", "abyss":
        assert biomes[name].more_centrepieces and biomes[name].pillars, name
