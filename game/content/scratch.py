"""Temporary folders that last until the program ends."""

import atexit
import shutil
import tempfile
from pathlib import Path


def scratch_folder() -> Path:
    """A new, empty folder that only this user can open."""
    folder = tempfile.mkdtemp(prefix="tidewick-mod-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
