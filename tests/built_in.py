"""Load the built-in content once in a process, however many tests and commands ask for it."""

from dataclasses import replace
from functools import cache

from game.content import library

load_afresh = library._load


@cache
def _built_in(*levels):
    return load_afresh((), levels, thorough=False)


def _load(mods, levels, *, thorough):
    mods, levels = tuple(mods), tuple(levels)
    if not (mods or thorough):
        content = _built_in().content
        if all(level in content.levels or level in content.boards for level in levels):
            # A copy, because the window tells a new load from the last by its identity.
            return replace(_built_in(*levels))
    return load_afresh(mods, levels, thorough=thorough)


def share_built_in_content():
    """`check`, and any load with a mod or a map's path, still read every file."""
    library._load = _load
