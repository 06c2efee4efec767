"""What a crash leaves behind: a log, and the replay so far."""

import platform
import traceback
from pathlib import Path

from game import VERSION
from game.formats.files import cause, fresh_name, write_atomically
from game.replay.archive import SUFFIX
from game.replay.recorder import Recorder


def report_crash(folder: Path, error: BaseException, recorder: Recorder | None) -> str:
    """Write both files, and return a message with their paths, or with the log if it cannot be written."""
    name = fresh_name("crash")
    log = f"Tidewick {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"
    about_replay = ""
    if recorder is not None:
        log += f"{recorder.start.model_dump(exclude={'checkpoint'})}\nAfter tick {recorder.frames - 1}\n"
        try:
            write_atomically(folder / f"{name}{SUFFIX}", recorder.to_bytes())
            about_replay = f"\nThe replay so far is in {folder / name}{SUFFIX}"
        except Exception as second:  # Whatever broke may have broken the recorder; the log matters more.
            about_replay = f"\nThe replay could not be saved: {second}"
    log += "\n" + "".join(traceback.format_exception(error))
    try:
        write_atomically(folder / f"{name}.log", log.encode(errors="backslashreplace"))
    except OSError as second:
        return f"{log}\nTidewick crashed, and this log could not be saved: {cause(second)}{about_replay}"
    summary = traceback.format_exception_only(error)[-1].strip()
    return f"Tidewick crashed: {summary}\nThe log is in {folder / name}.log{about_replay}"
