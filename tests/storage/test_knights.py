"""The choice of knight in replays, saves, records and options."""

from components.command import Command, Occupant
from components.run import Ledger, Lives, RunSettings
from game.match import Match
from game.play.session import Session
from game.replay.track import Track
from game.replay.verify import verify
from game.storage.records import Best
from game.storage.store import Store
from tests.storage.saves import latest

CHANDLER, GLEANER = Occupant(colour=0, knight="chandler"), Occupant(colour=1, knight="gleaner")


def step(run, match, commands, ticks=1):
    for _ in range(ticks):
        run.record(commands, match.step(commands))


def test_a_knight_who_drops_in_is_in_the_replay_and_the_record(built_in_library):
    store = Store()
    with Match(RunSettings(party=(CHANDLER,)), built_in_library.content) as match:
        run = store.begin_run(match, built_in_library, None)
        step(run, match, {1: Command(join=GLEANER)})
        step(run, match, {0: Command(fire=True), 1: Command(fire=True)}, 60)
        assert verify(Track(run.save_replay())).passed
        match.enter()[Lives].left = match.enter()[Ledger].totals[0] = 1
        while not match.scene.result:
            step(run, match, {0: Command(move=(0, 127))})
        run.finish()

    (record,) = Store().records()
    assert record.best_score.knights == ("chandler", "gleaner")


def test_a_record_from_before_there_was_a_choice_was_set_by_the_lancer():
    assert Best(score=1, ticks=1, result="victory").knights == ("knight",)


def test_a_saved_run_keeps_its_knights_and_does_not_copy_their_helpers(built_in_library):
    store, content = Store(), built_in_library.content
    with Match(RunSettings(level="descent", party=(CHANDLER,)), content) as match:
        run = store.begin_run(match, built_in_library, None)
        step(run, match, {0: Command(dash=True), 1: Command(join=GLEANER)})
        step(run, match, {}, 5)
        run.finish()

    with Match(latest(Store()).settings, content) as match:
        scene = match.step([])
    assert [seat.knight for seat in scene.seats] == ["chandler", "gleaner"]
    assert [actor.archetype for actor in scene.actors if actor.role == "ally"] == ["taper_wisp"]


def test_the_choice_is_remembered_and_a_knight_whose_mod_has_gone_gives_way(tmp_path):
    (tmp_path / "archetypes").mkdir()
    (tmp_path / "archetypes" / "hero.toml").write_text('extends = "knight"')
    session = Session([tmp_path])
    session.choose_knight(0, "hero")
    session.choose_knight(2, "gleaner")

    assert [Session().knight_in(seat) for seat in range(3)] == ["knight", "knight", "gleaner"]
    assert Session([tmp_path]).knight_in(0) == "hero"
