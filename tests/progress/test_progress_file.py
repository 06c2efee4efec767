"""The progress file loses nothing."""

import errno
import json
import shutil
from pathlib import Path

from game.play.session import Session
from game.progress.record_credit import credit_records
from game.storage.records import Best, Record
from game.storage.store import Store
from tests.progress.playing import win
from tests.storage.saves import write_mod

FORMATS = Path(__file__).parents[1] / "storage/formats"


def stored(home):
    return json.loads((home / "progress.json").read_bytes())


def test_version_1_opens_whole_and_keeps_the_entries_of_a_mod_that_is_off(home):
    shutil.copy(FORMATS / "progress-1.json", home / "progress.json")
    sample, session = stored(home), Session()
    profile = session.progress

    assert [profile.count(name) for name in ("first_light", "kindling", "round_table")] == [1, 140, 2]
    assert "doorward" in session.knights
    assert profile.has_met("relics/lodestone")
    assert not profile.has_met("relics/twin_wick")

    win(session)

    assert stored(home)["feats"].items() >= sample["feats"].items()
    assert stored(home)["feats"]["unsnuffed"]["earned"]
    assert set(stored(home)["met"]) >= set(sample["met"])
    assert stored(home)["wins"] == sample["wins"]
    assert session.take_notices() == []


def test_two_copies_add_their_counts_and_pool_the_rest(home):
    one, other = Store().progress, Store().progress
    for copy, name, height in (one, "crawler", 3), (other, "mollusk", 2):
        copy.add("kindling", 10)
        copy.raise_to("deepest", height)
        copy.add_names("naturalist", [name])
        copy.meet([name])
        copy.win("temple", height)
    one.mark_earned("deepest", "2030-01-31")
    one.save(), other.save()
    one.add("kindling", 1)
    one.save(), other.save()

    state = Store().progress.state
    assert (state.feats["kindling"].count, state.feats["deepest"].count) == (21, 3)
    assert state.feats["deepest"].earned == "2030-01-31"
    assert set(state.feats["naturalist"].names) == state.met == {"crawler", "mollusk"}
    assert state.wins == {"temple": 3}


def test_a_full_disk_loses_nothing_and_counts_nothing_twice(home, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store()
    store.progress.add("kindling", 5)
    store.progress.save()
    store.progress.add("kindling", 2)
    with monkeypatch.context() as full:
        full.setattr("os.fsync", refuse)
        store.progress.save()
    assert [notice.kind for notice in store.take_notices()] == ["unsaved"]
    assert stored(home)["feats"]["kindling"]["count"] == 5

    store.retry_failed_writes()

    assert stored(home)["feats"]["kindling"]["count"] == 7


def test_a_newer_file_is_left_alone_and_feats_last_until_the_game_closes(home):
    text = '{"format": "tidewick-progress", "version": 2, "anything": 1}'
    (home / "progress.json").write_text(text)
    session = Session()

    win(session)

    assert "doorward" in session.knights
    assert (home / "progress.json").read_text() == text
    assert len(session.take_notices()) == 1


def test_a_damaged_file_is_set_aside_and_the_records_restore_what_they_prove(session, home):
    win(session)
    (home / "progress.json").write_text('{"format": "tidewick-progress", "version": 1, "feats": [')

    assert "doorward" in Session().knights
    assert [path.read_text()[-2:] for path in home.glob("progress.json.*damaged*")] == [" ["]


def test_a_file_that_is_damaged_during_play_is_written_again_from_memory(home):
    progress = Store().progress
    progress.add("kindling", 5)
    progress.save()
    (home / "progress.json").write_bytes(b"\0" * 40)
    progress.add("kindling", 1)
    progress.save()

    assert stored(home)["feats"]["kindling"]["count"] == 6


def test_the_first_release_s_records_earn_what_they_prove_once(home):
    records = json.loads((FORMATS / "records-1.json").read_bytes())
    records["records"].append(records["records"][1] | {"level": "sanctum"})
    (home / "records.json").write_text(json.dumps(records))
    session = Session()

    # The Descent's third floor was reached with bots, perhaps by bots alone.
    assert [name for name in session.progress.feats if session.progress.is_earned(name)] == [
        "first_light",
        "low_tide",
    ]
    assert session.progress.can_take_vows
    assert session.progress.file.state.met == {"archetypes/tide_warden"}
    assert len(session.take_notices()) == 1

    before = stored(home)
    assert Session().take_notices() == []
    assert stored(home) == before


def test_an_endless_record_counts_only_for_the_feats_of_endless(home, tmp_path):
    feat = 'extends = "first_light"\ndeed = "score"\nlevel = ""\ncount = 10\nmode = "{}"'
    mod = write_mod(
        tmp_path / "mod", {f"feats/in_{mode}.toml": feat.format(mode) for mode in ("coop", "endless")}
    )
    session, best = Session([mod]), Best(score=50, ticks=60, result="defeat", waves=1)
    record = Record(level="tidewheel", difficulty="medium", party_size=1, best_score=best, best_depth=best)

    assert credit_records(session.progress, [record], session.library) == ["in_endless"]
