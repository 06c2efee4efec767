"""Loads the sprites and sounds that a replay carries, for watching it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content import Library, load
from game.errors import BadInputError
from game.replay.track import Track

log = logging.getLogger(__name__)


@contextmanager
def carried_library(track: Track) -> Iterator[Library]:
    """The built-in content, with what the replay carries loaded and checked as a mod."""
    files = track.mod_files()
    if not files:
        yield load()
        return
    with TemporaryDirectory(prefix="tidewick-replay-", ignore_cleanup_errors=True) as folder:
        try:
            for name, data in files.items():
                path = Path(folder, name)
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)
            library = load([Path(folder)])
        except (BadInputError, OSError) as error:
            log.warning("%s: stand-ins are drawn for its mods' pictures: %s", track.path, error)
            library = load()
        yield library
