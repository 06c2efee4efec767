"""Read a mods folder, or one map against the built-in content."""

from functools import cache

from game.content import load, load_mods_folder
from game.content.catalogue import Catalogue
from game.content.files import Source
from game.content.tiled.building import read_level


@cache
def built_in_parts():
    return Catalogue(), load().content


def read(path, *, room=False):
    return read_level(Source(path), path.stem, *built_in_parts(), room=room)


def list_mods(folder, off=()):
    return load_mods_folder(folder, off)[0]
