"""A map is the same level, whichever way Tiled saved it."""

from dataclasses import fields

import pytest

from components.level import Level, Prop, Rect, Zone
from game.content import ContentError
from tests.content.reading import read
from tests.content.sketch import HALL, SIGNS, hall_things, packed, save, sketch, thing, tileset

FORMS = []
WIDTH = 14


def form(change):
    FORMS.append(change)
    return change


def objects(table):
    return table["layers"][1]["objects"]


def shift(table, x, y):
    for each in objects(table):
        each["x"] += x
        each["y"] += y


def encoded(compression):
    def change(table, folder):
        layer = table["layers"][0]
        layer |= {
            "encoding": "base64",
            "compression": compression,
            "data": packed(layer["data"], compression),
        }

    change.__name__ = f"base64_{compression}"
    return change


FORMS += [encoded(compression) for compression in ("", "zlib", "gzip", "zstd")]


def with_tileset(suffix):
    def change(table, folder):
        save({"type": "tileset", **tileset()}, folder / f"tile sets/terrain{suffix}")
        table["tilesets"] = [{"firstgid": 1, "source": f"tile sets/terrain{suffix}"}]

    change.__name__ = f"tileset{suffix}"
    return change


def with_template(suffix):
    def change(table, folder):
        zone = objects(table)[0]
        shared = {key: zone.pop(key) for key in ("type", "name", "properties", "height")}
        save({"type": "template", "object": {**shared, "width": 32}}, folder / f"zone{suffix}")
        zone["template"] = f"zone{suffix}"

    change.__name__ = f"template{suffix}"
    return change


FORMS += [with_tileset(".tsx"), with_tileset(".tsj"), with_template(".tx"), with_template(".tj")]


@form
def tiles_as_elements(table, folder):
    table["layers"][0]["encoding"] = "xml"


@form
def flipped_tiles(table, folder):
    table["layers"][0]["data"] = [cell | (at % 8) << 29 for at, cell in enumerate(table["layers"][0]["data"])]


@form
def empty_cells_for_walls(table, folder):
    table["layers"][0]["data"] = [0 if cell == 2 else cell for cell in table["layers"][0]["data"]]


@form
def second_tileset_beside_a_missing_unused_one(table, folder):
    table["tilesets"] = [{"firstgid": 1, "source": "gone.tsx"}, {"firstgid": 101, **tileset()}]
    table["layers"][0]["data"] = [cell + 100 for cell in table["layers"][0]["data"]]


@form
def classes_of_tiled_1_9(table, folder):
    for each in objects(table) + table["tilesets"][0]["tiles"]:
        each["class"] = each.pop("type")


@form
def capitals(table, folder):
    table["layers"][0]["name"] = "Terrain "
    for each in objects(table) + table["tilesets"][0]["tiles"]:
        each["type"] = each["type"].title()


@form
def infinite(table, folder):
    layer = table["layers"][0]
    cells = layer.pop("data")

    def chunk(left, top):
        spots = [(x + 7, y + 5) for y in range(top, top + 16) for x in range(left, left + 16)]
        data = [cells[y * WIDTH + x] if 0 <= x < WIDTH and 0 <= y < 7 else 0 for x, y in spots]
        return {"x": left, "y": top, "width": 16, "height": 16, "data": packed(data, "zlib")}

    layer |= {"encoding": "base64", "compression": "zlib"}
    layer["chunks"] = [chunk(left, top) for left in (0, -16) for top in (-16, 0)]
    table["infinite"] = True
    shift(table, -7 * 32, -5 * 32)


@form
def groups_with_offsets(table, folder):
    shift(table, -50, 8)
    terrain, things = table["layers"]
    inner = {"type": "group", "offsetx": 20, "layers": [things | {"offsetx": 30, "offsety": -8}]}
    table["layers"] = [{"type": "group", "offsetx": 64, "offsety": 5, "layers": [inner, terrain]}]


@form
def notes_and_extra_layers(table, folder):
    objects(table).append({"id": 9, "name": "spawn", "x": 0, "y": 0, "width": 9, "height": 9, "rotation": 12})
    objects(table)[0]["properties"].append({"name": "note", "type": "string", "value": "too easy?"})
    table["properties"].append({"name": "author", "type": "string", "value": "me"})
    table["layers"].append({**table["layers"][0], "name": "decoration", "data": [99] * WIDTH * 7})
    table["layers"].append({"type": "imagelayer", "name": "sketch", "image": "gone.png"})


@form
def points_as_shapes(table, folder):
    _, start, spawn, _ = objects(table)
    del start["point"], spawn["point"]
    spawn |= {"ellipse": True, "x": spawn["x"] - 8, "y": spawn["y"] - 4, "width": 16, "height": 8}
    outline = [{"x": 0, "y": 0}, {"x": -80, "y": 0}, {"x": -80, "y": 40}]
    start |= {"polygon": outline, "x": start["x"] + 40, "y": start["y"] - 20}


@form
def a_tile_object_that_inherits_its_class(table, folder):
    pickup = objects(table)[3]
    table["tilesets"][0]["tiles"].append(
        {"id": 20, "type": pickup.pop("type"), "properties": pickup.pop("properties")}
    )
    del pickup["point"]
    pickup |= {"gid": 21 | 1 << 31, "x": pickup["x"] - 16, "y": pickup["y"] + 16, "width": 32, "height": 32}


@form
def a_zone_turned_a_quarter(table, folder):
    objects(table)[0] |= {"x": 13 * 32, "width": 5 * 32, "height": 12 * 32, "rotation": 90}


@form
def a_zone_drawn_freehand(table, folder):
    objects(table)[0] |= {"x": 37.3, "y": 25.5, "width": 371.1, "height": 170.2}


@form
def a_zone_drawn_as_a_polygon(table, folder):
    outline = [(0, 0), (200, -64), (384, 0), (150, 96)]
    objects(table)[0] |= {"y": 96, "width": 0, "height": 0, "polygon": [{"x": x, "y": y} for x, y in outline]}


@form
def a_polygon_turned_by_any_angle(table, folder):
    half = 0.5**0.5
    outline = [((x + y) * half, (y - x) * half) for x, y in [(0, 0), (384, 0), (384, 160), (0, 160)]]
    polygon = [{"x": x, "y": y} for x, y in outline]
    objects(table)[0] |= {"width": 0, "height": 0, "rotation": 45, "polygon": polygon}


@form
def a_stretched_tile_object_whose_tileset_has_a_drawing_offset(table, folder):
    icons = {"firstgid": 100, "tilewidth": 16, "tileheight": 16, "tileoffset": {"x": -8, "y": 32}}
    table["tilesets"].append(icons)
    pickup = objects(table)[3]
    del pickup["point"]
    pickup |= {"gid": 100, "x": pickup["x"], "y": pickup["y"] + 16 - 64, "width": 32, "height": 32}


@form
def a_tileset_named_as_windows_would_find_it(table, folder):
    (folder / "tiles").mkdir()
    save({"type": "tileset", **tileset()}, folder / "tiles/terrain.tsx")
    table["tilesets"] = [{"firstgid": 1, "source": "Tiles\\Terrain.TSX"}]


def contents(level):
    return {each.name: getattr(level, each.name) for each in fields(Level)} | {"tiles": level.tiles.tolist()}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return contents(read(save(sketch(), tmp_path_factory.mktemp("clean") / "hall.tmx")))


def test_the_clean_map_is_read_as_it_was_drawn(clean):
    assert ["".join(SIGNS[tile] for tile in row) for row in clean["tiles"]] == HALL.split()
    assert clean["start"] == (2.5, 4.5)
    assert clean["props"] == (Prop(archetype="shield", at=(7.5, 4.5)),)
    assert clean["zones"] == (
        Zone(
            name="first", area=Rect(1, 1, 12, 5), waves=((("crawler", 2),),), spawns=((11.5, 1.5),), goal=True
        ),
    )


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize("change", FORMS, ids=lambda change: change.__name__)
def test_every_form_is_the_same_level(clean, tmp_path, change, suffix):
    table = sketch()
    change(table, tmp_path)

    assert contents(read(save(table, tmp_path / f"hall{suffix}"))) == clean


@pytest.mark.parametrize("tile", [(16, 16), (70, 70), (24, 10)])
def test_the_size_of_a_tile_does_not_matter(clean, tmp_path, tile):
    assert contents(read(save(sketch(tile=tile), tmp_path / "hall.tmx"))) == clean


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_byte_order_mark_and_windows_line_ends_do_not_matter(clean, tmp_path, suffix):
    path = save(sketch(), tmp_path / "уровни" / f"hall{suffix}")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))

    assert contents(read(path)) == clean


def test_waves_may_be_typed_loosely(tmp_path):
    table = sketch(things=hall_things("\n  Crawler * 4 ,SCORPION,\r\n\n\tmollusk×2\n"))

    (zone,) = read(save(table, tmp_path / "hall.tmx")).zones

    assert zone.waves == ((("crawler", 4), ("scorpion", 1)), (("mollusk", 2),))


def test_a_property_may_be_left_as_a_string(tmp_path):
    things = [*hall_things(), thing("tide", 1, 1, 2, 2, period=" 8 ", offset=2, latches="False")]

    (tide,) = read(save(sketch(things=things), tmp_path / "hall.tmj")).tides

    assert (tide.period, tide.offset, tide.link.latches) == (8.0, 2.0, False)


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_property_may_point_at_an_object_instead_of_naming_it(tmp_path, suffix):
    extra = [
        thing("prop", 2.5, 2.5, archetype="lever"),
        thing("door", 12, 5, 1, 1),
        thing("barrier", 1, 1, 1, 1),
    ]
    table = sketch(things=hall_things() + extra)
    objects(table)[5]["properties"] = [{"name": "links", "type": "object", "value": 5}]
    objects(table)[6]["properties"] = [{"name": "zone", "type": "object", "value": 1}]

    level = read(save(table, tmp_path / f"hall{suffix}"))

    assert level.mechanisms[0].link.switches == (level.props[1].name,)
    assert level.barriers[0].zone == "first"


def test_an_isometric_map_is_told_so(tmp_path):
    with pytest.raises(ContentError, match=r"hall\.tmx: is isometric, and only orthogonal maps"):
        read(save(sketch() | {"orientation": "isometric"}, tmp_path / "hall.tmx"))
