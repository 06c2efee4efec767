"""However a sound mod is damaged, it loads or is refused with a clear error."""

import copy
import json
import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content import ContentError, load
from tests.content.reading import read
from tests.content.sketch import hall_things, packed, save, sketch, thing

REEF = Path(__file__).parents[2] / "examples/reef"
TOML_FILES = sorted(str(path.relative_to(REEF)) for path in REEF.rglob("*.toml"))
ODD_VALUES = st.sampled_from(
    [
        0,
        -1,
        1,
        0.5,
        2**31,
        10**400,
        1e308,
        float("nan"),
        float("inf"),
        True,
        "",
        " ",
        "\0",
        "é*",
        "..",
        "/",
        *[
            "crawler",
            "knight",
            "shield",
            "zone",
            "doorway",
            "select",
            [],
            [[]],
            [1, "a"],
            [{}],
            {},
            {"kind": 1},
        ],
    ]
)


def seeded(examples):
    ignored = [HealthCheck.too_slow, HealthCheck.function_scoped_fixture]
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=ignored
    )


def places(value):
    """Every container and key in a table, but for the cells of a layer."""
    for key in list(value) if isinstance(value, dict) else range(min(len(value), 12)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mangled(table, data):
    table = copy.deepcopy(table)
    for _ in range(data.draw(st.integers(1, 3))):
        if spots := list(places(table)):
            holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
            if data.draw(st.integers(0, 3)):
                holder[key] = copy.deepcopy(data.draw(ODD_VALUES))
            else:
                del holder[key]
    return table


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return str(value) if isinstance(value, float) else json.dumps(value)


def assert_clear(attempt, inside):
    try:
        attempt()
    except ContentError as error:
        assert error.problems
        for problem in error.problems:
            assert Path(problem.file).is_relative_to(inside)
            assert problem.cause
            assert re.fullmatch(r"[^\x00-\x1f]{1,900}", str(problem))


def busy_map():
    extra = [
        thing("prop", 2.5, 2.5, name="winch", archetype="lever"),
        thing("bridge", 4, 2, 2, 2, links="winch", needs="any"),
        thing("barrier", 12, 5, 1, 1, zone="first"),
        thing("tide", 7, 1, 2, 2, period=4.0),
        thing("doorway", 0, 2, 1, 3),
    ]
    return sketch(things=hall_things("crawler*2\nscorpion") + extra, cards=True)


@seeded(30)
@given(st.sampled_from(TOML_FILES), st.data())
def test_a_mangled_definition(make_mod, name, data):
    files = {each: (REEF / each).read_bytes() for each in TOML_FILES}
    table = mangled(tomllib.loads(files[name].decode()), data)
    files[name] = "\n".join(f"{key} = {as_toml(value)}" for key, value in table.items())
    mod = make_mod(
        files | {each: (REEF / each).read_bytes() for each in ("sprites/urchin.png", "sounds/urchin_pop.wav")}
    )

    assert_clear(lambda: load([mod]), mod)


@seeded(300)
@given(st.booleans(), st.data())
def test_a_mangled_json_map(tmp_path, room, data):
    path = save(mangled(busy_map(), data), tmp_path / "map.tmj")

    assert_clear(lambda: read(path, room=room), tmp_path)


@seeded(200)
@given(st.booleans(), st.data())
def test_a_mangled_xml_map(tmp_path, room, data):
    path = save(busy_map(), tmp_path / "map.tmx")
    tree = ElementTree.parse(path)
    element = data.draw(st.sampled_from([each for each in tree.iter() if each.attrib]))
    key = data.draw(st.sampled_from([*element.attrib, "gid", "template", "rotation", "source", "offsetx"]))
    element.set(key, str(data.draw(ODD_VALUES)))
    tree.write(path, "utf-8")

    assert_clear(lambda: read(path, room=room), tmp_path)


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
@seeded(60)
@given(st.data())
def test_a_map_with_damaged_bytes(tmp_path, compression, data):
    table = sketch()
    layer = table["layers"][0]
    layer |= {"encoding": "base64", "compression": compression, "data": packed(layer["data"], compression)}
    path = save(table, tmp_path / "map.tmx")
    text = path.read_bytes()
    at = data.draw(
        st.integers(0, len(text)) | st.integers(0, 40).map(text.index(layer["data"].encode()).__add__)
    )
    path.write_bytes(text[:at] + data.draw(st.binary(max_size=3)) + text[at + data.draw(st.integers(0, 4)) :])

    assert_clear(lambda: read(path), tmp_path)
