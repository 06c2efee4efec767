"""The words on screen, from `assets/words.toml`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from components.units import COLOURS, TICK_RATE

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def tables() -> dict[str, dict[str, str]]:
    """Every table of words."""
    return tomllib.loads((files("assets") / "words.toml").read_text(encoding="utf-8"))


def say(key: str, /, **values: object) -> str:
    """The words at `table.name`, with their placeholders filled. An unknown key is a bug, and raises."""
    table, name = key.split(".")
    return fill(tables()[table][name], values)


def name_of(table: str, name: str) -> str:
    """What to call a piece of content. A mod's `giant_crab`, which has no entry, is Giant Crab."""
    return tables()[table].get(name) or " ".join(part[:1].upper() + part[1:] for part in name.split("_"))


def colour_name(colour: int) -> str:
    """What a player is called."""
    return name_of("colours", COLOURS[colour])


def look_up(table: str, key_or_words: str) -> str:
    """The entry with this key, or else the text itself: a level may give either as its prompt."""
    return tables()[table].get(key_or_words, key_or_words)


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replace each known `{name}`. Other braces stay as they are, so a mod's text is safe here."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def clock_time(ticks: int) -> str:
    """Minutes and seconds."""
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"
