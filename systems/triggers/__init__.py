"""The vocabulary of "when, if, do", on which embers, shrines, relics and quests stand."""

# Importing the kinds is what makes them known to the loader.
from systems.triggers import actions, conditions
from systems.triggers.trigger import Action, Condition, Quest, Trigger

__all__ = ["Action", "Condition", "Quest", "Trigger", "actions", "conditions"]
