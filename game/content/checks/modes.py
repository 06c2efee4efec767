"""Checks a mode against its family, its level, its rule sets and its enemies."""

from collections.abc import Iterator
from contextlib import suppress

from components.units import SEAT_COUNT
from game.content.catalogue import Catalogue
from game.content.checks.archetypes import require_fit_for_wave
from game.content.decoding import Fault
from game.content.problems import ContentError, quote, suggest
from game.registry import current_pipeline
from systems.content import Content


def mode_faults(name: str, content: Content, catalogue: Catalogue, *, thorough: bool) -> Iterator[Fault]:
    """Find what would keep a mode from being played."""
    is_modded = any(source.mod for source in catalogue.layers["modes"][name])
    yield from _endless_enemies(name, content)
    if content.modes[name].seats > SEAT_COUNT and not content.modes[name].versus:
        yield Fault(("seats",), f"only versus has room on screen for more than {SEAT_COUNT} seats")
    if cause := _why_wrong_family(name, content):
        yield Fault(("family",), cause, about=("modes", content.modes[name].family or name))
    elif is_modded:
        yield from _level(name, content)
    # This has to import every system, so an ordinary start trusts the built-in modes.
    if thorough or is_modded:
        yield from _rule_sets(name, content)


def _endless_enemies(name: str, content: Content) -> Iterator[Fault]:
    if endless := content.modes[name].endless:
        for field in ("enemies", "bosses"):
            for index, each in enumerate(getattr(endless, field)):
                yield from require_fit_for_wave(
                    content, each.archetype, ("endless", field, index, "archetype")
                )


def _why_wrong_family(name: str, content: Content) -> str:
    mode = content.modes[name]
    if not mode.family:
        return f"is empty; name the mode whose levels it uses, such as coop, or else {name} itself"
    family = content.modes.get(mode.family)
    if family is None:
        return ""  # It is unknown or failed to load, which has a message of its own.
    if family.family != mode.family:
        return f"{mode.family} is played on the levels of {family.family}, so name that instead"
    if mode.versus and not family.versus:
        return f'{mode.family} has no versus arenas; use family = "versus"'
    if mode.endless and not (family.endless or family.versus):
        return f'{mode.family} has no arenas; use family = "endless"'
    return ""


def _level(name: str, content: Content) -> Iterator[Fault]:
    mode = content.modes[name]
    if mode.level in content.boards and (mode.versus or mode.endless):
        yield Fault(("level",), f"{quote(mode.level)} is a board, and this mode needs an arena")
    elif mode.family in content.modes and (mode.level in content.levels or mode.level in content.boards):
        with suppress(ContentError):  # A broken map is reported where the maps are checked.
            if not content.can_play(name, mode.level):
                family = content.family_of(mode.level)
                cause = (
                    f"{quote(mode.level)} is a level for {family}, but this mode's family is {mode.family}"
                )
                yield Fault(("level",), cause)


def _rule_sets(name: str, content: Content) -> Iterator[Fault]:
    known = sorted({step.rule_set for step in current_pipeline()} - {""})
    for index, rule_set in enumerate(content.modes[name].rule_sets):
        if rule_set not in known:
            cause = f"no system is in a rule set named {quote(rule_set)} (a plugin's needs --plugin)"
            yield Fault(("rule_sets", index), cause + suggest(rule_set, known))
