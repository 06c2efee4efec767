"""Checks feats, vows and twists against the rest of the content."""

from collections.abc import Iterator

from components import Marked
from components.feats import NAMED_DEEDS, Feat
from components.vows import Vow
from game.content.archetype_queries import find_component
from game.content.checks.spawn_loops import (
    KNIGHT_MEANS,
    describe_loop,
    endless_loops,
    own_spawnings,
    party_spawnings,
)
from game.content.decoding import Fault
from game.content.listing import names_of
from game.content.problems import quote, suggest
from systems.content import Content
from systems.forecast.situation import Thing
from systems.triggers.actions import SpawnAction


def feat_faults(feat: Feat, content: Content) -> Iterator[Fault]:
    """Find what would keep a feat from ever being earned, or would leave a player with no knight."""
    known = _names_for(feat, content) if feat.names or feat.different else []
    for index, name in enumerate(feat.names):
        if name not in known:
            yield Fault(("names", index), f"no {feat.deed} has the name {quote(name)}{suggest(name, known)}")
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
    for index, name in enumerate(feat.unlocks.knights if feat.unlocks else ()):
        if name in content.archetypes and name not in content.knights:
            yield Fault(("unlocks", "knights", index), f"{quote(name)} is not a knight that can be played")


def vow_faults(vow: Vow, content: Content) -> Iterator[Fault]:
    """Find what would keep a fight from ever ending, or would end it early."""
    for index, name in enumerate(vow.elites):
        if find_component(content.elites, name, Marked):
            yield Fault(("elites", index), f"{quote(name)} is the target of a hunt, so a vow cannot use it")
    triggers = [content.triggers[name] for name in vow.triggers if name in content.triggers]
    if not any(isinstance(action, SpawnAction) for trigger in triggers for action in trigger.do):
        return
    things = [Thing.of(content, name) for name in content.archetypes]
    own = [each for thing in things for each in own_spawnings(content, thing, KNIGHT_MEANS)]
    added = [each for thing in things for each in party_spawnings(content, thing, triggers, KNIGHT_MEANS)]
    if added and not any(endless_loops(own)):  # Those loops are reported for their archetypes.
        yield from (Fault(("triggers",), describe_loop(cycle)) for cycle in endless_loops([*own, *added]))


def _names_for(feat: Feat, content: Content) -> list[str]:
    match feat.deed:
        case "win":
            return content.knights
        case "boss":
            return names_of("bosses", content)
        case "pair":
            return [name for name, relic in content.relics.items() if relic.pair_of]
        case _:
            return list(getattr(content, NAMED_DEEDS[feat.deed]))
