"""Check effects and music, so that the game never meets a file that it cannot play."""

from collections.abc import Iterator

from game.content import limits
from game.content.catalogue import Catalogue
from game.content.files import Source, check_once
from game.content.problems import ContentError, Problem


def check_sounds(catalogue: Catalogue, *, thorough: bool) -> Iterator[Problem]:
    """A thorough check includes the built-in files, and decodes the music instead of reading its header.

    The built-in music takes seconds to decode and no mod can harm it, so a check of mods leaves it out.
    """
    effect_samples = 0
    for folder in ("sounds", "music"):
        for source in catalogue.winners(folder).values():
            if source.mod is None and not thorough:
                continue
            # Imported here, so that a command with no sounds to check does not load the decoder.
            from game.content.sound_files import SoundError, count_samples

            try:
                source.admit(limits.MEDIA_BYTES)
                samples = count_samples(source.path)
                if folder == "sounds" and source.mod is not None:
                    effect_samples += samples
                    if effect_samples > limits.EFFECT_SAMPLES:
                        cause = f"takes the mods' effects over the limit of {limits.EFFECT_SAMPLES:,} samples"
                        yield Problem(str(source), "", cause + "; shorten or remove some")
                        break
                if folder == "sounds" or (thorough and (source.mod or not catalogue.names_by_mod)):
                    check_once(_decode, source)
            except SoundError as error:
                yield Problem(str(source), "", str(error))
            except ContentError as error:
                yield from error.problems


def _decode(source: Source) -> None:
    from game.content.sound_files import read_sound

    read_sound(source.path)
