"""The stored files under damage, newer versions, failing disks, kills and other copies of the game."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats import files
from game.storage.bindings import BindingSlot, rebind
from game.storage.folders import Folders, user_folders
from game.storage.notices import Notices
from game.storage.options import Options
from game.storage.records import Best, Record, RecordsFile
from game.storage.store import Store
from tests.storage.saves import latest

ROOT = Path(__file__).parents[2]
FORMATS = Path(__file__).parent / "formats"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def scored(score, level="temple"):
    best = Best(score=score, ticks=100, result="defeat")
    return Record(level=level, difficulty="easy", party_size=1, best_score=best)


def kinds(store):
    return [notice.kind for notice in store.take_notices()]


def another_copy(code, *arguments):
    preamble = (
        "import os, sys\n"
        "from game.storage.options import Options\n"
        "from game.storage.folders import user_folders\n"
        "from game.storage.notices import Notices\n"
        "from game.storage.options_file import OptionsFile\n"
        "from game.storage.records import Best, Record, RecordsFile\n"
        "notices, home = Notices(), user_folders().data\n"
        "options = OptionsFile(home / 'options.json', notices)\n"
    )
    command = [sys.executable, "-B", "-c", preamble + code, *arguments]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_first_launch_has_defaults_and_writes_nothing(store, home):
    assert (store.load_options(), store.records(), latest(store), store.replays()) == (
        Options(),
        [],
        None,
        [],
    )
    assert kinds(store) == []
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG variables are Linux's")
def test_without_a_home_the_platform_s_folders_are_used(monkeypatch, tmp_path):
    monkeypatch.delenv("TIDEWICK_HOME", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    assert user_folders().config == tmp_path / "config/tidewick"
    assert user_folders().mods == tmp_path / "data/tidewick/mods"


def test_options_come_back_and_carry_a_version(store, home):
    bindings = rebind(Options().bindings, BindingSlot("keyboard", "up"), "S")
    options = Options(shake=30, mods_off=("déjà vu",), bindings=bindings)

    store.save_options(options)

    assert Store().load_options() == options
    assert json.loads((home / "options.json").read_bytes())["version"] == 1


@pytest.mark.parametrize("bad", ["loud", 400, 30.5, -1, None, [], float("nan"), True])
def test_one_bad_option_costs_only_itself(store, home, bad):
    home.mkdir()
    values = {"shake": 30, "music_volume": bad, "pad.dash": "x"}
    (home / "options.json").write_text(
        json.dumps({"format": "tidewick-options", "version": 1, "options": values})
    )

    options = store.load_options()

    assert (options.shake, options.bindings["pad"]["dash"]) == (30, "x")
    assert options.music_volume == Options().music_volume
    assert [(n.kind, n.detail) for n in store.take_notices()] == [("bad_option", "music_volume")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_options_saved_by_notepad_load(store, home, encoding):
    store.save_options(Options(shake=30))
    path = home / "options.json"
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")

    assert Store().load_options().shake == 30


def test_what_this_version_does_not_know_survives_a_save(store, home):
    home.mkdir()
    stored = {"format": "tidewick-options", "version": 1, "options": {"hat": "tall"}, "note": 1}
    (home / "options.json").write_text(json.dumps(stored))

    store.save_options(store.load_options().changed("shake", 0))

    saved = json.loads((home / "options.json").read_bytes())
    assert (saved["options"]["hat"], saved["note"], saved["options"]["shake"]) == ("tall", 1, 0)


READERS = {"options.json": Store.load_options, "records.json": Store.records, "saves/a.json": latest}


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("damage", [b"", b"\0\xff" * 9, b'{"format": "tidewick-rec', b"[]", b"[" * 9999])
def test_a_damaged_file_is_set_aside_with_a_notice(store, home, name, damage):
    (home / "saves").mkdir(parents=True)
    for _ in range(2):
        (home / name).write_bytes(damage)
        READERS[name](store)

        (notice,) = store.take_notices()
        assert notice.kind == "damaged"
        assert (home / name).with_name(notice.detail.split()[0]).read_bytes() == damage
    assert len(list(home.glob(f"{name}.*damaged*"))) == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"party_size": 4', '"party_size": "many"', "records.0.party_size"),
        ('"version": 1', '"version" 1', "line 3"),
    ],
)
def test_the_notice_of_a_damaged_file_says_what_to_mend(store, home, old, new, cause):
    home.mkdir()
    (home / "records.json").write_text((FORMATS / "records-1.json").read_text().replace(old, new))

    store.records()

    assert cause in store.take_notices()[0].detail


def test_whole_numbers_may_be_written_with_a_point(store, home):
    home.mkdir()
    stored = {"format": "tidewick-options", "version": 1.0, "options": {"shake": 30.0}}
    (home / "options.json").write_text(json.dumps(stored))

    assert (repr(store.load_options()), kinds(store)) == (repr(Options(shake=30)), [])


def test_a_file_damaged_while_the_game_runs_is_not_overwritten(store, home):
    store.save_options(Options(shake=30))
    (home / "options.json").write_text("oops")

    store.save_options(Options(shake=30, rumble=0))

    assert [path.read_text() for path in home.glob("*damaged*")] == ["oops"]
    assert Store().load_options() == Options(shake=30, rumble=0)


def test_files_from_a_newer_version_are_left_alone(store, home):
    (home / "saves").mkdir(parents=True)
    for name, kind in zip(READERS, ("options", "records", "run"), strict=True):
        (home / name).write_text(json.dumps({"format": f"tidewick-{kind}", "version": 99, "new": "shape"}))
    before = {path: path.read_bytes() for path in home.rglob("*.json*")}
    records = RecordsFile(home / "records.json", Notices())

    assert [read(store) for read in READERS.values()] == [Options(), [], None]
    store.save_options(Options(shake=0))
    records.enter(scored(5))

    assert {path: path.read_bytes() for path in home.rglob("*.json*")} == before
    assert kinds(store) == ["newer"] * 3
    assert records.all() == [scored(5)]


@posix_only
def test_a_full_disk_keeps_the_old_file(store, home):
    store.save_options(Options(shake=30))
    copy = another_copy(
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
        "options.save(options.load().changed('shake', 0))\n"
        "print(*(notice.kind for notice in notices.take()))"
    )

    assert copy.communicate()[0] == "unsaved\n"
    assert store.load_options().shake == 30
    assert not list(home.glob("*.part"))


def test_what_could_not_be_saved_is_saved_with_the_next_change(store, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    records = RecordsFile(home / "records.json", Notices())
    store.save_options(Options())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        records.enter(scored(5))
        store.save_options(Options(shake=0))
    records.enter(scored(7, "sanctum"))
    store.save_options(Options(shake=0, rumble=0))

    assert [(n.kind, n.detail) for n in store.take_notices()] == [("unsaved", "No space left on device")]
    assert Store().records() == [scored(7, "sanctum"), scored(5)]
    assert Store().load_options() == Options(shake=0, rumble=0)


@posix_only
def test_a_read_only_folder_is_still_read_and_loses_nothing(store, home, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    store.save_options(Options(shake=30))
    (home / "records.json").write_text("oops")
    home.chmod(0o555)
    if os.access(home, os.W_OK):  # Permissions do not stop the superuser.
        monkeypatch.setattr(Path, "rename", refuse)
        monkeypatch.setattr(Path, "replace", refuse)

    store.save_options(Options(shake=0))
    found = store.load_options().shake, store.records()
    home.chmod(0o755)

    assert found == (30, [])
    assert kinds(store) == ["unsaved", "unreadable"]
    assert (home / "records.json").read_text() == "oops"


def test_a_home_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file")
    store = Store()

    store.save_options(Options(shake=0))

    assert (store.load_options(), store.records(), latest(store), store.replays()) == (
        Options(),
        [],
        None,
        [],
    )
    assert "unsaved" in kinds(store)


def test_a_kill_in_mid_write_keeps_the_old_file_and_frees_the_lock(store, home):
    store.save_options(Options(shake=30))
    copy = another_copy(
        "import time\n"
        "os.fsync = lambda file: (os.ftruncate(file, 40), print(flush=True), time.sleep(60))\n"
        "options.save(options.load().changed('shake', 0))"
    )
    copy.stdout.readline()
    copy.kill()
    copy.communicate()

    assert store.load_options().shake == 30
    store.save_options(Options(shake=50))
    assert (Store().load_options().shake, kinds(store)) == (50, [])


def test_two_copies_at_once_lose_none_of_each_other_s_changes(store):
    code = (
        "from game.formats import files; files.LOCK_TIMEOUT_SECONDS = 60\n"
        "mine, records = options.load(), RecordsFile(home / 'records.json', notices)\n"
        "print(flush=True); input()\n"
        "for number in range(21):\n"
        "    best = Best(score=1, ticks=1, result='defeat')\n"
        "    level = f'{sys.argv[1]}{number}'\n"
        "    records.enter(Record(level=level, difficulty='', party_size=1, best_score=best))\n"
        "    options.save(mine.changed(sys.argv[1], number))\n"
    )
    copies = [another_copy(code, name) for name in ("music_volume", "master_volume")]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    for copy in copies:
        copy.communicate()

    assert len(store.records()) == 42
    assert store.load_options() == Options(music_volume=20, master_volume=20)


def test_two_copies_that_bind_one_key_differently_leave_good_options(home):
    first, second = Store(), Store()
    for copy, action in (first, "fire"), (second, "dash"):
        copy.save_options(Options(bindings=rebind(Options().bindings, BindingSlot("keyboard", action), "X")))

    assert first.load_options().bindings["keyboard"]["dash"] == "X"
    assert kinds(first) == []


def test_a_copy_that_hangs_with_the_lock_does_not_hang_this_one(store, home, monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT_SECONDS", 0.01)
    with files.locked(home):
        store.save_options(Options(shake=0))

    assert kinds(store) == ["unsaved"]


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(
    st.sampled_from(list(READERS)),
    st.floats(0, 1),
    st.integers(0, 12),
    st.text('{}[]",:-.0e9 nul', max_size=6),
)
def test_a_mangled_file_never_raises_and_is_never_lost(tmp_path_factory, name, where, cut, insert):
    home = tmp_path_factory.mktemp("home")
    (home / "saves").mkdir()
    good = (FORMATS / f"{name.replace('saves/a', 'run').removesuffix('.json')}-1.json").read_text("utf-8")
    at = int(where * len(good))
    mangled = (good[:at] + insert + good[at + cut :]).encode()
    (home / name).write_bytes(mangled)

    READERS[name](Store(Folders(home, home, home)))

    assert [path.read_bytes() for path in home.glob(f"{name}*")] == [mangled]
