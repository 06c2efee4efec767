"""Cards and relics: boons that can also change every shot that a knight fires."""

from dataclasses import dataclass

from components.things import Boon, Buff
from components.units import Seconds, SpriteName, ticks
from systems.support.triggers.trigger import Trigger
from systems.support.weapons import Modifier


@dataclass(frozen=True, kw_only=True)
class Charm(Boon):
    """What cards and relics share."""

    title: str
    text: str = ""
    """What it does, in a few words."""
    icon: SpriteName
    modifiers: tuple[Modifier, ...] = ()
    """Passed over the shots of whatever weapon is in hand, after its own."""


@dataclass(frozen=True, kw_only=True)
class Card(Charm):
    """A file in `cards/`. Every card is in the deck once."""

    duration: Seconds = 10.0
    """Seconds. Playing it again meanwhile adds its time."""

    def as_buff(self, name: str, now: int) -> Buff:
        """The effect of playing it now."""
        return Buff(
            source="card", name=name, icon=self.icon, boon=self, since=now, until=now + ticks(self.duration)
        )


@dataclass(frozen=True, kw_only=True)
class Relic(Charm):
    """A file in `relics/`. Every knight has its effect for the rest of the run."""

    triggers: tuple[Trigger, ...] = ()
