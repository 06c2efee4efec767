"""What is wrong with some content, in words that lead its author to the fix."""

import difflib
import json
from collections.abc import Iterable
from dataclasses import dataclass

from game.errors import BadInputError

MAX_QUOTE_LENGTH = 60
MAX_LISTED_CHOICES = 12
"""Choices that a message spells out when none is close."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake."""

    file: str
    where: str
    """The field or the Tiled object; empty for the file as a whole."""
    cause: str

    def __str__(self) -> str:
        return printable(": ".join(part for part in (self.file, self.where, self.cause) if part))


class ContentError(BadInputError):
    """Content that cannot be played, with every problem that was found in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return str(self.problems[0])
        return "\n  ".join([f"{len(self.problems)} problems", *map(str, self.problems)])


Finding = tuple[object, str]
"""A part of a map, or None for the whole of it, and what is wrong with it."""


LabelledFinding = tuple[str, str]
"""What messages call a part of a map, and what is wrong with it."""


def refusal(file: object, cause: str) -> ContentError:
    """The error for a file that cannot be read any further."""
    return ContentError([Problem(str(file), "", cause)])


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a file cannot send commands to a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quote(value: object) -> str:
    """A value from a file, short and as it might have been typed."""
    match value:
        case dict():
            return "a table"
        case list():
            return f"a list of {len(value)}"
        case str() | bool():
            text = json.dumps(value, ensure_ascii=False)
        case int() if value.bit_length() > 128:
            return "a number that large"
        case _:
            text = str(value)
    return text if len(text) <= MAX_QUOTE_LENGTH else text[:MAX_QUOTE_LENGTH] + "..."


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that the word is most likely a misspelling of."""
    folded = {choice.casefold(): choice for choice in choices}
    found = difflib.get_close_matches(word[:MAX_QUOTE_LENGTH].casefold(), folded, n=1, cutoff=cutoff)
    return folded[found[0]] if found else None


def suggest(word: object, choices: Iterable[str]) -> str:
    """End a message about an unknown word with the likeliest correction, or a short list of choices."""
    known = list(choices)
    if isinstance(word, str) and (likely := closest(word, known)):
        return f"; did you mean {quote(likely)}?"
    return f"; choose from {', '.join(known)}" if 0 < len(known) <= MAX_LISTED_CHOICES else ""
