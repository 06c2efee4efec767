"""`--mode versus` on the command line."""

import json

import pytest

from game.cli.main import main


def run(capsys, line, *more):
    return main([*line.split(), *map(str, more)]), *capsys.readouterr()


def test_sim_reports_the_winner_and_its_replay_verifies(capsys, tmp_path):
    replay = tmp_path / "match.replay"

    status, out, _ = run(
        capsys, "sim --mode versus --json --kill-limit 2 --bot idle,skilled --record", replay
    )

    result = json.loads(out)
    assert (status, result["result"], result["winner"], result["team_scores"]) == (0, "victory", 1, [0, 2])
    assert [seat["deaths"] for seat in result["statistics"]][1::2] == [0, 0, 0]
    status, out, _ = run(capsys, "replay --verify", replay)
    assert (status, "victory" in out) == (0, True)


def test_an_undecided_match_has_no_winner(capsys):
    _, out, _ = run(capsys, "sim --mode versus --players 2 --bot idle --time-limit 1 --max-ticks 300 --json")

    result = json.loads(out)
    assert (result["result"], result["winner"], result["team_scores"]) == ("timeout", None, [0, 0])


def test_the_soak_plays_every_arena(capsys):
    status, out, _ = run(capsys, "soak --mode versus --runs 6 --jobs 1 --max-ticks 300")

    assert (status, out.strip().endswith("1,800 ticks checked, 0 failed")) == (0, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sim --mode versus --players 7", "from 1 to 6"),
        ("sim --players 5", "coop has at most 4 seats"),
        ("play --players 5", "coop has at most 4 seats"),
        ("play --bots 5", "coop has at most 4 seats"),
        ("sim --mode versus --players 1", "one on each team"),
        ("play --mode versus --level temple", "temple is a level for --mode coop"),
        ("soak --mode versus --level temple", "temple is a level for --mode coop"),
        ("soak --level floodgates", "floodgates is a level for --mode versus"),
        ("sim --mode duel", "there is no mode 'duel'"),
        ("sim --mode versus --bot skilled,clever", "there is no bot 'clever'"),
        ("sim --kill-limit 5", "coop has no kill limit"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused_in_one_line(capsys, line, message):
    status, out, err = run(capsys, line)

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
