"""Names that a newcomer gives to the wrong flag, or spells as the screen does."""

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
