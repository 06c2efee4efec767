"""Finds the mods and the map that a replay was recorded with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from os.path import exists, expanduser
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from game.content import Library, load
from game.errors import BadInputError
from game.replay.track import Track


def load_as_recorded(track: Track, places: Sequence[Path], level: str) -> Library:
    """The content with a replay's mods. `places` are mods, or folders of mods, to try first.

    A mod that cannot change a run, such as a translation, need not be found.
    """
    found, lost = _find_mods(track, places)
    if not lost:
        return load(found, level)
    with suppress(BadInputError):
        if (library := load(found, level)).fingerprint == track.header.content:
            return library
    names = ", ".join(map(_name, track.header.start.mods))
    raise BadInputError(f"the mod {lost[0]} was not found; give --mod DIR for each of: {names}")


def _find_mods(track: Track, places: Sequence[Path]) -> tuple[list[Path], list[str]]:
    """The paths of the mods that were found, and the names of the rest."""
    found, lost = [], []
    for stored in track.header.start.mods:
        name = _name(stored)
        forms = name, name.removesuffix(".zip"), f"{name}.zip"
        candidates = [place for place in places if place.name == name and place not in found]
        candidates += _as_recorded(stored)
        candidates += [folder / form for folder in (*places, *_nearby(track)) for form in forms]
        if (mod := next(filter(exists, candidates), None)) is None:
            lost.append(name)
        else:
            found.append(mod)
    return found, lost


@contextmanager
def find_level(track: Track) -> Iterator[str]:
    """The level as `game.content.load` takes it. A carried map is unpacked for as long as this lasts."""
    start = track.header.start
    if not start.level_file:
        yield start.level
    elif files := track.map_files():
        with TemporaryDirectory(prefix="tidewick-map-", ignore_cleanup_errors=True) as folder:
            try:
                for name, data in files.items():
                    Path(folder, name).write_bytes(data)
            except (OSError, ValueError) as error:
                raise BadInputError(f"its map cannot be unpacked ({error}); give --level PATH") from None
            yield str(Path(folder, next(iter(files))))
    else:
        name = _name(start.level_file)
        candidates = [*_as_recorded(start.level_file), *(folder / name for folder in _nearby(track))]
        if (path := next(filter(exists, candidates), None)) is None:
            raise BadInputError(f"the map {name} was not found; give --level PATH")
        yield str(path.absolute())


def _name(stored: str) -> str:
    # A Windows path splits at either kind of slash, so this works whatever machine wrote it.
    return PureWindowsPath(stored).name


def _as_recorded(stored: str) -> list[Path]:
    """Replays from 0.2.0 hold whole paths."""
    return [] if _name(stored) == stored else [Path(expanduser(stored))]  # noqa: PTH111 - it never raises


def _nearby(track: Track) -> tuple[Path, Path]:
    return track.path.parent, Path()
