"""`tidewick list`."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.listing import names_of

REEF = Path(__file__).parents[2] / "examples/reef"


@pytest.mark.parametrize(
    ("kind", "listed", "left_out"),
    [
        ("levels", {"temple", "descent"}, {"cistern_vault", "descent_forge"}),
        ("knights", {"knight"}, {"crawler"}),
        ("enemies", {"crawler", "effigy"}, {"enemy", "knight", "tide_warden", "lever"}),
        ("bosses", {"tide_warden"}, {"crawler"}),
        ("weapons", {"sting"}, {"exploding"}),
        ("cards", {"exploding"}, {"sting"}),
        ("relics", {"comet_tail"}, {"sting"}),
    ],
)
def test_each_kind_has_its_own_names(content, kind, listed, left_out):
    assert set(names_of(kind, content)) & (listed | left_out) == listed


def test_the_json_includes_what_a_mod_adds(capsys):
    assert main(["list", "rooms", "--json", "--mod", str(REEF)]) == 0

    assert {"name": "coral_garden"} in json.loads(capsys.readouterr().out)
