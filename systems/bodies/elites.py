"""Elites: a bundle of components from `elites/`, laid over an enemy's own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from components import Bounty, Elite, Health, Hurtboxes, Look, Melee, Motion, Triggers, Weapon
from components.definitions import Archetype

JOINER = "+"
"""`scorpion+swift` is the archetype `scorpion` with the bundle `elites/swift.toml`."""


def split_elite(name: str) -> tuple[str, str]:
    """The archetype and the elite in a name. The elite is empty if it names none."""
    archetype, joiner, elite = name.rpartition(JOINER)
    return (archetype, elite) if joiner else (name, "")


class ArchetypesWithElites(Mapping[str, Archetype]):
    """Looks up `ARCHETYPE+ELITE` as well as `ARCHETYPE`. Only the plain archetypes are listed."""

    def __init__(self, archetypes: Mapping[str, Archetype], elites: Mapping[str, Archetype]) -> None:
        self._archetypes, self._elites = archetypes, elites

    def __getitem__(self, name: str) -> Archetype:
        if name in self._archetypes:
            return self._archetypes[name]
        archetype, elite = split_elite(name)
        return _promoted(self._archetypes[archetype], self._elites[elite])

    def __iter__(self) -> Iterator[str]:
        return iter(self._archetypes)

    def __len__(self) -> int:
        return len(self._archetypes)


def _promoted(archetype: Archetype, elite: Archetype) -> Archetype:
    """Apply an elite to an archetype. The name is kept, so quests and causes of death still match it."""
    own: dict[type, Any] = {type(part): part for part in archetype.components}
    added: dict[type, Any] = {type(part): part for part in elite.components}
    if Triggers in own and Triggers in added:
        added[Triggers] = Triggers(names=(*dict.fromkeys(own[Triggers].names + added[Triggers].names),))
    if Weapon in own and Weapon in added:
        added[Weapon] = Weapon(
            slots=own[Weapon].slots | added[Weapon].slots, swaps=own[Weapon].swaps | added[Weapon].swaps
        )
    return Archetype(archetype.name, tuple((own | added).values()))


def apply_elite_factors(parts: dict[type, Any]) -> None:
    """Apply the factors of a new body's `Elite` to its other components."""
    elite = parts[Elite]
    parts[Health].points *= elite.health
    parts[Look] = replace(parts[Look], scale=parts[Look].scale * elite.size)
    parts[Hurtboxes] = Hurtboxes(
        boxes=tuple(
            replace(
                box,
                radius=box.radius * elite.size,
                ahead=box.ahead * elite.size,
                aside=box.aside * elite.size,
            )
            for box in parts[Hurtboxes].boxes
        )
    )
    if Motion in parts:
        parts[Motion].speed *= elite.speed
        parts[Motion].radius *= elite.size
    if Bounty in parts:
        parts[Bounty] = replace(parts[Bounty], score=round(parts[Bounty].score * elite.score))
    for attack in parts.keys() & {Weapon, Melee}:
        parts[attack].interval_scale *= elite.attack_interval
