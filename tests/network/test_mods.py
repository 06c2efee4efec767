"""Sending the host's mods and its map."""

import hashlib
import io
import shutil
from random import Random
from zipfile import ZipFile

import pytest

from components.command import Occupant
from game.content import load
from game.content.new_mod import write_mod
from game.errors import BadInputError
from game.network.guest.client import Stage
from game.network.host.mod_zips import pack_content
from game.network.wire.messages import Download
from game.replay.track import Track
from game.replay.verify import verify
from tests.network.table import POOR


@pytest.fixture
def mod(tmp_path):
    write_mod(folder := tmp_path / "brutes")
    (folder / "levels" / "bulk.tsx").write_bytes(Random(1).randbytes(60_000))
    (folder / "diary.txt").write_text("private")
    (folder / "levels" / "tool.py").write_text("private")
    return folder


def test_mods_come_only_after_consent_and_are_kept_apart(make_table, mod, tmp_path):
    table = make_table(POOR, library=load([mod]), level="arena")
    guest = table.join()
    table.frames(120)
    assert (guest.end.stage, [each.name for each in guest.end.offer]) == (Stage.ASKING, ["brutes"])
    assert (guest.end.progress, (tmp_path / "Bob").exists()) == (0, False)
    guest.end.accept_mods()
    progress = set()
    table.until(lambda: progress.add(guest.end.progress) or guest.end.stage is Stage.JOINED)
    assert len(progress) > 3
    assert max(progress) == 1
    assert {path.name for path in (tmp_path / "Bob").iterdir()} == {"downloads", "network.key"}
    table.start()
    table.frames(150)
    table.finish()
    guest.run.recorder.save(path := tmp_path / "guest.replay")
    assert verify(Track(path), places=[tmp_path / "Bob" / "downloads"]).passed
    assert table.join().end.stage is Stage.JOINED, "what was agreed to once is not fetched again"


def test_a_removed_guest_cannot_come_back_through_a_copy_that_was_waiting_to_agree(make_table, mod):
    table = make_table(library=load([mod]))
    bob, copy, cy = table.join(ip="127.9.9.9"), table.join("Di", ip="127.9.9.9"), table.join("Cy")
    bob.end.accept_mods()
    table.until(lambda: bob.end.stage is Stage.JOINED)
    table.host.end.remove(bob.end.machine)
    table.frames(10)
    assert (copy.end.problem.reason, cy.end.stage) == ("wrong_code", Stage.ASKING)


def test_a_host_refuses_a_knight_who_could_not_finish_the_level(make_table, tmp_path):
    (folder := tmp_path / "monks" / "archetypes").mkdir(parents=True)
    (folder / "monk.toml").write_text('extends = "knight"\nwithout = ["Weapon", "Buffs"]', encoding="utf-8")
    host = make_table(library=load([folder.parent]), party=(Occupant(colour=0, knight="monk"),)).host.end

    with pytest.raises(BadInputError, match="'monk' could not finish this level"):
        host.start()
    assert host.run is None


def test_only_content_is_sent(mod):
    [(_, data)] = pack_content(load([mod]))
    assert ZipFile(io.BytesIO(data)).namelist() == [
        "archetypes/brute.toml",
        "levels/arena.tmx",
        "levels/bulk.tsx",
        "levels/hexagons.png",
        "levels/hexagons.tsx",
        "levels/terrain.png",
        "levels/terrain.tsx",
    ]


def test_a_map_given_as_a_file_is_sent_without_its_path(make_table, mod, tmp_path):
    shutil.copy(mod / "levels" / "terrain.tsx", tmp_path)
    level = str(shutil.move(mod / "levels" / "arena.tmx", tmp_path / "my yard.tmx"))
    table = make_table(library=load([mod], level), level=level)
    guest = table.join()
    guest.end.accept_mods()
    table.until(lambda: guest.end.stage is not Stage.DOWNLOADING)
    table.start()
    table.frames(150)
    table.finish()
    assert guest.end.lobby.level == "my yard"
    assert guest.run.settings.level != level
    assert guest.run.resyncs == 0


@pytest.mark.parametrize(
    ("files", "reason", "words"),
    [
        ({"../escaped.toml": ""}, "bad_mods", "leads outside the mod"),
        ({"archetypes/x.toml": "[Nonsense]"}, "bad_mods", "Nonsense"),
        ({"archetypes/x.toml": 'extends = "knight"'}, "other_content", "differs"),
    ],
)
def test_a_hosts_mods_are_checked_like_any_other(make_table, tmp_path, files, reason, words):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    data, table = buffer.getvalue(), make_table()
    offered = Download(name="../../evil", size=len(data), sha256=hashlib.sha256(data).hexdigest())
    table.host.end._zips = [(offered, data)]
    guest = table.join()
    guest.end.accept_mods()
    table.until(lambda: guest.end.problem)
    assert guest.end.problem.reason == reason
    assert words in str(guest.end.problem)
    assert [path.parent.name for path in tmp_path.rglob("*") if path.is_file()] == ["downloads"]
