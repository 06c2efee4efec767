"""Getting a saved run ready to play, when some of its mods may be gone or broken."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components.run import Checkpoint, RunSettings
from game.content import Library, load
from game.content.folders import DIFFICULTIES, fold
from game.content.mod_usage import defined_by, reachable
from game.content.mods import load_skipping_broken
from game.content.problems import printable
from game.errors import BadInputError
from game.registry import missing_plugins
from game.storage.saved_runs import SavedRun
from systems.checkpoints.missing_content import without_missing
from systems.content import Content

FALLBACK_LEVEL = "descent"
FALLBACK_DIFFICULTY = "medium"
"""What stands in for a level or a difficulty that is gone. Mods can change these but not remove them."""
ALWAYS_REACHABLE = ("cards", "relics", "rooms", DIFFICULTIES)
"""Content that a run may meet although no other file names it."""


class Continuation(NamedTuple):
    """A saved run as it can be played today. Making one changes nothing on disk."""

    saved: SavedRun
    library: Library
    lacks: list[str]
    """The plugins and mods that it must do without, or else the names of other content that is gone."""
    probably_unused: list[str]
    """The mods that a version 1 save has lost, where nothing shows that the run used them."""


def prepare_to_continue(saved: SavedRun, loaded: Library) -> Continuation:
    """`loaded` is the content in use now, which saves a load if it is what the run needs."""
    library = _load_what_works(saved, loaded)
    settings, missing = _playable(saved.settings, library.content)
    lost = [
        mod
        for position, mod in enumerate(saved.mods)
        if mod not in library.mods and position not in saved.conditions.unused_mods
    ]
    unused = []
    if saved.conditions.seed_choice is None and not missing:
        # A version 1 save does not say which mods it used, so go by what each one's files are named.
        unused = [mod for mod in lost if not _may_affect(mod, settings, library.content)]
    lost_mods = [mod.name for mod in lost if mod not in unused]
    lost_plugins = [f"--plugin {printable(name)}" for name in missing_plugins(saved.plugins)]
    lacks = lost_plugins + (lost_mods or missing)
    return Continuation(replace(saved, settings=settings), library, lacks, [mod.name for mod in unused])


def _may_affect(mod: Path, settings: RunSettings, content: Content) -> bool:
    met = {(folder, fold(name)) for folder, name in reachable(content, settings.level, settings.difficulty)}
    return any(key in met or key[0] in ALWAYS_REACHABLE for key in defined_by(mod))


def _load_what_works(saved: SavedRun, loaded: Library) -> Library:
    library = loaded if loaded.mods == saved.mods else load_skipping_broken(saved.mods)[0]
    if not _has_level(library.content, saved.level):
        with suppress(BadInputError):
            return load(library.mods, saved.level)
    return library


def _playable(settings: RunSettings, content: Content) -> tuple[RunSettings, list[str]]:
    """The settings with whatever the content lacks replaced or left out, and the names of those things."""
    missing = []
    if settings.difficulty not in content.difficulties:
        missing.append(settings.difficulty)
        settings = replace(settings, difficulty=FALLBACK_DIFFICULTY)
    missing += [name for name in settings.vows if name not in content.vows]
    settings = replace(settings, vows=tuple(name for name in settings.vows if name in content.vows))
    if settings.twist and settings.twist not in content.twists:
        missing.append(settings.twist)
        settings = replace(settings, twist="")
    if settings.mode not in content.modes:
        missing.append(settings.mode)
        settings = replace(settings, mode=_fallback_mode(settings.resume))
    if not _has_level(content, settings.level):
        missing.append(Path(settings.level).name)
        suits = content.can_play(settings.mode, FALLBACK_LEVEL)
        settings = replace(settings, level=FALLBACK_LEVEL if suits else content.modes[settings.mode].level)
    gone = [who.knight for who in settings.party if who and who.knight not in ("", *content.knights)]
    party = tuple(replace(who, knight="") if who and who.knight in gone else who for who in settings.party)
    missing += gone
    settings = replace(settings, party=party)
    if settings.resume:
        checkpoint, names = without_missing(settings.resume, content)
        if not (checkpoint.progress or _has_level(content, checkpoint.board)):
            names.append(checkpoint.board)
            checkpoint = replace(checkpoint, board=FALLBACK_LEVEL)
        missing += names
        settings = replace(settings, resume=checkpoint)
    return settings, list(dict.fromkeys(missing))


def _fallback_mode(checkpoint: Checkpoint | None) -> str:
    """The built-in mode that is nearest to one that is gone."""
    if not (checkpoint and checkpoint.progress):
        return "coop"
    # Before its first wave, an endless run is known by its arena, which has no waves of its own.
    has_fights = any(zone.waves for zone in checkpoint.progress.boards[0].level.zones)
    return "endless" if checkpoint.deepest_wave or not (has_fights or checkpoint.zones_cleared) else "coop"


def _has_level(content: Content, name: str) -> bool:
    return name in content.levels or name in content.boards
