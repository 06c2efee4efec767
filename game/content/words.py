"""The words on screen, from `assets/words.toml` and from the mods that change them."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Literal

from components.feats import Feat
from components.hud import ItemView
from components.stories import Story
from components.units import COLOURS, TEAM_NAMES, TICK_RATE
from components.vows import Vow

PLACEHOLDER = re.compile(r"\{(\w+)\}")
BUTTON_PLACEHOLDERS = ("move", "aim", "fire", "dash", "melee", "play_card", "next_card", "use")
"""The actions whose buttons a prompt may name."""

Tables = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True, slots=True)
class Language:
    """The words, and the mods' fonts to draw them in."""

    tables: Tables
    fonts: tuple[str, ...] = ()
    """Paths, from the first to try."""
    new_content: Tables = field(default_factory=dict)
    """The entries that describe what the mods add, as opposed to those that reword the game."""

    def with_new_content_of(self, other: "Language") -> "Language":
        """These words, and the other's for any added content that these do not cover."""
        merged = {name: {**other.new_content.get(name, {}), **table} for name, table in self.tables.items()}
        return replace(self, tables=merged)


_language: Language | None = None


@cache
def built_in_tables() -> Tables:
    """The game's own words."""
    return tomllib.loads((files("assets") / "words.toml").read_text(encoding="utf-8"))


def use_language(language: Language | None) -> None:
    """Show this language from now on. None is the game's own."""
    global _language
    _language = language


def tables() -> Tables:
    """Every table of words in the language in use."""
    return _language.tables if _language else built_in_tables()


def mod_fonts() -> tuple[str, ...]:
    """The fonts of the language in use."""
    return _language.fonts if _language else ()


def say(key: str, /, **values: object) -> str:
    """The words at `table.name`, with their placeholders filled. An unknown key is a bug, and raises."""
    table, name = key.split(".")
    return fill(tables()[table][name], values)


def name_of(table: str, name: str) -> str:
    """What to call a piece of content. A mod's `giant_crab`, which has no entry, is Giant Crab."""
    return tables()[table].get(name) or " ".join(part[:1].upper() + part[1:] for part in name.split("_"))


def translated(kind: Literal["card", "relic", "reward"], item: ItemView) -> ItemView:
    """A card or a relic in the language in use. What is not translated keeps the words of its own file."""
    return item._replace(
        title=tables()[f"{kind}s"].get(item.name, item.title),
        text=tables()[f"{kind}_texts"].get(item.name, item.text),
    )


def cause_name(cause: str, biome: str) -> str:
    """What to call a cause of death. A biome may have its own name for its water."""
    local = f"{biome}_{cause}"
    return name_of("archetypes", local if local in tables()["archetypes"] else cause)


def title_of(kind: Literal["feat", "vow", "twist"], name: str, definition: Feat | Vow) -> str:
    """What a feat, a vow or a twist is called in the language in use."""
    return tables()[f"{kind}s"].get(name, definition.title)


def text_of(kind: Literal["feat", "vow", "twist"], name: str, definition: Feat | Vow) -> str:
    """The line that explains it."""
    return tables()[f"{kind}_texts"].get(name, definition.text)


def story_title(name: str, story: Story) -> str:
    """What a story is called in the language in use."""
    return tables()["stories"].get(name, story.title)


def story_line(name: str, story: Story, page: int) -> str:
    """The words on one of its pages, which count from 0 here and from 1 in a translation."""
    return tables()["story_lines"].get(f"{name}_{page + 1}", story.pages[page].text)


def colour_name(colour: int) -> str:
    """The name of a seat colour, by which that player is known on screen."""
    return name_of("colours", COLOURS[colour])


def team_name(team: int) -> str:
    """What a side in versus is called."""
    return name_of("teams", TEAM_NAMES[team])


def look_up(table: str, key_or_words: str) -> str:
    """The entry with this key, or else the text itself: a level may give either as its prompt."""
    return tables()[table].get(key_or_words, key_or_words)


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replace each known `{name}`. Other braces stay as they are, so a mod's text is safe here."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def clock_time(ticks: int) -> str:
    """Format a number of ticks as minutes and seconds."""
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"
