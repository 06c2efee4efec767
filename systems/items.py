"""Cards, and what they share with relics: stat modifiers that can also change every shot."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.props import Buff, StatModifiers
from components.units import ModeName, Seconds, SpriteName, Title, ticks
from systems.support.tick import Tick
from systems.weapons import Modifier


@dataclass(frozen=True, kw_only=True)
class ItemDefinition(StatModifiers):
    """What cards and relics share."""

    title: Title
    text: str = ""
    """What it does, in a few words."""
    icon: SpriteName
    modifiers: tuple[Modifier, ...] = ()
    """Applied to the shots of the knight's weapon, after the weapon's own modifiers."""


@dataclass(frozen=True, kw_only=True)
class Card(ItemDefinition):
    """A file in `cards/`. It is in the deck once."""

    duration: Seconds = 10.0
    """How long its effect lasts, in seconds. Playing it again while it lasts adds this time."""
    modes: tuple[ModeName, ...] = ()
    """The modes whose decks hold it, such as `coop` or `versus`. If none is named, every deck does."""

    def as_buff(self, name: str, now: int) -> Buff:
        """The effect of playing it now."""
        return Buff(
            source="card", name=name, icon=self.icon, effect=self, since=now, until=now + ticks(self.duration)
        )


def full_deck(tick: Tick) -> list[str]:
    """The names of the cards that this match deals, sorted."""
    return deck_for(tick.definitions[Card], tick.mode.card_family)


def deck_for(cards: Mapping[str, Card], family: str) -> list[str]:
    """The names of the cards that are dealt in a family of modes, sorted."""
    return sorted(name for name, card in cards.items() if family in card.modes or not card.modes)
