"""The vocabulary of "when, if, do", on which embers, shrines, relics and quests stand."""

# Importing the kinds is what makes them known to the loader.
from systems.support.triggers import actions, conditions
from systems.support.triggers.trigger import Action, Condition, Quest, Trigger

__all__ = ["Action", "Condition", "Quest", "Trigger", "actions", "conditions"]
