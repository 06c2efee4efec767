"""Everything that data files define, by name."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.definitions import Archetype, Attack, Difficulty, Rules, Status
from components.level import Level
from systems.support.brains import BehaviourTree
from systems.support.charms import Card, Relic
from systems.support.floors.plan import BoardPlan
from systems.support.triggers import Quest, Trigger
from systems.support.weapons import WeaponPlan


@dataclass(frozen=True, slots=True, kw_only=True)
class Content:
    """The built-in content with any mods over it. Each mapping is a folder of the same name."""

    rules: Rules
    difficulties: Mapping[str, Difficulty]
    archetypes: Mapping[str, Archetype]
    weapons: Mapping[str, WeaponPlan]
    brains: Mapping[str, BehaviourTree]
    attacks: Mapping[str, Attack]
    statuses: Mapping[str, Status]
    cards: Mapping[str, Card]
    relics: Mapping[str, Relic]
    triggers: Mapping[str, Trigger]
    quests: Mapping[str, Quest]
    levels: Mapping[str, Level]
    rooms: Mapping[str, Level]
    boards: Mapping[str, BoardPlan]
