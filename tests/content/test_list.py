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
        ("elites", {"armoured"}, {"crawler"}),
        ("crossings", {"descent_crossing"}, {"descent"}),
        ("cards", {"exploding"}, {"sting"}),
        ("relics", {"comet_tail"}, {"sting"}),
    ],
)
def test_each_kind_has_its_own_names(content, kind, listed, left_out):
    assert set(names_of(kind, content)) & (listed | left_out) == listed


def test_the_json_includes_what_a_mod_adds(capsys):
    assert main(["list", "rooms", "--json", "--mod", str(REEF)]) == 0

    assert {"name": "coral_garden"} in json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("archetypes", "conch"),
        ("brains", "near_and_far"),
        ("attacks", "slash"),
        ("statuses", "burning"),
        ("triggers", "leave_a_mine"),
        ("quests", "unscathed"),
        ("boards", "descent_forge"),
        ("biomes", "grove"),
        ("sprites", "urchin"),
        ("sounds", "urchin_pop"),
        ("music", "grove"),
    ],
)
def test_whatever_a_file_can_refer_to_is_listed(capsys, kind, name):
    assert main(["list", kind, "--mod", str(REEF)]) == 0

    assert name in capsys.readouterr().out.splitlines()


def test_the_json_tells_the_kinds_of_relic_apart(capsys):
    assert main(["list", "relics", "--json"]) == 0

    relics = {relic["name"]: relic for relic in json.loads(capsys.readouterr().out)}
    assert {relic["kind"] for relic in relics.values()} == {"relic", "curse", "gun", "pair"}
    assert (relics["hidden_ace"]["kind"], relics["hidden_ace"]["rarity"]) == ("relic", "rare")
    assert relics["harpoon"]["kind"] == "gun"
    assert relics["high_roller"]["rarity"] is None
    assert relics["high_roller"]["pair_of"] == ["gamblers_die", "hidden_ace"]
