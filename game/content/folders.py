"""How the built-in content, and so a mod, is laid out."""

import unicodedata
from functools import lru_cache
from pathlib import Path

RULES = "rules.toml"
DIFFICULTIES = "difficulties.toml"
WORDS = "words.toml"
SINGLE_FILES = (RULES, DIFFICULTIES, WORDS)

DEFINITION_FOLDERS = {
    "archetypes": "archetype",
    "elites": "elite",
    "weapons": "weapon",
    "brains": "brain",
    "attacks": "attack",
    "statuses": "status",
    "cards": "card",
    "relics": "relic",
    "currencies": "currency",
    "rewards": "reward",
    "triggers": "trigger",
    "quests": "quest",
    "boards": "board",
    "crossings": "crossing",
    "modes": "mode",
    "vows": "vow",
    "twists": "twist",
    "feats": "feat",
    "stories": "story",
}
"""Folders of one TOML definition a file, each named after a field of `Content`."""

PLAY_FOLDERS = tuple(folder for folder in DEFINITION_FOLDERS if folder != "stories")
"""The definition folders that count toward fingerprints and records. A story is only words and pictures."""

BUNDLE_FOLDERS = ("archetypes", "elites")
"""The definition folders whose files are tables of components."""

NOUNS = DEFINITION_FOLDERS | {
    "biomes": "biome",
    "sprites": "sprite",
    "sounds": "sound",
    "music": "piece of music",
    "levels": "level",
    "rooms": "room",
    "fonts": "font",
}

FOLDER_GROUPS = {
    "places": ("boards", "levels"),
    "floors": ("boards", "crossings"),
    "destinations": ("boards", "levels", "crossings"),
}
"""Names from any of several folders: where a run starts, a board's `next`, and where stairs lead."""

SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
"""Of two sounds in one folder with the same name, the one whose suffix comes first here is used."""

SUFFIXES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys([*DEFINITION_FOLDERS, "biomes"], (".toml",)),
    "sprites": (".png",),
    "sounds": SOUND_SUFFIXES,
    "music": SOUND_SUFFIXES,
    **dict.fromkeys(("levels", "rooms"), (".tmx", ".tmj")),
    "fonts": (".ttf", ".otf", ".ttc"),
}
"""The files that are read in each folder."""

TOP_NAMES = sorted({*SINGLE_FILES, *SUFFIXES} - {"rooms"})
"""The folders and files that are read at the top of a mod."""

UNMODDABLE_FOLDERS = ("effects", "shaders")
"""The folders of `assets/` that are not read in a mod."""

DRAFT_PREFIX = "_"
"""A folder in a mod whose name begins with this is never read."""

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")


def is_hidden(name: str) -> bool:
    """Whether a file or folder was left by an editor or by macOS, and not by a mod's author."""
    return name.startswith(".") or name.upper() == "__MACOSX"


def explain_unmoddable(folder: str) -> str:
    """Why a mod's folder of this name does nothing."""
    return f"the game's {fold(folder)}/ cannot be modded"


def is_zip(path: Path) -> bool:
    """Whether a file is named as a zip."""
    return path.suffix.lower() == ".zip"


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Normalise a name's letter case and accents, so that names can be compared on any file system."""
    return unicodedata.normalize("NFC", name.strip().casefold())
