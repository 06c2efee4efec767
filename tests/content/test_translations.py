"""A mod's `words.toml` and fonts."""

import shutil
from pathlib import Path

import pytest

from components.hud import ItemView
from game.cli.main import main
from game.content import load
from game.content.files import ASSETS
from game.content.words import name_of, say, translated, use_language
from game.play.session import Session
from game.render import fonts
from tests.content.sketch import hall_things, sketch, thing

RUSSIAN = '[title]\nplay = "Играть"\nquit = "Выход"\n[hud]\nwave = "Из {of} волна {number}"'
MEDIUM, BOLD = ((ASSETS / f"fonts/Vollkorn-{weight}.ttf").read_bytes() for weight in ("Medium", "Bold"))


def test_words_merge_over_the_game_s_and_a_later_mod_wins(make_mod, built_in):
    mods = make_mod({"words.toml": RUSSIAN}, "a"), make_mod({"Words.toml": 'Title.QUIT = "Έξοδος"'}, "b")

    library = load(mods)
    use_language(library.language)

    assert (say("title.play"), say("title.quit"), say("title.options")) == ("Играть", "Έξοδος", "Options")
    assert say("hud.wave", number=1, of=3) == "Из 3 волна 1"
    assert library.fingerprint == built_in.fingerprint


def test_switching_a_translation_off_brings_the_game_s_words_back(make_mod, tmp_path, monkeypatch):
    monkeypatch.setenv("TIDEWICK_HOME", str(tmp_path))
    make_mod({"russian/words.toml": RUSSIAN}, "mods")
    session = Session()
    assert say("title.play") == "Играть"

    session.set_options(session.options.changed("mods_off", ("russian",)))
    session.load_mods()

    assert say("title.play") == "Play"


def test_a_copy_of_the_game_s_own_words_passes(make_mod, built_in):
    assert (
        load([make_mod({"words.toml": (ASSETS / "words.toml").read_bytes()})]).language == built_in.language
    )


def test_a_copy_of_the_first_release_s_words_still_passes(make_mod):
    """If this fails, add the key to RETIRED_KEYS. A line whose placeholders change needs a new key."""
    words = (Path(__file__).parent / "formats/words-1.toml").read_bytes()

    assert main(["check", str(make_mod({"words.toml": words}))]) == 0


def test_cards_and_relics_are_translated_without_changing_them(make_mod, built_in):
    words = 'cards.Heavy = "Lourd"\ncard_texts.heavy = "Fort."\nrelics.lodestone = "Aimant"'
    library = load([make_mod({"words.toml": words})])
    use_language(library.language)

    assert translated("card", ItemView("heavy", "", "Heavy", "Hard."))[2:4] == ("Lourd", "Fort.")
    assert translated("relic", ItemView("lodestone", "", "Lodestone", "Draws."))[2:4] == ("Aimant", "Draws.")
    assert library.fingerprint == built_in.fingerprint


def test_a_replay_is_watched_in_the_player_s_language(make_mod, tmp_path, monkeypatch):
    monkeypatch.setenv("TIDEWICK_HOME", str(tmp_path))
    make_mod({"russian/words.toml": RUSSIAN}, "mods")
    monkeypatch.setattr("game.screens.launch.launch", lambda *_: 0)

    main(["replay", str(Path(__file__).parents[1] / "replay/formats/run-1.replay")])

    assert say("title.play") == "Играть"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"lang/words.toml": "", "rules.toml": ""}, "move it to the top of the mod"),
        ({"Effects/mine.toml": "", "rules.toml": ""}, "the game's effects/ cannot be modded"),
        ({"effects/mine.toml": ""}, "the game's effects/ cannot be modded"),
    ],
)
def test_words_and_effects_are_not_taken_for_archetypes(problems_of, files, message):
    (problem,) = problems_of(files)

    assert message in problem


def test_content_can_be_named_though_the_game_s_file_has_no_key_for_it(make_mod):
    level = sketch(things=[*hall_things(), thing("area", 1, 1, 2, 2, prompt="mind_the_gap")])
    words = """
        archetypes.Crawler = "Ползун"
        difficulties.easy = "Легко"
        levels.den = "Логово"
        zones.first = "Первая"
        prompts.mind_the_gap = "Жми {dash}"
    """

    use_language(load([make_mod({"words.toml": words, "levels/den.tmx": level})]).language)

    assert (name_of("archetypes", "crawler"), name_of("zones", "first")) == ("Ползун", "Первая")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('title.paly = "a"', 'title.paly: the game has no such words; did you mean "play"?'),
        ('titel.play = "a"', 'titel: the game\'s words have no such table; did you mean "title"?'),
        ('archetypes.crawlr = "a"', 'archetypes.crawlr: the game has no such words; did you mean "crawler"?'),
        ('prompts.shot = "a"', 'prompts.shot: the game has no such words; did you mean "shoot"?'),
        ('cards.hevy = "a"', 'cards.hevy: the game has no such words; did you mean "heavy"?'),
        ('continue = "a"', "continue: must stand under a heading such as [title]"),
        ("title.play = 3", "title.play: must be text in quotes, not 3"),
        ('title.play = ""', "title.play: is empty"),
        ('title.play = "a"\ntitle.Play = "b"', "title.Play: is given twice"),
        ('title.play = "{name}"', "title.play: has the unknown placeholder {name}; it takes none"),
        ('hud.floor = "{номер}"', "hud.floor: has the unknown placeholder {номер}; it takes {number}"),
        ('hud.wave = "{number}"', "hud.wave: lacks the placeholder {of}"),
        ('prompts.dash = "{jump}"', "prompts.dash: has the unknown placeholder {jump}; it takes {move}, "),
        ('prompts.dash = "{ dash }"', "prompts.dash: has a brace that is no part of a placeholder"),
    ],
)
def test_wrong_words_are_named_with_their_cause(problems_of, text, message):
    (problem,) = problems_of({"words.toml": text})

    assert problem.startswith(f"words.toml: {message}")


def test_a_mod_s_fonts_are_used_by_weight_until_it_is_switched_off(make_mod):
    mod = make_mod({"fonts/a.ttf": MEDIUM, "fonts/b.TTF": BOLD})

    use_language(load([mod]).language)
    chosen = [Path(fonts.font_for("Ж", bold)).name for bold in (False, True)]
    use_language(None)

    assert chosen == ["a.ttf", "b.TTF"]
    assert fonts.font_for("Ж", True) == fonts.bundled(True)


def test_a_font_outlasts_a_mod_that_is_deleted_during_play(make_mod):
    bold = fonts.width_of("Выход", True)
    mod = make_mod({"fonts/a.ttf": BOLD})
    use_language(load([mod]).language)

    shutil.rmtree(mod)

    assert fonts.width_of("Выход", False) == bold


def test_check_names_the_letters_that_need_a_font(make_mod, capsys):
    assert main(["check", str(make_mod({"words.toml": 'title.play = "Играть 开始"'}))]) == 0
    assert 'font lacks "始开"' in capsys.readouterr().out


def test_text_is_measured_again_in_a_mod_s_font(make_mod):
    medium, bold = fonts.width_of("Играть", False), fonts.width_of("Играть", True)

    use_language(load([make_mod({"fonts/only_bold.ttf": BOLD})]).language)

    assert fonts.width_of("Играть", False) == bold != medium


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"fonts/a.ttf": MEDIUM[:500]}, "fonts/a.ttf: is not a whole TrueType or OpenType font"),
        ({"fonts/a.woff2": b""}, "fonts/a.woff2: is not read; save it as .ttf"),
        ({"a.ttf": MEDIUM, "words.toml": ""}, "a.ttf: is not read here; move it to fonts/"),
    ],
    ids=["cut short", "web font", "misplaced"],
)
def test_a_font_that_would_not_be_used_is_named(problems_of, files, message):
    (problem,) = problems_of(files)

    assert problem.startswith(message)
