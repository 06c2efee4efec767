"""What the user is told about a recording."""

from pathlib import Path

from game.content.limits import MEGABYTE
from game.content.words import say
from game.replay.recorder import Recorder


def recording_messages(
    recorder: Recorder, path: Path | None = None, earlier: Path | None = None
) -> list[str]:
    """`path` is the file that the user named, if any, and `earlier` is what `Recorder.save` returned."""
    messages = [say("replay.earlier_kept", path=earlier)] if earlier else []
    if recorder.limit_reached:
        messages.append(
            say("replay.cut_short", tick=recorder.frames - 1, limit=recorder.limit_reached // MEGABYTE)
        )
    return [f"{path}: {message}" for message in messages] if path else messages
