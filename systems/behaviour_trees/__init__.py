"""Behaviour trees: defined in files, compiled once, and shared by every body that runs them."""

# Importing these modules registers their node classes, so that files can name them.
from systems.behaviour_trees import acting, attacks, composites, conditions, moves
from systems.behaviour_trees.tree import BehaviourTree, Node

__all__ = ["BehaviourTree", "Node", "acting", "attacks", "composites", "conditions", "moves"]
