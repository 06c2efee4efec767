"""Names that a newcomer gives to the wrong flag, or spells as the screen does."""

import json

import pytest

from game.cli.main import main, parse
from game.cli.run_arguments import knights_by_seat


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("--level Endless", "endless is a mode, not a level; use --mode endless"),
        ("--mode descent", "descent is a level, not a mode; use --level descent"),
        ("--level arena", "a mod's levels need --mod DIR"),
        ("--level temple.tmx", 'did you mean "temple"?'),
    ],
)
def test_the_refusal_says_what_to_type(capsys, monkeypatch, tmp_path, arguments, cure):
    monkeypatch.chdir(tmp_path)

    assert main(["sim", *arguments.split()]) == 2
    assert cure in capsys.readouterr().err


def test_the_lancer_can_be_asked_for_by_its_name_on_screen():
    assert knights_by_seat(parse(["sim", "--knights", "Lancer,gleaner"]))[:2] == ["knight", "gleaner"]


def test_a_mods_mode_and_difficulty_can_be_typed_in_any_case(make_mod):
    mod = make_mod({"modes/Blitz.toml": 'extends = "coop"', "difficulties.toml": "[Grim]\nenemy_speed = 2"})

    assert (
        main(["sim", "--mod", str(mod), "--mode", "Blitz", "--difficulty", "grim", "--max-ticks", "1"]) == 0
    )


def test_other_names_can_be_typed_in_any_case():
    args = parse(["sim", "--vows", "Iron,fury,IRON", "--twist", "Swarm", "--difficulty", "Hard"])

    assert (args.vows, args.twist, args.difficulty) == (("fury", "iron"), "swarm", "hard")
    assert parse(["soak", "--level", "Temple"]).levels == ["temple"]


def test_a_folder_is_refused_as_the_replay_of_several_runs(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    assert main(["sim", "--record", ".", "--runs", "2"]) == 2
    assert "folder" in capsys.readouterr().err


def test_a_host_can_fill_every_other_seat_with_bots(capsys):
    flags = "--headless --bind 127.0.0.1 --port 0 --no-announce --mode versus --bots 5 --max-ticks 2 --json"

    assert main(["host", *flags.split()]) == 0
    assert len(json.loads(capsys.readouterr().out)["scores"]) == 6
