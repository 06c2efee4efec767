"""Turn TOML and Tiled files into the frozen definitions that a match runs on."""

from game.content.library import Library, check, load
from game.content.media import read_biome
from game.content.mods import ModEntry, load_mods_folder, mod_paths
from game.content.problems import ContentError, Problem

__all__ = [
    "ContentError",
    "Library",
    "ModEntry",
    "Problem",
    "check",
    "load",
    "load_mods_folder",
    "mod_paths",
    "read_biome",
]
