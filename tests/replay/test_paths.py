"""A replay names its mods and its level, holds no path, and still verifies after they have moved."""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.files import Source
from game.content.tiled.formats import read_tiled
from game.replay.track import Track
from game.storage.folders import user_folders
from tests.replay.test_bad_files import part, repacked

LEVELS = Path(__file__).parents[2] / "levels"


@pytest.fixture
def private(tmp_path):
    """A folder with a mod and a map. The map finds its tileset by an absolute path."""
    folder = tmp_path / "secret-name"
    (folder / "quick/archetypes").mkdir(parents=True)
    (folder / "quick/archetypes/knight.toml").write_text('extends = "knight"\nMotion.speed = 9')
    tileset = Path(shutil.copy(LEVELS / "terrain.tsx", folder)).as_posix()
    text = (LEVELS / "temple.tmx").read_text("utf-8")
    (folder / "mine.tmx").write_text(text.replace('"terrain.tsx"', f'"{tileset}"'), "utf-8")
    return folder


@pytest.fixture
def replay(tmp_path):
    return tmp_path / "replays" / "a.replay"


def record(replay, *arguments):
    assert main(["sim", "--max-ticks", "70", "--record", str(replay), *map(str, arguments)]) == 0


def verifies(replay, *arguments):
    return main(["replay", str(replay), "--verify", *map(str, arguments)]) == 0


def everything_in(replay):
    with zipfile.ZipFile(replay) as archive:
        return b"".join(gzip.decompress(archive.read(name)) for name in archive.namelist()[1:])


def edit_header(replay, change):
    header = json.loads(part(replay.read_bytes(), "header.gz"))
    change(header)
    packed = gzip.compress(json.dumps(header).encode())
    replay.write_bytes(repacked(replay.read_bytes(), **{"header.gz": packed}))


def test_a_replay_holds_no_path_and_verifies_where_it_was_made(private, replay):
    record(replay, "--mod", private / "quick/archetypes/..", "--level", private / "mine.tmx")
    start = Track(replay).header.start

    assert b"secret-name" not in everything_in(replay)
    assert (start.mods, start.level, start.level_file) == (("quick",), "mine", "mine.tmx")
    assert verifies(replay)


def test_the_paths_that_tiled_keeps_for_itself_are_not_carried(private, replay):
    table = read_tiled(Source(private / "mine.tmx"), "map")
    table["editorsettings"] = {"export": {"target": str(private / "out.tmj")}}
    table["layers"].append({"type": "imagelayer", "image": str(private / "sketch.png")})
    table["tilesets"].append({"firstgid": 900, "source": str(private / "lost.tsx")})
    (private / "mine.tmj").write_text(json.dumps(table))

    record(replay, "--level", private / "mine.tmj")

    assert b"secret-name" not in everything_in(replay)
    assert verifies(replay)


def test_a_replay_verifies_after_its_map_and_templates_are_gone(private, replay):
    (private / "parts").mkdir()
    (private / "parts/gift.tx").write_text(
        '<template><object type="decal"><properties><property name="sprite" value="mosaic"/>'
        "</properties><point/></object></template>"
    )
    text = (private / "mine.tmx").read_text("utf-8")
    placed = '<object id="9000" template="parts/gift.tx" x="200" y="200"/></objectgroup>'
    (private / "mine.tmx").write_text(text.replace("</objectgroup>", placed, 1), "utf-8")
    record(replay, "--level", private / "mine.tmx")

    shutil.rmtree(private)

    assert Track(replay).header.map_files == 3
    assert verifies(replay)


def test_a_replay_verifies_without_the_translation_that_it_was_recorded_with(private, replay):
    (private / "french").mkdir()
    (private / "french/words.toml").write_text('title.play = "Jouer"')
    record(replay, "--mod", private / "french", "--mod", private / "quick")

    shutil.rmtree(private / "french")

    assert verifies(replay)


def test_a_moved_mod_is_asked_for_and_can_be_named(private, replay, capsys):
    record(replay, "--mod", private / "quick")
    moved = (private / "quick").rename(private / "renamed")

    assert not verifies(replay)
    assert "the mod quick was not found; give --mod DIR" in capsys.readouterr().out
    assert verifies(replay, "--mod", moved)


@pytest.mark.parametrize("where", ["mods folder", "beside the replay", "working folder"])
def test_a_moved_mod_is_found_by_its_name(private, replay, tmp_path, monkeypatch, where):
    record(replay, "--mod", private / "quick")
    monkeypatch.chdir(tmp_path)
    folder = {"mods folder": user_folders().mods, "beside the replay": replay.parent}.get(where, tmp_path)
    shutil.move(private / "quick", folder / "quick")

    assert verifies(replay)


def test_two_mods_of_one_name_are_told_apart(private, replay):
    other = shutil.copytree(private / "quick", private / "other/quick")
    (other / "archetypes/knight.toml").write_text('extends = "knight"\nMotion.speed = 3')
    record(replay, "--mod", private / "quick")
    record(replay.with_stem("b"), "--mod", other)
    record(replay.with_stem("c"), "--mod", private / "quick", "--mod", other)

    assert [verifies(replay.with_stem(name)) for name in "abc"] == [True] * 3


def test_an_old_replay_is_verified_by_its_paths_or_by_the_map_that_is_named(private, replay, capsys):
    record(replay, "--mod", private / "quick", "--level", private / "mine.tmx")

    def as_released(header):
        del header["map_files"]
        header["start"] |= {"level_file": str(private / "mine.tmx"), "mods": [str(private / "quick")]}

    edit_header(replay, as_released)
    (user_folders().data / "mod-locations.json").unlink()
    assert verifies(replay)
    (private / "moved").mkdir()
    moved = (private / "mine.tmx").rename(private / "moved/mine.tmx")

    assert not verifies(replay)
    assert "the map mine.tmx was not found; give --level PATH" in capsys.readouterr().out
    assert verifies(replay, "--level", moved)


def test_a_carried_map_stays_inside_its_own_folder(private, replay, capsys):
    record(replay, "--level", private / "mine.tmx")
    good = replay.read_bytes()
    table = json.loads(part(good, "map/0.gz"))
    table["tilesets"][0]["source"] = str(private / "terrain.tsx")
    replay.write_bytes(repacked(good, **{"map/0.gz": gzip.compress(json.dumps(table).encode())}))
    assert main(["replay", str(replay), "--verify"]) == 2

    replay.write_bytes(good)
    edit_header(replay, lambda header: header["start"].update(level="../mine"))
    assert main(["replay", str(replay), "--verify"]) == 2
    assert capsys.readouterr().err.count("the replay is damaged") == 2
