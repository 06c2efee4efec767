"""The samples stand for the files that players have. They are never edited, and must always open whole."""

import json
import shutil
from pathlib import Path

from components import events
from components.command import Occupant
from components.run import Checkpoint, Death, LedgerEntry, RunSettings
from game.content import load
from game.formats.run_start import RunStart
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from game.storage.options import to_stored
from game.storage.saved_runs import StoredRun
from game.testing.arena import Arena
from tests.storage.saves import latest
from tests.systems.staging import USE

FORMATS = Path(__file__).parent / "formats"
CHECKPOINT = Checkpoint(
    board="descent",
    floor=2,
    tick=21000,
    lives=4,
    embers=17,
    relics=(("twin_wick", "lodestone"),) * 4,
    hands=(("homing",), (), ("heavy", "burning"), ()),
    multipliers=(180, 100, 125, 100),
    deck=("piercing", "bouncing"),
    director_scale=1.15,
    zones_cleared=7,
    ledger=(
        LedgerEntry(410, 0, "first", "crawler", 100, True),
        LedgerEntry(902, 2, "second", "ember", 25, False),
    ),
    deaths=(Death(1500, 2, "second", "water", True),),
)
PARTY = (Occupant(colour=3), None, Occupant(colour=1, bot=True))
SETTINGS = RunSettings(
    level="descent", party=PARTY, difficulty="hard", dynamic=True, seed=77, resume=CHECKPOINT
)


def install(home, sample, name):
    (home / name).parent.mkdir(parents=True)
    shutil.copy(FORMATS / sample, home / name)
    return json.loads((FORMATS / sample).read_bytes())


def test_options_version_1(store, home):
    sample = install(home, "options-1.json", "options.json")

    assert sample["options"].items() <= to_stored(store.load_options()).items()
    assert store.take_notices() == []


def test_records_version_1(store, home):
    install(home, "records-1.json", "records.json")

    marked, plain = store.records()

    assert (marked.category, marked.best_time) == (("descent", "hard", 4, ("bots", "mods")), None)
    assert (marked.best_score.floor, marked.best_score.result) == (3, "defeat")
    assert plain.category == ("temple", "medium", 2, ())
    assert (plain.best_score.score, plain.best_time.ticks, plain.best_time.seed) == (18350, 22007, 9)
    assert (plain.best_score.date, plain.best_score.replay) == ("2026-12-30", "records/a.replay")


def test_saved_run_version_1(store, home):
    install(home, "run-1.json", "saves/a.json")
    (home / "mods/marée").mkdir(parents=True)

    saved = latest(store)

    assert (saved.settings, saved.level, saved.mods) == (SETTINGS, "descent", (home / "mods/marée",))
    assert (saved.conditions.party_size, saved.conditions.marks) == (3, ("bots", "mods"))


def test_everything_in_the_settings_and_the_checkpoint_is_stored():
    stored = RunStart.of(SETTINGS, (), None).model_dump_json()

    assert RunStart.model_validate_json(stored).settings() == SETTINGS


def test_missing_fields_take_their_defaults():
    start = {"level": "descent", "party": [{"seat": 1, "colour": 0}]}
    resume = RunStart(**start, checkpoint={"board": "descent", "floor": 2, "lives": 1}).settings().resume

    assert RunStart(**start).settings() == RunSettings(level="descent", party=(None, Occupant(colour=0)))
    assert (resume.hands, resume.multipliers, resume.director_scale) == (((),) * 4, (100,) * 4, 1.0)


def test_saved_run_version_2(store, home):
    """A party in a vault that has just opened a chest. No map file or board of today has these maps."""
    install(home, "run-2.json", "saves/a.json")
    saved, content = latest(store), load().content

    arena = Arena(content)
    arena._match = Match(saved.settings, content)
    with arena.match:
        arena.step()
        hud, (seat,) = arena.scene.hud, arena.scene.seats
        assert (arena.scene.terrain.name, arena.position(arena.knight())) == ("cellar", (6.5, 2.5))
        assert (hud.floor, hud.lives, len(seat.relics), seat.score) == (2, 4, 1, 21)
        assert events.Used not in map(type, arena.step(USE))

        arena.knight(at=(2.5, 2.5))
        arena.step(USE)

        assert [(room.seen, room.cleared) for room in arena.scene.rooms] == [(True, True), (False, False)]
        assert {each.kind: each.active for each in arena.scene.fixtures if each.kind != "tide"} == {
            "door": False,
            "bridge": True,
            "barrier": False,
        }


def includes(whole, part):
    """Whether JSON has all of some other JSON, and at most some more fields."""
    if isinstance(part, dict):
        return all(key in whole and includes(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(includes, whole, part))
    return whole == part


def test_nothing_in_a_version_2_checkpoint_is_dropped_on_the_way_to_the_game(store, home):
    sample = install(home, "run-2.json", "saves/a.json")

    stored_again = StoredCheckpoint.of(latest(store).settings.resume).model_dump(mode="json")

    assert includes(stored_again, sample["start"]["checkpoint"])


def test_every_field_of_a_saved_run_is_documented():
    schema, page = StoredRun.model_json_schema(), (FORMATS.parents[2] / "docs/storage.md").read_text("utf-8")
    names = {name for part in (schema, *schema["$defs"].values()) for name in part["properties"]}

    assert {name for name in names if f"`{name}`" not in page} == set()
