"""Open the sound card without the complaints of a machine that has none."""

import importlib
import os

STDERR = 2


def open_sound_device() -> None:
    """Import arcade, which opens the sound card or falls back to silence. Call it before anything else does.

    ALSA and OpenAL write their failed attempts straight to the file descriptor, past `sys.stderr`.
    """
    stderr, nowhere = os.dup(STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        importlib.import_module("arcade")
    finally:
        os.dup2(stderr, STDERR)
        os.close(stderr)
        os.close(nowhere)
