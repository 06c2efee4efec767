"""Rewards: what a room's door shows, and what clearing the room gives."""

from dataclasses import dataclass

from components.board import Encounters
from components.events import Events, RewardGiven, ZoneCleared
from components.units import NO_SEAT, SpriteName, Title
from systems.support.tick import Tick
from systems.triggers.trigger import Action
from systems.triggers.trigger_events import TriggerEvent


@dataclass(frozen=True, kw_only=True)
class Reward:
    """A file in `rewards/`. Its icon and title are shown at the door of a room that has it."""

    title: Title
    text: str = ""
    """Shown under the title as it is given."""
    icon: SpriteName
    do: tuple[Action, ...] = ()
    """Performed for the whole party as the room is cleared. With none, it only says what is inside."""


def give_rewards(tick: Tick) -> None:
    """Give the reward of each room that was cleared on this tick."""
    for cleared in tick[Events].of(ZoneCleared):
        name = tick[Encounters].by_zone[cleared.zone].zone.reward
        if name and (actions := tick.definitions[Reward][name].do):
            tick[Events].append(RewardGiven(reward=name))
            for action in actions:
                action.perform(tick, TriggerEvent("clear_room", None, NO_SEAT))
