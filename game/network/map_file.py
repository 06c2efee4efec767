"""A level that was given as a Tiled file, which the host sends along with its mods."""

from pathlib import Path

from game.content import Library


def map_file_of(library: Library) -> Path | None:
    """The map that the library was given as a file, if there is one."""
    source = library.level_source
    return Path(source) if source and Path(source).is_absolute() else None
