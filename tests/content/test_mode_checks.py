"""A mod's mode is refused unless it can be played, and can have words of its own."""

import pytest

from game.content import load
from game.content.words import look_up, name_of, use_language


@pytest.mark.parametrize(
    ("parent", "line", "message"),
    [
        ("versus", 'level = "temple"', 'level: "temple" is a level for coop'),
        ("versus", 'level = "descent"', 'level: "descent" is a board'),
        ("coop", 'level = "colonnade"', 'level: "colonnade" is a level for versus'),
        ("versus", 'family = "coop"', "family: coop has no versus arenas"),
        ("endless", 'family = "coop"\nlevel = "temple"', "family: coop has no arenas"),
        ("versus", 'family = ""', "family: is empty"),
        ("coop", "seats = 5", "seats: only versus has room"),
    ],
)
def test_a_mode_that_does_not_suit_its_levels_is_refused(problems_of, parent, line, message):
    (problem,) = problems_of({"modes/mine.toml": f'extends = "{parent}"\n{line}'})

    assert problem.startswith(f"modes/mine.toml: {message}")


def test_a_family_must_be_the_mode_that_owns_the_levels(problems_of):
    files = {"modes/a.toml": 'extends = "versus"', "modes/b.toml": 'extends = "versus"\nfamily = "a"'}

    assert problems_of(files) == [
        "modes/b.toml: family: a is played on the levels of versus, so name that instead"
    ]


def test_an_endless_mode_may_start_in_a_versus_arena(make_mod):
    mod = make_mod({"modes/mine.toml": 'extends = "endless"\nlevel = "colonnade"'})

    assert load([mod]).content.can_play("mine", "colonnade")


def test_the_mod_is_blamed_for_an_enemy_that_endless_cannot_use(problems_of):
    problems = problems_of({"archetypes/chanter.toml": 'extends = "chanter"\nTeam.hostile = false'})

    assert all(problem.startswith("archetypes/chanter.toml") for problem in problems)
    assert any("of the built-in endless.toml" in problem for problem in problems)


def test_a_mods_rounds_need_not_use_the_built_in_arenas_layouts(make_mod):
    mod = make_mod(
        {"modes/endless.toml": 'extends = "endless"\nendless.rounds = [{ title = "only", waves = 1 }]'}
    )

    assert load([mod], "tidewheel").content.levels["tidewheel"].pieces


def test_a_mods_mode_round_and_crossing_can_be_given_words(make_mod):
    files = {
        "modes/deep.toml": 'extends = "endless"\nendless.rounds = [{ title = "pit", waves = 1 }]',
        "crossings/ford.toml": 'extends = "descent_crossing"',
        "words.toml": 'modes.deep = "Tief"\nrounds.pit = "Grube"\nlevels.ford = "Furt"',
    }

    use_language(load([make_mod(files)]).language)

    assert [name_of("modes", "deep"), look_up("rounds", "pit"), name_of("levels", "ford")] == [
        "Tief",
        "Grube",
        "Furt",
    ]
