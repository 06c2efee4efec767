"""Read one map against the built-in content, without loading that again each time."""

from functools import cache

from game.content import load
from game.content.catalogue import Catalogue
from game.content.files import Source
from game.content.tiled.building import read_level


@cache
def built_in_parts():
    return Catalogue(), load().content


def read(path, *, room=False):
    return read_level(Source(path), path.stem, *built_in_parts(), room=room)
