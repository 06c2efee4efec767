"""Real runs: recorded, read back and played again."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from components.command import Command, Occupant
from components.run import RunSettings
from components.units import TICK_RATE
from game.cli.main import main
from game.content import load
from game.match import Match
from game.replay import verify as verifying
from game.replay.carried import carried_library
from game.replay.recorder import Recorder
from game.replay.schema import EVENTS
from game.replay.track import Track
from game.replay.verify import verify
from scripts.record_replay import COMMITTED
from tests.replay.comparing import assert_same_picture

ROOT = Path(__file__).parents[2]
WALK = {0: Command(move=(90, 20), aim=(100, 30), fire=True)}


@pytest.fixture(scope="module")
def library():
    return load()


def record(path, library, ticks=130, settings=None, meddle=lambda match, tick: WALK):
    """`meddle` gives the Commands that are played. Those recorded are always `WALK`."""
    with Match(settings or RunSettings(), library.content) as match:
        recorder = Recorder(match, library)
        for tick in range(1, ticks + 1):
            recorder.record(WALK, match.step(meddle(match, tick)))
    recorder.save(path)
    return Track(path)


@pytest.fixture
def mod(tmp_path):
    """It makes the knight a plain picture of its own, and has another picture that nothing uses."""
    folder = tmp_path / "marée"
    (folder / "sprites").mkdir(parents=True)
    (folder / "archetypes").mkdir()
    for name in "crabe", "unused":
        Image.new("RGBA", (16, 16), "orange").save(folder / f"sprites/{name}.png")
    knight = (ROOT / "assets/archetypes/knight.toml").read_text("utf-8")
    (folder / "archetypes/knight.toml").write_text(
        knight.replace('sprite = "knight"', 'sprite = "crabe"'), "utf-8"
    )
    return folder


def test_the_committed_replay_verifies():
    outcome = verify(Track(COMMITTED))

    advice = f"{outcome.report}\nIf that is meant, run: python -m scripts.record_replay"
    assert outcome.passed, advice
    assert outcome.hashes_compared, advice


def test_the_committed_replay_is_within_a_megabyte_a_minute():
    assert COMMITTED.stat().st_size / len(Track(COMMITTED)) * TICK_RATE * 60 < 1_000_000


def test_the_track_shows_what_the_match_showed(library):
    track = Track(COMMITTED)
    with Match(track.header.start.settings(), library.content) as match:
        for frame, step in zip(range(1500), track.steps(), strict=False):
            scene = match.step(step.commands) if frame else match.scene
            if frame % 7 == 0:
                assert_same_picture(track.scene(frame), scene)


def test_the_first_tick_that_differs_is_named(tmp_path, library, capsys):
    record(tmp_path / "a.replay", library, meddle=lambda _, tick: WALK if tick < 37 else {0: Command()})

    assert main(["replay", str(tmp_path / "a.replay"), "--verify"]) == 1
    assert "tick 37 is the first that differs: the rules and content are the same" in capsys.readouterr().out


def test_a_difference_that_does_not_show_is_caught_by_the_state_hash(tmp_path, library, monkeypatch):
    track, true_hash = record(tmp_path / "a.replay", library), Match.state_hash
    monkeypatch.setattr(Match, "state_hash", lambda match: true_hash(match) if match.tick < 9 else "other")

    assert verify(track).report.startswith(
        "tick 60 is the first whose state hash differs (it last agreed at tick 0)"
    )


def test_changed_rules_are_named_only_when_they_change_the_run(tmp_path, library, monkeypatch):
    same = record(tmp_path / "a.replay", library)
    different = record(tmp_path / "b.replay", library, meddle=lambda *_: {})
    monkeypatch.setattr(verifying, "rules_fingerprint", lambda: "edited")

    assert verify(same).passed
    assert "the rules differ" in verify(different).report


def test_rules_that_hash_the_state_differently_are_judged_by_checksums(tmp_path, library, monkeypatch):
    same = record(tmp_path / "a.replay", library)
    different = record(tmp_path / "b.replay", library, meddle=lambda _, tick: WALK if tick < 90 else {})
    monkeypatch.setattr(Match, "state_hash", lambda _: "another layout")
    assert verify(same).tick == 0
    monkeypatch.setattr(verifying, "rules_fingerprint", lambda: "edited")

    assert verify(same).passed
    assert "by their checksums alone" in verify(same).report
    assert verify(different).tick == 90


def test_an_extra_event_is_a_difference_only_under_the_same_rules(tmp_path, library, monkeypatch):
    track, step = record(tmp_path / "a.replay", library, 20), Match.step

    def step_with_an_extra_event(match, commands):
        scene = step(match, commands)
        return replace(scene, events=(*scene.events, EVENTS["WaveCleared"].cls()))

    monkeypatch.setattr(Match, "step", step_with_an_extra_event)
    assert verify(track).tick == 1
    monkeypatch.setattr(verifying, "rules_fingerprint", lambda: "edited")

    assert verify(track).passed


def test_a_debugged_run_says_why_it_fails(tmp_path, library):
    def cheat(match, tick):
        if tick == 10:
            match.debug.spawn("crawler")
        return WALK

    assert "debug port" in verify(record(tmp_path / "a.replay", library, 20, meddle=cheat)).report


def test_joining_and_leaving_verify(tmp_path, library):
    script = {5: {2: Command(join=Occupant(colour=3))}, 70: {0: Command(leave=True)}}
    with Match(RunSettings(), library.content) as match:
        recorder = Recorder(match, library)
        for tick in range(190):
            recorder.record(script.get(tick, WALK), match.step(script.get(tick, WALK)))
    recorder.save(tmp_path / "a.replay")
    track = Track(tmp_path / "a.replay")

    assert [(seat.seat, seat.colour) for seat in track.scene(190).seats] == [(2, 3)]
    assert verify(track).passed


def test_a_continued_run_verifies(tmp_path, library):
    settings = RunSettings(level="descent", seed=3)
    with Match(settings, library.content) as match:
        checkpoint = replace(match.checkpoint, tick=9000, embers=12, relics=(("lodestone",), (), (), ()))

    track = record(tmp_path / "a.replay", library, settings=replace(settings, resume=checkpoint))

    assert (track.header.start.checkpoint.tick, track.scene(0).hud.embers) == (9000, 12)
    assert verify(track).passed


def test_a_level_given_by_a_relative_path_verifies_from_another_folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "levels", tmp_path / "mine")
    monkeypatch.chdir(tmp_path)
    level = "mine/temple.tmx"
    track = record(tmp_path / "a.replay", load(level=level), settings=RunSettings(level=level))
    monkeypatch.chdir(ROOT)

    assert (track.header.start.level, verify(track).passed) == ("temple", True)


def test_a_replay_outlives_its_mod(tmp_path, mod):
    picture = (mod / "sprites/crabe.png").read_bytes()
    track = record(tmp_path / "a.replay", load([mod]))
    assert verify(track).passed
    moved = mod.rename(tmp_path / "moved")

    with carried_library(track) as library:
        assert library.sprites["crabe"].read_bytes() == picture
        assert "unused" not in library.sprites
    assert "crabe" in {actor.look.sprite for actor in track.scene(100).actors}
    assert "the mod marée was not found; give --mod" in verify(track).report
    assert verify(track, [moved]).passed


@pytest.mark.parametrize("icon", ["crabe", "shield"])
def test_a_status_is_drawn_with_the_icon_that_it_names_and_so_it_is_in_a_replay(tmp_path, mod, icon):
    (mod / "statuses").mkdir()
    (mod / "statuses/soaked.toml").write_text(f'duration = 1\nicon = "{icon}"')
    library = load([mod])
    with Match(RunSettings(), library.content) as match:
        recorder, scene = Recorder(match, library), match.step()
        scene.actors[0].marks = ("soaked",)
        recorder.record({}, scene)
    recorder.save(tmp_path / "a.replay")

    assert library.sprites["status_soaked"] == library.sprites[icon]
    with carried_library(Track(tmp_path / "a.replay")) as carried:
        assert carried.sprites["status_soaked"].read_bytes() == library.sprites[icon].read_bytes()


def test_changed_content_is_named(tmp_path, mod):
    track = record(tmp_path / "a.replay", load([mod]))
    (mod / "archetypes/knight.toml").write_text('extends = "knight"\nMotion.speed = 3')

    assert verify(track).report.endswith("differs: the content differs from what it was recorded with")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--png", "a.png"], "needs --tick"),
        (["--tick", "999999"], "no tick 999999"),
        (["--tick", "5", "--png", str(COMMITTED)], "will not be overwritten"),
        (["--tick", "5", "--png", "a.png", "--size", "big"], "like 1280x720"),
    ],
)
def test_bad_arguments_get_one_line(arguments, complaint, capsys):
    assert main(["replay", str(COMMITTED), *arguments]) == 2
    assert complaint in capsys.readouterr().err
