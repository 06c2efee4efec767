"""How the built-in content, and so a mod, is laid out."""

import unicodedata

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

SUFFIXES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys([*DEFINITION_FOLDERS, "biomes"], (".toml",)),
    "sprites": (".png",),
    "sounds": (".wav",),
    "music": (".wav",),
    **dict.fromkeys(("levels", "rooms"), (".tmx", ".tmj")),
}
"""The files that are read in each folder."""


def fold(name: str) -> str:
    """A name without what file systems and typists disagree on: case, and how accents are encoded."""
    return unicodedata.normalize("NFC", name.strip().casefold())
