"""`tidewick soak`: a short slice of it, and proof that it notices what it looks for."""

from math import nan

import pytest

from components.bullets import VX, BulletPool
from game.bots.simple import IdleBot
from game.cli.commands.soak import LEVELS
from game.cli.main import main
from game.headless import playthrough
from game.headless.soak import local, tick_checks
from game.headless.soak.plans import soak_plans
from game.match import Match
from systems.hits import bullets
from systems.lives import shared_lives

SKILLED_IN_THE_TUTORIAL = ["soak", "--level", "tutorial", "--seed", "4", "--runs", "1", "--max-ticks", "600"]


def test_a_slice_of_every_level_and_bot_breaks_nothing(capsys, tmp_path):
    some = ["--mode", "coop", "--runs", "20", "--max-ticks", "300", "--jobs", "1"]
    status = main(["soak", *some, "--failures", str(tmp_path)])

    assert capsys.readouterr().out.endswith(" 0 failed\n")
    assert status == 0


def test_the_full_soak_crosses_levels_bots_difficulties_and_party_sizes():
    places = [("coop", level) for level in LEVELS]
    specs = [plan.spec for plan in soak_plans(places, range(1, 1001), (), 1000, is_short=False)]
    content = playthrough.library_for((), "temple").content

    assert len({(spec.settings.level, spec.bot) for spec in specs}) == 20
    assert len({(t.settings.level, t.settings.difficulty, len(t.settings.party)) for t in specs}) == 60
    assert {who.knight for spec in specs for who in spec.settings.party} == set(content.knights)
    assert {vow for spec in specs for vow in spec.settings.vows} == set(content.vows)
    assert {spec.settings.twist for spec in specs} == {"", *content.twists}


def broken_invariant(monkeypatch):
    monkeypatch.setattr(Match, "violations", lambda match: ["a knight is in a wall"] * (match.tick == 30))
    return "tick 30: a knight is in a wall"


def crash(monkeypatch):
    monkeypatch.setattr(Match, "violations", lambda match: [] * (1 // (30 - match.tick)))
    return "tick 30: crashed"


def stall(monkeypatch):
    monkeypatch.setattr(playthrough, "make_bot", lambda *_: IdleBot())
    monkeypatch.setattr(tick_checks, "STALL_TICKS", 120)
    return "stalled"


def no_end(monkeypatch):
    monkeypatch.setattr(local, "MAX_RUN_TICKS", 600)
    return "has not ended"


@pytest.mark.parametrize("times", [0, 2])
def test_a_death_that_is_not_paid_for_just_once_fails_a_run(capsys, monkeypatch, tmp_path, times):
    real = shared_lives._record_death
    monkeypatch.setattr(shared_lives, "_record_death", lambda *death: [real(*death) for _ in range(times)])
    idle_in_the_temple = ["soak", "--level", "temple", "--seed", "3", "--runs", "1"]

    assert main([*idle_in_the_temple, "--failures", str(tmp_path)]) == 1
    assert "and its deaths leave" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("in_a_loop", "error"), [(0, "FloatingPointError"), (64, "NaN")], ids=["arrays", "loops"]
)
def test_a_bullet_with_a_nan_fails_a_run_though_it_is_soon_gone(
    capsys, monkeypatch, tmp_path, in_a_loop, error
):
    def process(system, tick, real=bullets.BulletSystem.process):
        tick[BulletPool].table[VX, 0] = nan
        real(system, tick)

    monkeypatch.setattr("systems.bullets.few.MAX_BULLETS_IN_A_LOOP", in_a_loop)
    monkeypatch.setattr(bullets.BulletSystem, "process", process)

    assert main([*SKILLED_IN_THE_TUTORIAL, "--failures", str(tmp_path)]) == 1
    assert error in capsys.readouterr().out


@pytest.mark.parametrize("sabotage", [broken_invariant, crash, stall, no_end])
def test_a_failure_is_named_and_leaves_its_replay(capsys, monkeypatch, tmp_path, sabotage):
    complaint = sabotage(monkeypatch)

    status = main([*SKILLED_IN_THE_TUTORIAL, "--failures", str(tmp_path)])

    assert status == 1
    assert complaint in capsys.readouterr().out
    assert main(["replay", str(tmp_path / "soak-4.replay"), "--verify"]) == 0
