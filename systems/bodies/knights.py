"""Which archetypes a player can choose, and which one a seat gets."""

from collections.abc import Mapping

from components import (
    Brain,
    Dash,
    Follows,
    Health,
    Lifetime,
    Look,
    Melee,
    Motion,
    Pickup,
    Seat,
    Team,
    Weapon,
)
from components.definitions import Archetype
from components.units import PARTY_TEAM
from systems.bodies.archetypes import component_of
from systems.support.query import query
from systems.support.tick import Tick

NEEDS = frozenset((Health, Motion, Look))
NEEDS_ONE_OF = frozenset((Weapon, Melee, Dash))
MUST_LACK = frozenset((Brain, Pickup, Follows, Lifetime))


def is_playable(archetype: Archetype) -> bool:
    """Whether it is a body on the party's team that can walk and act, and that nothing else controls."""
    kinds, team = {type(part) for part in archetype.components}, component_of(archetype, Team)
    if team is None or team.id != PARTY_TEAM:
        return False
    return kinds >= NEEDS and bool(kinds & NEEDS_ONE_OF) and not kinds & MUST_LACK


def playable(archetypes: Mapping[str, Archetype], default: str) -> list[str]:
    """The knights that can be chosen: the default, and then the others by name."""
    return [
        default,
        *sorted(name for name, each in archetypes.items() if name != default and is_playable(each)),
    ]


def knight_of(tick: Tick, seat: int) -> Archetype:
    """The archetype of a seat's next body. A choice that cannot be played gives the rules' own knight."""
    archetypes = tick.definitions[Archetype]
    who = next(each.occupant for _, (each,) in query(Seat) if each.index == seat)
    chosen = archetypes.get(who.knight) if who and who.knight else None
    return chosen if chosen and is_playable(chosen) else archetypes[tick.rules.lives.knight]
