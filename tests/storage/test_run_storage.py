"""Records, saves, kept replays and crashes, for a run as the game plays it."""

import os
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from components.command import Command, Occupant
from components.events import BoardEntered
from components.run import RunSettings, Summary
from game.content import load
from game.match import Match
from game.replay.track import Track
from game.replay.verify import verify
from game.storage.kept_replays import MAX_RECENT
from game.storage.records import CURRENT_WAVES
from game.storage.store import Store
from tests.replay import staged
from tests.storage.saves import latest
from tests.storage.test_formats import CHECKPOINT, install

LIBRARY = vars(staged.LIBRARY) | {"mods_used": lambda *_: set(), "record_name": str, "mods_by_definition": {}}


class Scripted:
    """A match that comes to whatever the test says."""

    def __init__(self, settings=None, checkpoint=None):
        self.settings, self.checkpoint, self.scene = settings or RunSettings(), checkpoint, staged.scene(0)
        self.outcome = {"result": None, "ticks": 0, "scores": (0, 0, 0, 0), "debugged": False}

    def state_hash(self):
        return ""

    def summary(self):
        fixed = {"lives": 1, "zones_cleared": 0, "floor": 1, "ledger": (), "deaths": ()}
        return Summary(settings=self.settings, **fixed, **self.outcome)


def play(store, result="victory", score=100, ticks=600, *, match=None, resumed=None, **how):
    match = match or Scripted()
    mods = {"mods": how.get("mods", ()), "mods_by_definition": {("archetypes", "crab"): how.get("mods", ())}}
    library = SimpleNamespace(**LIBRARY | mods, sprites={}, sounds={}, biomes={})
    run, scene = store.begin_run(match, library, resumed), staged.scene(1)
    scene.seats += tuple(scene.seats[0]._replace(seat=1, bot=bot) for bot in how.get("joined", ()))
    run.record({}, scene, how.get("speed", 1.0))
    run.record({}, staged.scene(2))
    match.outcome = {
        "result": result,
        "ticks": ticks,
        "scores": (score - 1, 1, 0, 0),
        "debugged": "debugged" in how,
    }
    return run.finish(abandon="abandon" in how)


def on_floor(floor, seed=0):
    return Scripted(RunSettings(level="descent", seed=seed), replace(CHECKPOINT, floor=floor))


def test_score_and_time_are_separate_records_each_with_its_replay(store):
    verdicts = [
        play(store, *run) for run in [("victory", 100, 600), ("defeat", 500, 90), ("victory", 50, 400)]
    ]
    tie = play(store, "victory", 500, 400)

    (record,) = Store().records()
    assert [verdict.standing[:2] for verdict in (*verdicts, tie)] == [
        (True, True),
        (True, False),
        (False, True),
        (False, False),
    ]
    assert (record.best_score.score, record.best_time.ticks) == (500, 400)
    assert verdicts[1].standing.previous.best_score.score == 100
    assert store.folders.replays / record.best_score.replay == verdicts[1].replay
    assert len(Track(verdicts[1].replay)) == 3


@pytest.mark.parametrize(
    ("how", "category"),
    [
        ({"speed": 0.95}, ("medium", 1, ("slow",))),
        ({"joined": [True]}, ("medium", 2, ("bots",))),
        ({"joined": [False]}, ("medium", 2, ())),
        ({"mods": (Path("mod"),)}, ("medium", 1, ("mods",))),
        ({"match": Scripted(RunSettings(dynamic=True))}, ("medium", 1, ("dynamic",))),
        ({"match": Scripted(RunSettings(difficulty="hard"))}, ("hard", 1, ())),
    ],
)
def test_another_kind_of_run_has_its_own_record_though_it_was_so_for_one_tick(store, how, category):
    play(store, score=100)
    play(store, score=900, **how)

    scores = {record.category[1:]: record.best_score.score for record in store.records()}
    assert scores == {("medium", 1, ()): 100, category: 900}


def test_a_debugged_or_unfinished_run_keeps_its_replay_and_sets_no_record(store):
    debugged, unfinished = play(store, debugged=True), play(store, None)

    assert (debugged.void, unfinished.void, store.records()) == (True, False, [])
    assert set(store.replays()) == {debugged.replay, unfinished.replay}


def test_only_recent_replays_that_we_can_read_are_thinned_out(store):
    record, first, second = play(store).replay, play(store, None).replay, play(store, None).replay
    second.write_bytes(b"damaged")
    renamed = first.with_name("my best.replay")
    renamed.write_bytes(first.read_bytes())
    for older in first, second:
        os.utime(older, (1e9, 1e9))  # Files written within one tick of the system's clock have no order.

    recent = [play(store, None).replay for _ in range(MAX_RECENT)]

    assert set(store.replays()) == {record, second, renamed, *recent}


def test_a_run_is_saved_at_each_floor(store):
    match, scene = on_floor(1), staged.scene(1)
    run = store.begin_run(match, SimpleNamespace(**LIBRARY))
    match.checkpoint, scene.events = CHECKPOINT, (BoardEntered(board="descent", new_floor=True),)

    run.record({}, scene)

    assert latest(Store()).settings.resume == CHECKPOINT


def test_marks_and_debugging_follow_a_run_through_continue(store):
    play(store, None, match=on_floor(2), speed=0.5, joined=[False])
    play(store, match=on_floor(2), resumed=latest(store))
    play(store, None, match=on_floor(2), debugged=True)

    assert play(store, match=on_floor(2), resumed=latest(store)).void
    assert [record.category for record in store.records()] == [("descent", "medium", 2, ("slow",))]
    assert latest(store) is None


@pytest.mark.parametrize("ending", [{"result": "defeat"}, {"result": None, "abandon": True}])
def test_a_new_run_does_not_cost_the_saved_one(store, ending):
    play(store, None, match=on_floor(3, seed=7))

    play(store, match=on_floor(1, seed=8), **ending)

    assert latest(store).settings.seed == 7


def test_of_two_copies_on_one_run_the_later_floor_keeps_the_save(store):
    play(store, None, match=on_floor(1))
    saved = latest(store)

    play(Store(), None, match=on_floor(3), resumed=saved)
    play(store, "defeat", match=on_floor(2), resumed=saved)

    assert latest(store).settings.resume.floor == 3


def test_a_real_descent_continues_as_it_was_saved(store):
    library = load()
    with Match(RunSettings(level="descent", seed=5), library.content) as match:
        run, joining = store.begin_run(match, library), {1: Command(join=Occupant(colour=2))}
        run.record(joining, match.step(joining))
        run.finish()
        tiles, checkpoint = match.scene.terrain.tiles, match.checkpoint

    saved = latest(Store())

    assert (saved.settings.resume, saved.settings.party) == (
        checkpoint,
        (Occupant(colour=0), Occupant(colour=2)),
    )
    with Match(saved.settings, load(saved.mods, saved.level).content) as match:
        assert (match.scene.terrain.tiles == tiles).all()


def test_a_crash_leaves_a_log_and_the_replay_so_far_and_says_where(store):
    library = load()
    with Match(RunSettings(), library.content) as match:
        run = store.begin_run(match, library)
        for _ in range(30):
            run.record({}, match.step({}))

    log, replay = map(Path, re.findall(r" is in (.*)", store.report_crash(KeyError("the tide"))))

    assert "KeyError: 'the tide'" in log.read_text("utf-8")
    assert (len(Track(replay)), verify(Track(replay)).passed) == (31, True)


def test_with_nowhere_to_write_a_run_still_ends_and_a_crash_prints_its_log(store, home):
    home.write_text("a file")

    verdict = play(store)

    assert (verdict.standing.best_score, verdict.replay, len(store.records())) == (True, None, 1)
    assert "KeyError: 'the tide'" in store.report_crash(KeyError("the tide"))


def test_a_kept_replay_s_name_holds_its_level_s_name_as_it_is(store):
    assert "-reef_dive-" in play(store, match=Scripted(RunSettings(level="reef_dive"))).replay.name


def test_a_record_from_the_old_waves_stays_whole_and_does_not_block_a_new_one(store, home):
    install(home, "records-1.json", "records.json")
    before = store.records()

    verdict = play(store, score=10, ticks=10**6, joined=[False])

    *old, new = Store().records()
    assert new.category == old[-1].category
    assert verdict.standing == (True, True, None, False)
    assert (old, [record.waves_version for record in old]) == (before, ["0.2.0", "0.2.0"])
    assert (new.waves_version, new.best_score.score) == (CURRENT_WAVES, 10)
