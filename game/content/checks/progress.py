"""Checks feats, vows and twists against the rest of the content."""

from collections.abc import Iterator

from components import Marked
from components.feats import NAMED_DEEDS, Feat
from components.vows import Vow
from game.content.archetype_queries import find_component
from game.content.decoding import Fault
from game.content.listing import names_of
from game.content.problems import quote, suggest
from systems.content import Content


def feat_faults(feat: Feat, content: Content) -> Iterator[Fault]:
    """Find conditions that can never be met, and unlocked knights that cannot be played."""
    known = _names_for(feat, content) if feat.names or feat.different else []
    for index, name in enumerate(feat.names):
        if name not in known:
            is_boss_kill = feat.deed == "kill" and name in names_of("bosses", content)
            cure = '; it is a boss, so use deed = "boss"' if is_boss_kill else suggest(name, known)
            yield Fault(("names", index), f"no {feat.deed} has the name {quote(name)}{cure}")
    for index, name in enumerate(feat.difficulties):
        if name not in content.difficulties:
            cause = f"no difficulty is named {quote(name)}{suggest(name, content.difficulties)}"
            yield Fault(("difficulties", index), cause)
    if feat.different and not feat.names and feat.count > len(known):
        yield Fault(("count",), f"can never be reached, since there are only {len(known)} to count")
    if feat.min_vows > len(content.vows):
        yield Fault(("min_vows",), f"can never be reached, since there are only {len(content.vows)} vows")
    if feat.daily and feat.min_vows:
        yield Fault(("min_vows",), "can never be reached, since the daily run takes no vows")
    if (feat.min_vows or feat.daily) and (mode := content.modes.get(feat.mode)) and mode.versus:
        yield Fault(("mode",), f"can never be earned, since {feat.mode} has no vows or twists")
    for index, name in enumerate(feat.unlocks.knights if feat.unlocks else ()):
        if name in content.archetypes and name not in content.knights:
            yield Fault(("unlocks", "knights", index), f"{quote(name)} is not a knight that can be played")


def vow_faults(vow: Vow, content: Content) -> Iterator[Fault]:
    """Find elites that would end a hunt early. `spawn_loops.py` checks its triggers."""
    for index, name in enumerate(vow.elites):
        if find_component(content.elites, name, Marked):
            yield Fault(("elites", index), f"{quote(name)} is the target of a hunt, so a vow cannot use it")


def _names_for(feat: Feat, content: Content) -> list[str]:
    """The names that a deed of the feat's kind can have."""
    match feat.deed:
        case "win":
            return content.knights
        case "boss":
            return names_of("bosses", content)
        case "kill":
            return names_of("enemies", content)
        case "pair":
            return [name for name, relic in content.relics.items() if relic.pair_of]
        case _:
            return list(getattr(content, NAMED_DEEDS[feat.deed]))
