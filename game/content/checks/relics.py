"""Refuse pairs that could never be completed, and companions that could not follow."""

from collections.abc import Iterator

from components import Follows, Look
from game.content.archetype_queries import find_component
from game.content.decoding import Fault
from game.content.problems import quote
from systems.content import Content


def relic_faults(name: str, content: Content) -> Iterator[Fault]:
    """The fields of a relic that do not fit the definitions that they name."""
    relic = content.relics[name]
    if relic.pair_of:
        yield from _pair_faults(name, content)
    for number, companion in enumerate(relic.companions):
        if companion in content.archetypes:
            for kind in Look, Follows:
                if find_component(content.archetypes, companion, kind) is None:
                    yield Fault(("companions", number), f"{quote(companion)} needs [{kind.__name__}]")


def _pair_faults(name: str, content: Content) -> Iterator[Fault]:
    relic = content.relics[name]
    halves = {each: content.relics[each] for each in relic.pair_of if each in content.relics}
    if len(set(filter(None, relic.pair_of))) != 2:
        yield Fault(("pair_of",), "must name two different relics")
    elif pair := next((each for each, half in halves.items() if half.pair_of), None):
        yield Fault(("pair_of",), f"{quote(pair)} is itself a pair; name two relics that can be found")
    elif sum(bool(half.gun) for half in halves.values()) == 2:
        yield Fault(("pair_of",), "names two guns, and a knight holds only one")
    if relic.gun:
        yield Fault(("gun",), "a pair cannot be a gun; give it a weapon instead")
