"""How the built-in content, and so a mod, is laid out."""

import unicodedata
from pathlib import Path

RULES = "rules.toml"
DIFFICULTIES = "difficulties.toml"
SINGLE_FILES = (RULES, DIFFICULTIES)

DEFINITION_FOLDERS = {
    "archetypes": "archetype",
    "weapons": "weapon",
    "brains": "brain",
    "attacks": "attack",
    "statuses": "status",
    "cards": "card",
    "relics": "relic",
    "triggers": "trigger",
    "quests": "quest",
    "boards": "board",
}
"""Folders of one TOML definition a file, each named after a field of `Content`."""

NOUNS = DEFINITION_FOLDERS | {
    "biomes": "biome",
    "sprites": "sprite",
    "sounds": "sound",
    "music": "piece of music",
    "levels": "level",
    "rooms": "room",
}

SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
"""Of two sounds in one folder with the same name, the one whose suffix comes first here is used."""

SUFFIXES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys([*DEFINITION_FOLDERS, "biomes"], (".toml",)),
    "sprites": (".png",),
    "sounds": SOUND_SUFFIXES,
    "music": SOUND_SUFFIXES,
    **dict.fromkeys(("levels", "rooms"), (".tmx", ".tmj")),
}
"""The files that are read in each folder."""


def fold(name: str) -> str:
    """A name without what file systems and typists disagree on: case, and how accents are encoded."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def without_spare_sounds(paths: list[Path]) -> list[Path]:
    """Leave out each sound that is also there in a better format, such as the MP3 that a WAV came from."""
    present = {(fold(path.stem), path.suffix.lower()) for path in paths}

    def is_spare(path: Path) -> bool:
        suffix = path.suffix.lower()
        better = SOUND_SUFFIXES[: SOUND_SUFFIXES.index(suffix)] if suffix in SOUND_SUFFIXES else ()
        return any((fold(path.stem), each) in present for each in better)

    return [path for path in paths if not is_spare(path)]
