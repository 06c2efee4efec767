"""Make the keys of a TOML table match the game's spelling, whatever their letter case."""

from collections.abc import Collection, Iterable

from game.content.files import Table
from game.content.folders import fold


def respelled(word: str, known: Iterable[str]) -> str:
    """The known word that differs from this one only in case, or else the word itself."""
    folded = fold(word)
    return next((each for each in known if fold(each) == folded), word)


def with_known_keys(table: Table, known: Collection[str]) -> Table:
    """Return the table with its keys in the game's spelling.

    The second of two keys that differ only in case is left as typed, so that it is reported.
    """
    if all(map(known.__contains__, table)):
        return dict(table)
    result: Table = {}
    for key, value in table.items():
        proper = key if key in known else respelled(key, known)
        result[key if proper in table or proper in result else proper] = value
    return result
