"""A replay's header, and the names of its other parts."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

import game
from components.run import Result
from game.formats.base import Stored
from game.formats.run_start import RunStart

HEADER = "header.gz"
MAX_CHUNK_FRAMES = 3600


class TimelineMark(Stored):
    """A moment that the timeline marks."""

    frame: int
    kind: str
    """death, zone or board."""
    colour: int = 0
    """For a death, the knight's colour."""


class Header(Stored):
    """Version 1. The field names are part of the format."""

    start: RunStart
    segments: Annotated[tuple[Annotated[int, Field(ge=1, le=MAX_CHUNK_FRAMES)], ...], Field(min_length=1)]
    """How many frames each chunk holds. The first frame is the Scene before any step."""
    result: Result | None = None
    landmarks: tuple[TimelineMark, ...] = ()
    files: tuple[str, ...] = ()
    """The files that it carries from its mods, by their paths within a mod."""
    map_files: Annotated[int, Field(ge=0)] = 0
    """How many files it carries of a map that was given by its path."""
    game_version: str = ""
    rules: str = ""
    content: str = ""
    """`rules` and `content` are fingerprints. They say what has changed when a replay does not verify."""
    debugged: bool = False


def chunk_part(number: int) -> str:
    return f"track/{number}.gz"


def terrain_part(number: int) -> str:
    return f"terrain/{number}.gz"


def file_part(number: int) -> str:
    return f"files/{number}.gz"


def map_part(number: int) -> str:
    return f"map/{number}.gz"


@cache
def rules_fingerprint() -> str:
    """A digest of the simulation's source."""
    root = Path(game.__file__).parent.parent
    patterns = (
        "components/**/*.py",
        "systems/**/*.py",
        "game/simulation/*.py",
        "game/pipeline.py",
        "game/match.py",
    )
    sources = sorted(path.read_text("utf-8") for pattern in patterns for path in root.glob(pattern))
    return hashlib.sha256("".join(sources).encode()).hexdigest()[:16]
