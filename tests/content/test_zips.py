"""A zip is a mod wherever a folder is, and cannot reach outside itself."""

import stat
import zipfile
from pathlib import Path

import pytest

from game.cli.main import main
from game.content import ContentError, limits, load
from game.screens.sandbox.playground import Playground
from tests.content.reading import list_mods
from tests.content.sketch import save, sketch, tileset

REEF = Path(__file__).parents[2] / "examples" / "reef"
RUNT = {"archetypes/runt.toml": 'extends = "crawler"'}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return path


def refusal(path):
    with pytest.raises(ContentError) as refused:
        load([path])
    return str(refused.value).replace("\\", "/")


@pytest.fixture(scope="module")
def reef_folder():
    return load([REEF])


@pytest.mark.parametrize("inside", ["", "./", "reef/", "reef-1.0/reef/", "reef\\"])
def test_a_zip_is_the_same_mod_as_its_folder(tmp_path, reef_folder, inside):
    files = {each.relative_to(REEF).as_posix(): each.read_bytes() for each in REEF.rglob("*.*")}
    litter = {"__MACOSX/reef/archetypes/._urchin.toml": b"\0\5", "README.txt": "Hello", ".DS_Store": ""}
    archive = zipped(tmp_path / "Reef.ZIP", {inside + name: body for name, body in files.items()} | litter)

    library = load([archive])

    assert (library.fingerprint, library.mods) == (reef_folder.fingerprint, (archive,))
    assert library.sprites["urchin"].read_bytes() == files["sprites/urchin.png"]
    assert library.levels_of(archive) == ("reef", "reef_dive")


def test_check_takes_a_zip_and_names_the_file_inside_it(tmp_path, capsys):
    good = zipped(tmp_path / "good.zip", RUNT)
    bad = zipped(tmp_path / "bad.zip", {"bad/archetypes/a.toml": "[Helth]"})

    assert (main(["check", str(good)]), main(["check", str(bad)])) == (0, 2)
    assert f"{bad / 'bad/archetypes/a.toml'}: Helth: no component" in capsys.readouterr().err


def test_the_mods_folder_takes_zips_and_ignores_what_macos_leaves(tmp_path):
    zipped(tmp_path / "runt.zip", RUNT)
    (tmp_path / "._runt.zip").write_bytes(b"\0\5")
    (tmp_path / "__MACOSX/runt").mkdir(parents=True)

    assert [(mod.name, mod.problems) for mod in list_mods(tmp_path)] == [("runt.zip", ())]


def test_a_run_with_a_zip_is_recorded_and_verifies(tmp_path):
    archive, replay = str(zipped(tmp_path / "runt.zip", RUNT)), str(tmp_path / "run.tidewick")

    assert main(["sim", "--mod", archive, "--max-ticks", "30", "--record", replay]) == 0
    assert main(["replay", replay, "--verify", "--mod", archive]) == 0


def test_the_sandbox_reloads_a_zip_that_is_made_again(tmp_path):
    playground = Playground([zipped(tmp_path / "mod.zip", RUNT)], ["runt"])
    zipped(tmp_path / "mod.zip", RUNT | {"archetypes/imp.toml": 'extends = "runt"'})

    playground.reload_saved_files(1)
    reload = playground.reload_saved_files(1)
    playground.close()

    assert reload.touches_art
    assert "imp" in playground.kinds


def test_a_name_that_macos_did_not_mark_as_utf_8_is_read_right(tmp_path):
    archive = zipped(tmp_path / "mod.zip", {"archetypes/crXXbe.toml": 'extends = "crawler"'})
    archive.write_bytes(archive.read_bytes().replace(b"crXXbe", "crâbe".encode()))

    assert "crâbe" in load([archive]).content.archetypes


@pytest.mark.parametrize(
    "name", ["../out.toml", "a/../../out.toml", "..\\out.toml", "/out.toml", "C:/out.toml"]
)
def test_a_path_cannot_lead_out_of_a_zip(tmp_path, name):
    assert "leads outside the mod" in refusal(zipped(tmp_path / "mod.zip", RUNT | {name: ""}))


def test_a_link_in_a_zip_is_refused(tmp_path):
    link = zipfile.ZipInfo("archetypes/a.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16

    assert "archetypes/a.toml: is a symbolic link" in refusal(zipped(tmp_path / "mod.zip", {link: "../../b"}))


def test_a_map_in_a_zip_cannot_refer_outside_it(tmp_path):
    outside = save({"type": "tileset", **tileset()}, tmp_path / "outside.tsx")
    level = save(sketch() | {"tilesets": [{"firstgid": 1, "source": str(outside)}]}, tmp_path / "a.tmx")

    assert "leads outside the mod" in refusal(
        zipped(tmp_path / "mod.zip", {"levels/a.tmx": level.read_text()})
    )


@pytest.mark.parametrize(
    ("limit", "value", "files", "cause"),
    [
        ("ZIP_FILES", 2, dict.fromkeys("abc", ""), "holds more than the limit of 2 files"),
        ("ZIP_BYTES", limits.MEGABYTE, dict.fromkeys("ab", "#" * 600_000), "unpacks to more than the limit"),
        ("MEDIA_BYTES", limits.MEGABYTE, {"a": "#" * 1_100_000}, "a: is larger than the limit of 1 MB"),
        ("TOML_BYTES", limits.MEGABYTE, {"rules.toml": "#" * 1_100_000}, "is larger than the limit of 1 MB"),
    ],
    ids=["files", "total", "file", "toml"],
)
def test_a_zip_has_limits(tmp_path, monkeypatch, limit, value, files, cause):
    monkeypatch.setattr(limits, limit, value)

    assert cause in refusal(zipped(tmp_path / "mod.zip", files))


def test_a_zip_that_cannot_be_one_mod_says_why(tmp_path):
    path = tmp_path / "mod.zip"

    assert "holds several mods (a, b)" in refusal(zipped(path, {"a/rules.toml": "", "b/rules.toml": ""}))
    assert "mod.zip: holds no content" in refusal(zipped(path, {"notes.txt": ""}))
    assert "mod.zip: holds no content" in refusal(zipped(path, {}))
    assert "zip the mod again with Deflate" in refusal(zipped(path, RUNT, zipfile.ZIP_LZMA))
    path.write_bytes(zipped(path, RUNT, zipfile.ZIP_STORED).read_bytes().replace(b"crawler", b"brawler"))
    assert "mod.zip: is not a whole zip file" in refusal(path)
    path.write_bytes(path.read_bytes()[:-30])
    assert "mod.zip: is not a whole zip file" in refusal(path)
