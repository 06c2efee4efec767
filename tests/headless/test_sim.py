"""`tidewick sim`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main

ROOT = Path(__file__).parents[2]


def sim(capsys, *arguments):
    status = main(["sim", "--jobs", "1", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_json_is_one_line_a_run_on_seeds_counting_up(capsys):
    status, out, err = sim(capsys, "--json", "--seed", 7, "--runs", 2, "--players", 2, "--max-ticks", 400)

    runs = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(run["seed"], run["result"], run["ticks"]) for run in runs] == [
        (7, "timeout", 400),
        (8, "timeout", 400),
    ]
    assert runs[0].keys() >= {"lives", "zones_cleared", "scores", "kills", "state_hash"}
    assert len(runs[0]["scores"]) == 2
    assert runs[0]["kills"]["crawler"] > 0
    assert runs[0]["state_hash"] != runs[1]["state_hash"]
    assert "Median length" in err


def test_an_idle_bot_loses_and_the_table_says_where_and_to_what(capsys):
    status, out, _ = sim(capsys, "--bot", "idle")

    assert status == 0
    assert out.startswith("seed 1: defeat")
    rows = [[cell.strip() for cell in line.split("│")[1:-1]] for line in out.splitlines()]
    assert ["crawler", "5", "100%", "5.00"] in rows
    assert ["Sun Court", "5", "100%", "5.00"] in rows


def test_skilled_bots_finish_the_tutorial(capsys):
    _, out, _ = sim(capsys, "--json", "--level", "tutorial", "--players", 2, "--max-ticks", 9000)

    assert json.loads(out)["result"] == "victory"


def test_runs_are_the_same_in_any_process_under_any_hash_seed_and_need_no_arcade(capsys):
    arguments = ["--json", "--level", "sanctum", "--players", "2", "--runs", "2", "--max-ticks", "700"]
    _, here, _ = sim(capsys, *arguments)
    script = (
        "import sys; from game.cli.main import main; main(sys.argv[1:]);"
        "sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    )
    for hash_seed, jobs in ("1", "1"), ("2", "2"):
        elsewhere = subprocess.run(
            [sys.executable, "-c", script, "sim", "--jobs", jobs, *arguments],
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "DISPLAY": ""},
            cwd=ROOT,
            capture_output=True,
            text=True,
            check=True,
        )
        assert elsewhere.stdout == here


def test_each_run_is_recorded_and_verifies(capsys, tmp_path):
    sim(capsys, "--runs", 2, "--max-ticks", 200, "--record", tmp_path / "run.replay")

    assert sorted(path.name for path in tmp_path.iterdir()) == ["run-1.replay", "run-2.replay"]
    assert main(["replay", str(tmp_path / "run-2.replay"), "--verify"]) == 0


def test_recording_never_overwrites_another_kind_of_file(capsys, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")

    status, _, err = sim(capsys, "--record", notes)

    assert (status, notes.read_text()) == (2, "mine")
    assert "notes.txt" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 9", "--players"),
        ("--runs 0", "--runs"),
        ("--jobs 0", "--jobs"),
        ("--bot genius", "genius"),
        ("--level nowhere", "nowhere"),
        ("--difficulty nightmare", "nightmare"),
        ("--seed 4294967295 --runs 2", "last seed"),
    ],
)
def test_a_bad_argument_gets_one_line(capsys, arguments, cause):
    status, out, err = sim(capsys, *arguments.split())

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
