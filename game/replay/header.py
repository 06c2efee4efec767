"""What a replay says about itself."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

import game
from components.run import Result
from game.storage.document import Stored
from game.storage.run_start import RunStart

HEADER = "header.gz"
MAX_CHUNK_FRAMES = 3600


class TimelineMark(Stored):
    """A moment that the timeline marks."""

    frame: int
    kind: str
    """death, zone or board."""
    colour: int = 0
    """Of the knight that died."""


class Header(Stored):
    """Version 1."""

    start: RunStart
    segments: Annotated[tuple[Annotated[int, Field(ge=1, le=MAX_CHUNK_FRAMES)], ...], Field(min_length=1)]
    """How many frames each holds. The first frame is the Scene before any step."""
    result: Result | None = None
    landmarks: tuple[TimelineMark, ...] = ()
    files: tuple[str, ...] = ()
    """What it carries of its mods, as paths within a mod."""
    game_version: str = ""
    rules: str = ""
    content: str = ""
    """Fingerprints, which only explain a failure to verify."""
    debugged: bool = False


def chunk_part(number: int) -> str:
    return f"track/{number}.gz"


def terrain_part(number: int) -> str:
    return f"terrain/{number}.gz"


def file_part(number: int) -> str:
    return f"files/{number}.gz"


@cache
def rules_fingerprint() -> str:
    """A digest of the simulation's source."""
    root = Path(game.__file__).parent.parent
    patterns = "components/**/*.py", "systems/**/*.py", "game/pipeline.py", "game/match.py"
    sources = sorted(path.read_text("utf-8") for pattern in patterns for path in root.glob(pattern))
    return hashlib.sha256("".join(sources).encode()).hexdigest()[:16]
