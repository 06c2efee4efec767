"""Check a sound or a piece of music, so that the game never meets one that it cannot play."""

from game.content import limits
from game.content.catalogue import Catalogue
from game.content.files import Source
from game.content.problems import refusal


def check_sound(source: Source, _: Catalogue) -> None:
    # Imported here, so that a command with no sounds to check does not load the decoder.
    from game.audio.clips import ClipError, read_clip

    source.admit(limits.MEDIA_BYTES)
    try:
        read_clip(source.path)
    except ClipError as error:
        raise refusal(source, str(error)) from error
