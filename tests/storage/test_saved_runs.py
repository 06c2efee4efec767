"""Whole runs through the files on disk: quitting, being killed, mods that go, and disks that fill."""

import errno
import json
import os
import shutil
from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest

from components import events
from components.level import Level
from components.run import Deck, Inventory, Ledger, LedgerEntry, Lives
from game.content import load
from game.content.new_mod import write_mod as write_example_mod
from game.content.words import say
from game.formats import stored_ledger
from game.formats.stored_ledger import condensed, read_ledger, store_ledger
from game.match import Match
from game.replay.track import Track
from game.replay.verify import verify
from game.storage import background, document
from game.storage.store import Store
from systems.boards import run_order
from systems.floor_generation.build import build_floor
from systems.run_status.history import expanded_ledger
from tests.storage.saves import begin, go_on, latest, offered, play_for, play_until, write_mod

QUICK_FIGHTS = {"boards/descent.toml": 'extends = "descent"\nbudget = 24\nwaves = 2\n'}


def happened(kind, **fields):
    return lambda scene: any(
        isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        for event in scene.events
    )


def standing(match):
    scene = match.scene
    return scene.terrain.key, scene.rooms, scene.hud.lives, scene.hud.embers, match.summary().scores


def the_save(home):
    background.wait()
    (path,) = home.glob("saves/*.json")
    return path


def test_a_killed_game_continues_from_its_last_room_under_any_generator_and_its_replay_verifies(
    home, monkeypatch
):
    write_mod(home / "mods/quick", QUICK_FIGHTS)
    _, first = begin(difficulty="easy")
    play_until(first, happened(events.ZoneCleared, fought=True))
    left = standing(first.match)
    first.match.close()  # As a kill does, this stores nothing.
    monkeypatch.setattr(run_order, "build_floor", lambda *args: build_floor(*args[:3], seed=99))

    second = go_on(*offered())
    assert standing(second.match) == left
    play_for(second, 130)
    replay = second.finish().replay
    second.close()

    assert sum(left[-1]) > 0
    assert verify(Track(replay), places=[home / "mods"]).passed


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("board", ["descent", "descent_grove", "descent_forge", "deep_vault"])
def test_a_generated_floor_comes_back_from_its_file_exactly(home, board, seed):
    session, play = begin(board, seed)
    level = play.match.enter()[Level]
    play.close()

    with Match(latest(Store()).settings, session.library.content) as match:
        restored = match.enter()[Level]
        assert restored.tiles.tolist() == level.tiles.tolist()
        assert repr(replace(restored, tiles=None)) == repr(replace(level, tiles=None))


@pytest.mark.parametrize("choice", ["daily", "random", 42, 20300131])
def test_start_again_after_continue_keeps_the_choice_of_seed(home, choice):
    begin(seed=choice)[1].close()
    go_on(*offered()).close()

    session, run = offered()
    session.resume(run)

    assert session.choices.seed == choice


@pytest.mark.parametrize(("seed", "choice"), [(20260131, "daily"), (77, "random"), (5_000_000, 5_000_000)])
def test_a_version_1_save_s_choice_of_seed_is_told_from_the_seed(home, seed, choice):
    start = {"level": "descent", "seed": seed, "party": [{"seat": 0, "colour": 0}]}
    start["checkpoint"] = {"board": "descent", "floor": 1, "lives": 3}
    write_mod(home, {"saves/a.json": json.dumps({"format": "tidewick-run", "version": 1, "start": start})})

    session, run = offered()
    session.resume(run)

    assert session.choices.seed == choice


@pytest.mark.parametrize(
    ("files", "is_used"),
    [
        ({"archetypes/crab.toml": 'extends = "crawler"'}, False),
        ({"archetypes/effigy.toml": 'extends = "effigy"\nBounty = {score = 1}'}, False),
        ({"difficulties.toml": "[hard]\nenemy_speed = 2"}, False),
        ({"words.toml": '[title]\nplay = "Jouer"'}, False),
        ({"boards/other.toml": 'extends = "descent"'}, False),
        ({"archetypes/snuffer.toml": 'extends = "snuffer"\nBounty = {score = 1}'}, True),
        ({"archetypes/enemy.toml": 'extends = "enemy"\nKnockback = {weight = 3}'}, True),
        ({"difficulties.toml": "[Medium]\nenemy_speed = 2"}, True),
        ({"rules.toml": "hand_size = 2"}, True),
        ({"relics/twin.toml": 'extends = "lodestone"'}, True),
        ({"weapons/lance.toml": 'extends = "lance"\nconstraints = []'}, True),
        (QUICK_FIGHTS, True),
    ],
)
def test_a_mod_is_used_if_anything_that_the_run_can_meet_comes_from_it(tmp_path, files, is_used):
    mod = write_mod(tmp_path / "mod", files)

    assert load([mod]).mods_used("descent", "medium") == ({mod} if is_used else set())


def break_mod(mod):
    write_mod(mod, {"archetypes/broken.toml": "="})


@pytest.mark.parametrize("lose", [shutil.rmtree, break_mod])
def test_a_run_continues_without_a_mod_that_it_never_used_and_keeps_one_that_it_did(home, lose):
    write_example_mod(home / "mods/example")
    used = write_mod(home / "mods/quick", QUICK_FIGHTS)
    begin()[1].close()
    lose(home / "mods/example")

    _, run = offered()

    assert (run.lacks, run.library.mods) == ([], (used,))


@pytest.mark.parametrize("lose", [shutil.rmtree, break_mod])
def test_a_run_can_go_on_without_a_mod_that_it_used_and_until_then_the_save_is_untouched(home, lose):
    board = (
        'extends = "descent"\nenemies = [{archetype = "crab", cost = 2}, {archetype = "crawler", cost = 2}]'
    )
    files = {"boards/reef.toml": board, "archetypes/crab.toml": 'extends = "crawler"'}
    mod = write_mod(home / "mods/reef", files)
    _, play = begin("reef")
    terrain = play.match.scene.terrain.key
    play.close()
    before = the_save(home).read_bytes()
    lose(mod)

    session, run = offered()
    assert (run.lacks, the_save(home).read_bytes()) == (["reef"], before)

    play = go_on(session, run)
    play_until(play, happened(events.Arrived))
    replay = play.finish().replay
    play.close()
    assert play.match.scene.terrain.key == terrain
    assert verify(Track(replay), places=[home / "mods"]).passed
    assert offered()[1].lacks == []


def test_a_continued_run_has_the_words_of_a_mod_that_this_launch_did_not_load(home, tmp_path):
    begin(mods=[write_mod(tmp_path / "mod", {"words.toml": '[title]\nplay = "Jouer"'})])[1].close()
    session, run = offered()

    session.resume(run)
    during = say("title.play")
    session.return_to_menus()

    assert (during, say("title.play")) == ("Jouer", "Play")


def lose_a_run(play):
    """End it by the rules, with a point scored, so that it sets a record."""
    play_for(play, 2)
    state = play.match.enter()
    state[Ledger].totals[0] += 1
    state[Lives].left = 0
    play_for(play, 1)


@pytest.mark.parametrize("by_path", [False, True])
def test_levels_of_one_name_in_two_mods_have_two_records(home, tmp_path, by_path):
    for name in ("reef", "shoal"):
        write_example_mod(mod := tmp_path / name)
        _, play = begin(str(mod / "levels/arena.tmx") if by_path else "arena", mods=[mod])
        lose_a_run(play)
        play.close()

    assert [record.level.partition("#")[0] for record in Store().records()] == ["reef/arena", "shoal/arena"]


def test_mods_of_one_name_share_a_record_only_if_they_play_alike(home, tmp_path):
    changes = {
        "first": {},
        "moved": {"words.toml": 'title.play = "Jouer"'},
        "different": {"archetypes/brute.toml": 'extends = "crawler"'},
    }
    counts = []
    for place, files in changes.items():
        write_example_mod(mod := tmp_path / place / "my_mod")
        _, play = begin("arena", mods=[write_mod(mod, files)])
        lose_a_run(play)
        play.close()
        counts.append(len(Store().records()))

    assert counts == [1, 1, 2]


@pytest.mark.parametrize(
    ("files", "marks"),
    [
        ({"words.toml": 'cards.heavy = "Lourd"'}, ("bots",)),
        ({"rules.toml": "hand_size = 2"}, ("bots", "mods")),
        ({"modes/coop.toml": 'extends = "coop"\nlevel = "sanctum"'}, ("bots", "mods")),
    ],
)
def test_only_a_mod_that_can_change_play_marks_a_record(home, files, marks):
    write_mod(home / "mods/mod", files)
    _, play = begin("temple")
    lose_a_run(play)
    play.close()

    assert [record.marks for record in Store().records()] == [marks]


@pytest.mark.parametrize(
    ("files", "relics", "asks"),
    [
        ({}, [], False),
        ({"archetypes/crab.toml": "="}, [], False),
        ({}, ["gone"], True),
        ({"archetypes/Crawler.toml": "="}, [], True),
        ({"relics/twin.toml": "="}, [], True),
        ({"rules.toml": "="}, [], True),
    ],
)
def test_a_version_1_save_asks_only_about_a_lost_mod_that_it_seems_to_use(home, files, relics, asks):
    mod = write_mod(home / "mods/reef", files)
    start = {"level": "descent", "mods": [str(mod)], "party": [{"seat": 0, "colour": 0}]}
    start["checkpoint"] = {"board": "descent", "floor": 1, "lives": 3, "relics": relics}
    write_mod(home, {"saves/a.json": json.dumps({"format": "tidewick-run", "version": 1, "start": start})})

    session, run = offered()
    session.resume(run)

    assert run.lacks == ["reef"] * asks
    assert (say("notices.going_on_without", name="reef") in session.take_notices()) != asks


@pytest.fixture
def disk(monkeypatch):
    """Writes fail while `disk.full` is set."""
    fsync = os.fsync

    def flush(descriptor):
        if flush.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    flush.full = False
    monkeypatch.setattr(os, "fsync", flush)
    return flush


def test_a_record_and_replay_that_found_the_disk_full_are_written_on_quitting(home, disk):
    session, play = begin("temple")
    disk.full = True
    lose_a_run(play)
    background.wait()
    session.set_options(replace(session.options, shake=30))
    assert len(session.take_notices()) == 3
    session.store.retry_failed_writes()
    assert (session.take_notices(), Store().records()) == ([], [])

    disk.full = False
    play.close()

    store = Store()
    (record,) = store.records()
    assert [store.folders.replays / record.best_score.replay] == store.replays()
    assert Track(store.replays()[0]).header.result == "defeat"
    assert store.load_options().shake == 30


def test_a_record_that_was_written_without_its_replay_gains_it(home, monkeypatch):
    _, play = begin("temple")
    write_mod(home, {"replays": "a file where the folder should be"})
    lose_a_run(play)
    assert Store().records()[0].best_score.replay == ""

    (home / "replays").unlink()
    play.close()

    assert (home / "replays" / Store().records()[0].best_score.replay).is_file()


def test_a_save_that_found_the_disk_full_can_be_continued_and_is_written_later(home, disk):
    session, play = begin()
    play_for(play, 5)
    disk.full = True
    play.close()
    assert [latest(store).settings.resume.tick for store in (session.store, Store())] == [5, 1]

    disk.full = False
    session.store.retry_failed_writes()

    assert latest(Store()).settings.resume.tick == 5


def test_a_run_that_has_scored_very_often_still_makes_a_small_save(home):
    _, play = begin()
    ledger = play.match.enter()[Ledger]
    ledger.entries += [LedgerEntry(tick, 0, "hall", f"s{tick % 3}", 2, False) for tick in range(200_000)]
    play.close()

    store = Store()
    restored = latest(store).settings.resume.ledger

    assert (len(restored), sum(entry.points for entry in restored)) == (200_000, 400_000)
    assert (store.take_notices(), the_save(home).stat().st_size < 200_000) == ([], True)


def test_a_stored_ledger_gives_back_its_entries_and_past_the_limit_its_points(monkeypatch):
    ledger = tuple(LedgerEntry(tick // 4, tick % 2, "hall", "crab", tick % 3, True) for tick in range(40))
    for entries in ledger, condensed(ledger):
        assert read_ledger(store_ledger(entries)) == expanded_ledger(entries)

    monkeypatch.setattr(stored_ledger, "MAX_REPEATS", 5)

    kept = read_ledger(store_ledger(condensed(ledger)))
    assert (len(kept), sum(entry.points for entry in kept)) == (7, 39)


@pytest.mark.parametrize("fault", ["too large", "out of range"])
def test_a_save_that_could_not_be_read_back_is_not_written(home, monkeypatch, fault):
    session, play = begin()
    before = the_save(home).read_bytes()
    monkeypatch.setattr(document, "MAX_BYTES", len(before) + 100)
    play.match.enter()[Inventory].currencies["embers"] = -1 if fault == "out of range" else 0
    play.match.enter()[Deck].cards = ["heavy"] * 100 if fault == "too large" else []

    play.close()

    assert the_save(home).read_bytes() == before
    assert "could not be saved" in session.take_notices()[0]


@pytest.mark.parametrize(
    ("trail", "value", "named"),
    [
        (("current_map",), 1, "no map 1"),
        (("knights", 0, "at"), [-3, 2], "outside the map"),
        (("knights", 0, "seat"), 9, "seat"),
        (("random", "waves", "position"), 625, "position"),
        (("random", "waves", "words"), "00", "words"),
        (("maps", 0, "parent"), 0, "parent"),
        (("maps", 0, "tiles", 1), "#.#", "one length"),
        (("maps", 0, "tiles", 1), "#?#", "tiles.1"),
        (("maps", 0, "objects", 0, "at"), [5000, 1], "outside the map"),
        (("maps", 0, "objects", 0, "health"), float("nan"), "health"),
        (("maps", 0, "rooms", 1, "waves"), [[["crawler", 10**9]]], "waves"),
        (("maps", 0, "rooms", 1, "pace"), 0, "pace"),
        (("maps", 0, "barriers", 0, "room"), "nowhere", "no room named"),
        (("maps", 0, "tides"), [{"area": [1, 1, 1, 1], "switches": ["nothing"]}], "no prop named"),
    ],
)
def test_a_floor_that_makes_no_sense_is_set_aside_with_the_reason(home, trail, value, named):
    begin()[1].close()
    stored = json.loads(the_save(home).read_bytes())
    reduce(getitem, trail[:-1], stored["start"]["checkpoint"]["progress"])[trail[-1]] = value
    the_save(home).write_text(json.dumps(stored))
    store = Store()

    assert latest(store) is None
    (notice,) = store.take_notices()
    assert notice.kind == "damaged"
    assert named in notice.detail
