"""Checks `rules.toml` against the knight that it names."""

from collections.abc import Iterator

from components import Brain, Health, Look, Motion, Pickup, Team
from components.units import PARTY_TEAM
from game.content.archetype_queries import find_component
from game.content.checks.archetypes import require_component
from game.content.checks.nested_tables import backward_ranges
from game.content.checks.nested_values import parts_of
from game.content.decoding import Fault
from game.content.problems import quote
from systems.content import Content

KNIGHT_NEEDS = (Health, Motion, Look)
KNIGHT_MUST_LACK = {Brain: "would take it out of its player's hands", Pickup: "would let it be collected"}


def rules_faults(content: Content) -> Iterator[Fault]:
    """Find backward ranges, and a knight that a player could not control."""
    yield from backward_ranges(parts_of(content.rules))
    name, trail = content.rules.lives.knight, ("lives", "knight")
    for component in KNIGHT_NEEDS:
        yield from require_component(content, name, component, trail)
    causes = [
        f"has a {component.__name__}, which {why}"
        for component, why in KNIGHT_MUST_LACK.items()
        if find_component(content.archetypes, name, component)
    ]
    if (team := find_component(content.archetypes, name, Team)) and team.id != PARTY_TEAM:
        causes.append("is hostile, so it could not hurt the enemies; set hostile = false under [Team]")
    for cause in causes:
        yield Fault(trail, f"the knight {quote(name)} {cause}", about=("archetypes", name))
