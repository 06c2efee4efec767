"""Content past a limit, or reaching outside its mod, is refused before it costs anything."""

import base64
import tracemalloc
import zlib

import pytest
from backports import zstd

from game.content import ContentError, limits, load
from tests.content.reading import read
from tests.content.sketch import hall_things, packed, save, sketch, tileset


def test_a_map_of_512_by_512_is_read(tmp_path):
    table = sketch()
    table |= {"width": 512, "height": 512}
    table["layers"][0] |= {"width": 512, "height": 512, "encoding": "base64", "data": packed([1] * 512 * 512)}

    assert read(save(table, tmp_path / "vast.tmx")).tiles.shape == (514, 514)


def test_a_larger_map_is_refused_by_its_stated_size(tmp_path):
    with pytest.raises(ContentError, match="is 100000 by 7 tiles, over the limit of 1024 by 1024"):
        read(save(sketch() | {"width": 100_000}, tmp_path / "vast.tmx"))


def test_chunks_far_apart_are_refused(tmp_path):
    table = sketch() | {"infinite": True}
    del table["layers"][0]["data"]
    table["layers"][0]["chunks"] = [
        {"x": at, "y": at, "width": 1, "height": 1, "data": [1]} for at in (0, 10**6)
    ]

    with pytest.raises(ContentError, match="over the limit of 1024 by 1024"):
        read(save(table, tmp_path / "vast.tmx"))


@pytest.mark.parametrize(("name", "compress"), [("zlib", zlib.compress), ("zstd", zstd.compress)])
def test_a_layer_is_not_inflated_past_its_size(tmp_path, name, compress):
    table = sketch()
    data = base64.b64encode(compress(bytes(16 * limits.MEGABYTE))).decode()
    table["layers"][0] |= {"encoding": "base64", "compression": name, "data": data}
    read(save(sketch(), tmp_path / "warm.tmx"))

    tracemalloc.start()
    try:
        with pytest.raises(ContentError, match="holds more than the 98 cells"):
            read(save(table, tmp_path / "swollen.tmx"))
        assert tracemalloc.get_traced_memory()[1] < 2 * limits.MEGABYTE
    finally:
        tracemalloc.stop()


def nested(depth):
    return "root = " + '{ kind = "not", child = ' * depth + '{ kind = "chase" }' + " }" * depth


def test_a_deep_tree_is_read(make_mod):
    assert "deep" in load([make_mod({"brains/deep.toml": nested(40)})]).content.brains


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({"brains/deep.toml": nested(60)}, limits.NESTING),
        ({"brains/deep.toml": nested(5000)}, limits.NESTING),
        ({"archetypes/long.toml": "#" * (limits.TOML_BYTES + 1)}, "1 MB"),
        (
            {f"archetypes/a{n}.toml": f'extends = "{f"a{n - 1}" if n else "crawler"}"' for n in range(40)},
            limits.ANCESTORS,
        ),
        (
            {
                f"archetypes/{name}.toml": f'extends = "crawler"\nSplits = {{ into = "{into}", count = 32 }}'
                for name, into in (("a", "b"), ("b", "crawler"))
            },
            limits.OFFSPRING,
        ),
        ({"levels/long.tmx": sketch(things=hall_things("crawler\n" * 101))}, limits.ZONE_WAVES),
    ],
    ids=["tree", "parser", "file", "parents", "offspring", "waves"],
)
def test_a_refusal_names_its_limit(problems_of, files, limit):
    assert f"the limit of {limit}" in problems_of(files)[0]


@pytest.mark.parametrize("absolute", [False, True])
def test_a_map_cannot_refer_outside_its_mod(problems_of, tmp_path, absolute):
    outside = save({"type": "tileset", **tileset()}, tmp_path / "outside.tsx")
    source = str(outside) if absolute else "../../outside.tsx"

    (problem,) = problems_of({"levels/a.tmx": sketch() | {"tilesets": [{"firstgid": 1, "source": source}]}})

    assert problem.startswith("levels/a.tmx: tileset ")
    assert problem.endswith("leads outside the mod; copy the file into the mod")


@pytest.mark.parametrize("link", ["archetypes/a.toml", "archetypes"])
def test_a_symbolic_link_cannot_lead_outside_its_mod(make_mod, link):
    outside = make_mod({"archetypes/a.toml": 'extends = "crawler"'}, "outside")
    mod = make_mod({})
    (mod / link).parent.mkdir(exist_ok=True)
    (mod / link).symlink_to(outside / link)

    with pytest.raises(ContentError, match="leads outside the mod"):
        load([mod])


def test_a_mod_itself_may_be_a_link(make_mod, tmp_path):
    (tmp_path / "linked").symlink_to(make_mod({"archetypes/a.toml": 'extends = "crawler"'}))

    assert "a" in load([tmp_path / "linked"]).content.archetypes


def test_a_message_cannot_steer_a_terminal(problems_of):
    (problem,) = problems_of({"archetypes/a.toml": '["\\u001b[2J[bold]"]'})

    assert "\x1b" not in problem
    assert "[bold]" in problem
