"""Lets the names of content be typed on the command line in any letter case."""

import argparse
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from components.run import RunSettings

if TYPE_CHECKING:
    from game.content.catalogue import Catalogue

KNIGHT_FILES = {"lancer": "knight"}
"""The knights whose name on screen is not that of their file."""


def respell_names(args: argparse.Namespace) -> None:
    """Give each name among the arguments the content's own spelling. A path or an unknown name is kept."""
    speller, defaults = _Speller(getattr(args, "mods", [])), RunSettings()
    if getattr(args, "mode", None) not in (None, defaults.mode):
        args.mode = speller.name("modes", args.mode)
    if getattr(args, "level", None):
        args.level = speller.name("places", args.level)
    if getattr(args, "levels", None):
        args.levels = [speller.name("places", level) for level in args.levels]
    if getattr(args, "difficulty", defaults.difficulty) != defaults.difficulty:
        args.difficulty = speller.difficulty(args.difficulty)
    if "knights" in args:
        args.knights = tuple(map(speller.knight, args.knights))
    if "vows" in args:
        args.vows = tuple(sorted({speller.name("vows", name) for name in args.vows}))
        args.twist = speller.name("twists", args.twist)


class _Speller:
    """It imports and lists the content only once it is asked about a name, so that most starts need not."""

    def __init__(self, mods: list[Path]) -> None:
        self._mods = mods

    @cached_property
    def _catalogue(self) -> "Catalogue":
        from game.content.catalogue import Catalogue

        return Catalogue(self._mods)

    def name(self, folder: str, typed: str) -> str:
        return typed and (self._catalogue.spelling(folder, typed) or typed)

    def knight(self, typed: str) -> str:
        return typed and (
            self._catalogue.spelling("archetypes", typed) or KNIGHT_FILES.get(typed.lower(), typed)
        )

    def difficulty(self, typed: str) -> str:
        from game.content.folders import DIFFICULTIES
        from game.content.letter_case import respelled
        from game.content.problems import ContentError

        known: list[str] = []
        for source in self._catalogue.singles[DIFFICULTIES]:
            with suppress(ContentError):  # Loading the mod will report it.
                known += source.read_toml()
        return respelled(typed, known)
