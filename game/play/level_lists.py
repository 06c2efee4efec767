"""The modes, levels and difficulties that the menus offer, in their order."""

from game.content import Library
from game.play.choices import COOP, LEVEL_FAMILIES, TUTORIAL, VERSUS


def offered_modes(library: Library) -> list[str]:
    """Co-op and versus come first."""
    return sorted(library.content.modes, key=lambda name: (name not in (COOP, VERSUS), name))


def offered_levels(library: Library, mode: str, extra: list[str]) -> list[str]:
    """The game's own levels that suit a mode, and then those of `extra` that do."""
    content = library.content
    wanted = dict.fromkeys([*LEVEL_FAMILIES, content.modes[mode].level, *extra])
    known = [name for name in wanted if name in content.levels or name in content.boards]
    family = content.modes[mode].family
    return [name for name in known if name != TUTORIAL and _family_of(library, name) == family]


def offered_difficulties(library: Library) -> list[str]:
    """The easiest comes first."""
    rows = library.content.difficulties
    return sorted(rows, key=lambda name: (rows[name].enemy_count * rows[name].enemy_speed, name))


def _family_of(library: Library, level: str) -> str:
    """`Content.family_of`, but without reading the game's own maps, which would delay the title."""
    if level in LEVEL_FAMILIES and library.is_built_in(level):
        return LEVEL_FAMILIES[level]
    return library.content.family_of(level)
