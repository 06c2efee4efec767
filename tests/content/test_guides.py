"""The guides' examples, taken from their pages and followed step by step."""

import re
import shlex
from pathlib import Path

import pytest

from components import Command
from game.cli.main import build_parser, main
from game.content import load
from game.testing import Arena
from tests.content.playing import killed, played
from tests.content.sketch import save, sketch, thing

DOCS = Path(__file__).parents[2] / "docs"
MOD = Path("my_mod")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def page(name):
    return (DOCS / name).read_text("utf-8")


def run(block):
    """Commands that open a window or play a long run are only parsed."""
    for line in block.splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert program == "tidewick"
        if arguments[0] in ("new-mod", "check"):
            assert main(arguments) == 0
        else:
            build_parser().parse_args(arguments)


def blocks(text):
    """Each fenced block's language and body, and the last file that was named before it."""
    for match in re.finditer(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        named = re.findall(r"`(my_mod/[^`]+)`", text[: match.start()])
        yield match[1], match[2], Path(named[-1]) if named else None


def test_a_new_mod_plays_at_once():
    run("tidewick new-mod my_mod\ntidewick check my_mod")

    summary = played(load([MOD]).content, "arena")

    assert (summary.result, killed(summary)) == ("victory", {"crawler", "brute", "scorpion"})
    assert {"terrain.tsx", "terrain.png", "tidewick.tiled-project"} < {
        each.name for each in MOD.glob("levels/*")
    }


def test_add_an_enemy():
    text = page("add-an-enemy.md")
    for language, body, path in blocks(text):
        if language == "sh":
            run(body)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(body)
    old, new = re.search(r"`waves` from\s+`(.+?)` to `(.+?)`", text).groups()
    level = MOD / "levels/arena.tmx"
    level.write_text(re.sub(re.escape(old) + "[^<]*", f"{new}\nchampion, sniper", level.read_text()))

    summary = played(load([MOD]).content, "arena")

    assert len((MOD / "archetypes/runner.toml").read_text().splitlines()) == 5
    assert (summary.result, killed(summary)) == ("victory", {"runner", "champion", "sniper"})


def test_add_a_card():
    run("tidewick new-mod my_mod")
    body, path = next((body, path) for language, body, path in blocks(page("mods.md")) if language == "toml")
    path.parent.mkdir()
    path.write_text(body)

    assert len(load([MOD]).content.cards[path.stem].modifiers) == 2


def test_translate_the_game():
    *_, body = (body for language, body, _ in blocks(page("mods.md")) if language == "toml")
    MOD.mkdir()
    (MOD / "words.toml").write_text(body, "utf-8")

    assert load([MOD]).language.tables["title"]["play"] == "Играть"


def save_named_examples(*pages):
    """Save each example that gives its path on its first line."""
    for text in map(page, pages):
        for body, place in re.findall(r"```toml\n(# ([\w/]+\.toml).*?)```", text, re.DOTALL):
            (MOD / place).parent.mkdir(parents=True, exist_ok=True)
            (MOD / place).write_text(body, "utf-8")


def test_the_examples_on_the_other_pages_make_one_mod():
    save_named_examples("knights.md", "progress.md", "mods.md", "descent.md")

    content = load([MOD]).content

    assert "duellist" in content.knights
    assert "shell_collector" in content.feats
    assert "giants" in content.vows
    assert content.stories["temple"].title == "Low Water"
    assert "pearls" in content.currencies


def test_try_a_relic_from_a_chest():
    save_named_examples("builds.md")

    with Arena(load([MOD]).content) as arena:
        arena.knight(at=(9, 9))
        arena.spawn("flint_chest", (9.5, 9))
        arena.step(Command(use=True))
        arena.step(ticks=2)

        assert arena.match.summary().upgrades[0] == ("flint",)


def test_make_a_level():
    text = page("make-a-level.md")
    things = []
    for kind, name, at, size, properties in re.findall(
        r"^\| `(\w+)`" + r" ?\|([^|]*)" * 4 + r"\|$", text, re.MULTILINE
    ):
        box = map(float, re.findall(r"[\d.]+", at + size))
        things.append(
            thing(kind, *box, name=name.strip(), **dict(re.findall(r"`(\w+)` = ([^;]+)", properties)))
        )
    for language, body, path in blocks(text):
        if language == "sh":
            run(body)
        else:
            save(sketch(body, things) | {"tilesets": [{"firstgid": 1, "source": "terrain.tsx"}]}, path)

    summary = played(load([MOD]).content, "crossing")

    assert (summary.result, summary.zones_cleared) == ("victory", 2)
