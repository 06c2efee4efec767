"""Relics: items that a seat keeps for the run. Found guns, curses and pairs are kinds of relic."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Len

from components.hud import Rarity, RelicKind
from components.units import ArchetypeName, PositiveCount, RelicName, Seconds, WeaponName
from systems.items import ItemDefinition
from systems.triggers.trigger import Trigger

Tag = Literal["shots", "dash", "melee", "defence", "helpers", "fire", "frost", "blast", "embers", "cards"]
Need = Literal["block", "reload", "melee", "cards"]


@dataclass(frozen=True, kw_only=True)
class RelicTrigger(Trigger):
    """A trigger in a relic, which can also be limited in how often it runs for its owner."""

    cooldown: Seconds = 0.0
    """Seconds after it runs for which it hears nothing."""
    every: PositiveCount = 1
    """It runs on one in this many of the events that match."""


@dataclass(frozen=True, kw_only=True)
class Relic(ItemDefinition):
    """A file in `relics/`. The knight that takes it has its effect for the rest of the run."""

    triggers: tuple[RelicTrigger, ...] = ()
    """They hear what its owner does or suffers, and the events that belong to nobody."""
    companions: Annotated[tuple[ArchetypeName, ...], Len(0, 4)] = ()
    """Helpers that stay beside its owner, and whose shots its cards and relics change. One that dies is
    replaced at once, so they usually have no `Health`."""
    rarity: Rarity = "common"
    """How often it is offered."""
    curse: bool = False
    """Whether its gain has a price. A curse can be chosen, but is never given at random."""
    gun: WeaponName = ""
    """Makes it a gun, which replaces the knight's own and any found before. It is never given at random."""
    pair_of: Annotated[tuple[RelicName, ...], Len(0, 2)] = ()
    """Makes it a pair, which is never offered. A knight has it while it holds both of these relics."""
    tags: tuple[Tag, ...] = ()
    """What it is about. Bots prefer relics that share tags with those that they hold."""
    needs: tuple[Need, ...] = ()
    """It is offered only to a knight that has all of these. `reload` is a gun with ammunition or heat.
    Nobody has `melee` or `cards` on a level that turns them off."""

    @property
    def kind(self) -> RelicKind:
        """Which sort of relic it is."""
        return "pair" if self.pair_of else "gun" if self.gun else "curse" if self.curse else "relic"


def with_pairs(relics: Mapping[str, Relic], names: Iterable[str]) -> list[str]:
    """The named relics, followed by exactly the pairs that they complete."""
    held = without_pairs(relics, names)
    pairs = (name for name, relic in relics.items() if relic.pair_of and set(relic.pair_of) <= set(held))
    return [*held, *sorted(pairs)]


def without_pairs(relics: Mapping[str, Relic], names: Iterable[str]) -> list[str]:
    """Those of the named relics that were found, rather than made by holding two others."""
    return [name for name in names if not relics[name].pair_of]


def partners(relics: Mapping[str, Relic], name: str) -> tuple[str, ...]:
    """The relics that make a pair with this one. For a pair, they are its two halves."""
    pairs = [relic.pair_of for relic in relics.values() if name in relic.pair_of]
    return relics[name].pair_of or tuple(sorted(other for pair in pairs for other in pair if other != name))
