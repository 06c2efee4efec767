"""Knights that mods add, and the choice of knight on the command line."""

import pytest

from components.command import Occupant
from components.run import RunSettings
from game.cli.main import main
from game.content import load
from game.content.knight_checks import check_knights
from game.content.listing import names_of
from game.errors import BadInputError
from game.match import Match
from game.replay.track import Track

HERO = {"archetypes/hero.toml": 'extends = "knight"\nMotion = { speed = 9.0 }'}


def played(library, *knights):
    party = tuple(Occupant(colour=seat, knight=name) for seat, name in enumerate(knights))
    with Match(RunSettings(party=party), library.content) as match:
        return [seat.knight for seat in match.scene.seats]


def test_a_mods_playable_archetype_is_a_knight_and_its_pets_and_enemies_are_not(make_mod, built_in):
    others = {
        "archetypes/squire.toml": 'extends = "knight"\nBrain = { tree = "rusher" }\nTargeting = {}',
        "archetypes/black_knight.toml": 'extends = "knight"\nTeam = { hostile = true }',
        "words.toml": '[knights]\nhero = "The Hero"\n[knight_notes]\nhero = "Quick."',
    }
    library = load([make_mod(HERO | others)])

    assert set(names_of("knights", library.content)) == {*built_in.content.knights, "hero"}
    assert played(library, "hero", "") == ["hero", "knight"]


def test_a_mod_that_sets_the_rules_knight_changes_the_default(make_mod):
    library = load([make_mod(HERO | {"rules.toml": '[lives]\nknight = "hero"'})])

    assert library.content.knights[0] == "hero"
    assert played(library, "", "knight", "gleaner") == ["hero", "knight", "gleaner"]


@pytest.mark.parametrize("name", ["nobody", "crawler", "taper_wisp"])
def test_a_run_refuses_what_is_not_a_knight(built_in, name):
    with pytest.raises(BadInputError, match=f"there is no knight '{name}'; choose from knight, chandler"):
        played(built_in, name)


def test_a_knight_who_could_not_finish_the_level_is_refused_unless_a_friend_can(make_mod):
    library = load([make_mod({"archetypes/monk.toml": 'extends = "knight"\nwithout = ["Weapon", "Buffs"]'})])
    monk, friend = Occupant(colour=0, knight="monk"), Occupant(colour=1, knight="fusilier")

    with pytest.raises(BadInputError, match=r"'monk' could not finish this level: .* has no weapon"):
        check_knights(RunSettings(party=(monk,)), library)
    check_knights(RunSettings(party=(monk, friend)), library)


def test_sim_gives_knights_to_seats_in_turn(tmp_path):
    run = ["sim", "--players", "3", "--max-ticks", "5", "--jobs", "1", "--json"]

    assert main([*run, "--knights", "Gleaner, knight", "--record", str(tmp_path / "run.replay")]) == 0
    assert [seat.knight for seat in Track(tmp_path / "run.replay").scene(0).seats] == [
        "gleaner",
        "knight",
        "gleaner",
    ]
    assert main([*run, "--knights", "gleaner,,knight"]) == 2
    assert main([*run, "--knights", "knight,nobody"]) == 2


def test_a_projectile_that_returns_cannot_have_a_path(problems_of):
    weapon = '[spawner]\nkind = "single"\nprojectile = { returns = true, wait = 1.0 }'

    (problem,) = problems_of({"weapons/odd.toml": weapon})
    assert "cannot be used with a path or a wait" in problem
