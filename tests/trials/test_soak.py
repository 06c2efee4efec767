"""`tidewick soak`: a short slice of it, and proof that it notices what it looks for."""

import pytest

from game.bots.mindless import IdleBot
from game.cli.commands.soak import LEVELS
from game.cli.main import main
from game.match import Match
from game.trials import playthrough, soak

SKILLED_IN_THE_TUTORIAL = ["soak", "--level", "tutorial", "--seed", "4", "--runs", "1"]


def test_a_slice_of_every_level_and_bot_breaks_nothing(capsys, tmp_path):
    status = main(["soak", "--runs", "16", "--max-ticks", "700", "--jobs", "1", "--failures", str(tmp_path)])

    assert capsys.readouterr().out.endswith(" 0 failed\n")
    assert status == 0


def test_the_full_soak_crosses_levels_bots_difficulties_and_party_sizes():
    trials = soak.soak_trials(LEVELS, ["easy", "medium", "hard"], range(1, 321), 1000)

    assert len({(trial.settings.level, trial.bot) for trial in trials}) == 16
    assert len({(t.settings.level, t.settings.difficulty, len(t.settings.party)) for t in trials}) == 48


def broken_invariant(monkeypatch):
    monkeypatch.setattr(Match, "violations", lambda match: ["a knight is in a wall"] * (match.tick == 30))
    return "tick 30: a knight is in a wall"


def crash(monkeypatch):
    monkeypatch.setattr(Match, "violations", lambda match: [] * (1 // (30 - match.tick)))
    return "tick 30: crashed"


def stall(monkeypatch):
    monkeypatch.setattr(playthrough, "make_bot", lambda *_: IdleBot())
    monkeypatch.setattr(soak, "STALL_TICKS", 120)
    return "stalled"


@pytest.mark.parametrize("sabotage", [broken_invariant, crash, stall])
def test_a_failure_is_named_and_leaves_its_replay(capsys, monkeypatch, tmp_path, sabotage):
    complaint = sabotage(monkeypatch)

    status = main([*SKILLED_IN_THE_TUTORIAL, "--failures", str(tmp_path)])

    assert status == 1
    assert complaint in capsys.readouterr().out
    assert main(["replay", str(tmp_path / "soak-4.replay"), "--verify"]) == 0
