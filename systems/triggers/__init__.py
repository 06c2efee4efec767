"""Triggers: "when this happens, if that holds, do this". Embers, shrines, relics and quests use them."""

# Importing these modules registers their classes, so that files can name them.
from systems.triggers import actions, body_actions, body_conditions, conditions
from systems.triggers.trigger import Action, Condition, Quest, Trigger

__all__ = [
    "Action",
    "Condition",
    "Quest",
    "Trigger",
    "actions",
    "body_actions",
    "body_conditions",
    "conditions",
]
