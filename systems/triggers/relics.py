"""Relics: items that last for the run, and can carry triggers."""

from dataclasses import dataclass

from systems.items import ItemDefinition
from systems.triggers.trigger import Trigger


@dataclass(frozen=True, kw_only=True)
class Relic(ItemDefinition):
    """A file in `relics/`. Every knight has its effect for the rest of the run."""

    triggers: tuple[Trigger, ...] = ()
