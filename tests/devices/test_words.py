import re
from pathlib import Path

import game
from game.content.words import fill, name_of, tables


def test_every_key_that_the_source_names_has_words():
    sources = [path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py")]
    keys = {key for source in sources for key in re.findall(r'say\(\s*"(\w+)\.(\w+)"', source)}

    assert len(keys) > 50
    assert [(table, name) for table, name in keys if name not in tables().get(table, {})] == []


def test_a_mods_text_stays_text():
    assert fill("{dash} {0} {a.b} {other} {", {"dash": "{fire}", "fire": "F"}) == "{fire} {0} {a.b} {other} {"


def test_content_without_words_is_named_after_its_file():
    assert name_of("archetypes", "giant_crab") == "Giant Crab"
