"""A replay that is cut off, foreign, too large or mangled gets a clear error, and nothing else."""

import contextlib
import gzip
import io
import json
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.main import main
from game.errors import BadInputError
from game.replay import archive
from game.replay.track import Track
from tests.replay import staged


@pytest.fixture(scope="module")
def good():
    return staged.recorded(60).to_bytes()


def repacked(good, **changes):
    """The same zip, with some entries replaced."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(good)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def part(good, name):
    return gzip.decompress(zipfile.ZipFile(io.BytesIO(good)).read(name))


def watch(path, data):
    path.write_bytes(data)
    track = Track(path)
    return [track.scene(frame) for frame in (0, 18, len(track) - 1)], list(track.steps()), track.mod_files()


@pytest.mark.parametrize("fraction", [0.02, 0.5, 0.999])
def test_a_cut_off_replay_says_so(tmp_path, good, fraction, capsys):
    (tmp_path / "a.replay").write_bytes(good[: int(len(good) * fraction)])

    assert main(["replay", str(tmp_path / "a.replay"), "--verify"]) == 2
    assert capsys.readouterr().err == f"tidewick: {tmp_path / 'a.replay'}: the replay is cut off or damaged\n"


@pytest.mark.parametrize(
    "data",
    [b"", b"hello", b"\x89PNG" * 99, b"PK\x05\x06" + bytes(18), gzip.compress(b"{}", mtime=0)],
    ids=["empty", "text", "png", "zip", "gzip"],
)
def test_a_foreign_file_says_so(tmp_path, data):
    with pytest.raises(BadInputError, match="not a Tidewick replay"):
        watch(tmp_path / "a.replay", data)


@pytest.mark.parametrize("name", ["missing.replay", "."])
def test_a_missing_file_or_a_folder_is_one_line(tmp_path, name, capsys):
    assert main(["replay", str(tmp_path / name)]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_a_newer_replay_says_so_and_is_not_recorded_over(tmp_path, good):
    newer = repacked(good, **{archive.STAMP: json.dumps({"format": archive.FORMAT, "version": 2})})

    with pytest.raises(BadInputError, match="newer Tidewick"):
        watch(tmp_path / "a.replay", newer)
    with pytest.raises(BadInputError, match="will not be overwritten"):
        archive.check_destination(tmp_path / "a.replay")


def test_only_a_replay_or_nothing_may_be_recorded_over(tmp_path, good):
    (tmp_path / "old.replay").write_bytes(good)
    (tmp_path / "level.tmx").write_text("<map/>")

    archive.check_destination(tmp_path / "old.replay")
    archive.check_destination(tmp_path / "new/folder/a.replay")
    for refused in "level.tmx", "level.tmx/a.replay", ".":
        with pytest.raises(BadInputError):
            archive.check_destination(tmp_path / refused)


def test_one_that_unpacks_past_the_limit_is_refused_before_anything_is_unpacked(tmp_path, good, monkeypatch):
    huge = gzip.compress(bytes(archive.MAX_PART_BYTES + 1), 1)
    monkeypatch.delattr(zlib, "decompressobj")

    with pytest.raises(BadInputError, match="unpacks past the limit of 32 MB"):
        watch(tmp_path / "a.replay", repacked(good, **{"track/0.gz": huge}))


def test_many_parts_that_add_up_past_the_limit_are_refused(tmp_path, good):
    claim = gzip.compress(b"")[:-4] + archive.MAX_PART_BYTES.to_bytes(4, "little")

    with pytest.raises(BadInputError, match="4096 MB in all"):
        watch(tmp_path / "a.replay", repacked(good, **{f"track/{n}.gz": claim for n in range(130)}))


def test_a_part_that_understates_its_size_is_refused(tmp_path, good):
    liar = gzip.compress(part(good, "track/0.gz"))[:-4] + (10).to_bytes(4, "little")

    with pytest.raises(BadInputError, match="damaged"):
        watch(tmp_path / "a.replay", repacked(good, **{"track/0.gz": liar}))


@pytest.mark.parametrize(
    "name", ["../a.png", "sprites/../a.png", "/a.png", "sprites/..\\a.png", "sprites/a.py"]
)
def test_a_carried_file_must_be_a_picture_or_sound_inside_the_mod(tmp_path, good, name):
    header = json.dumps(json.loads(part(good, "header.gz")) | {"files": [name]}).encode()
    changes = {"header.gz": gzip.compress(header), "files/0.gz": gzip.compress(b"")}

    with pytest.raises(BadInputError, match="damaged"):
        watch(tmp_path / "a.replay", repacked(good, **changes))


@pytest.mark.parametrize(
    ("old", "new"), [(b"#ffcc88", b"red"), (b'"colour":2', b'"colour":9'), (b":32.0", b":0")]
)
def test_values_that_could_not_be_drawn_are_damage(tmp_path, good, old, new):
    changed = gzip.compress(part(good, "track/0.gz").replace(old, new))

    with pytest.raises(BadInputError, match="damaged"):
        watch(tmp_path / "a.replay", repacked(good, **{"track/0.gz": changed}))


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    name=st.sampled_from([None, "header.gz", "track/0.gz", "terrain/0.gz"]),
    where=st.integers(-3000, 3000),
    bytes_=st.binary(max_size=3) | st.sampled_from([b"9e99", b"null", b"[]", b"{}", b"-1", b'""', b"NaN"]),
)
def test_mangling_gives_a_picture_or_a_clear_error(tmp_path_factory, good, name, where, bytes_):
    data = part(good, name) if name else good
    at = where % len(data)
    data = data[:at] + bytes_ + data[at + len(bytes_) :]
    path = tmp_path_factory.getbasetemp() / "mangled.replay"

    with contextlib.suppress(BadInputError):
        scenes, steps, _ = watch(path, repacked(good, **{name: gzip.compress(data)}) if name else data)
        assert (len(scenes), len(steps)) == (3, 60)
