"""Tools for testing rules and their order. They are installed with the game, and need pytest."""

from game.testing.arena import Arena, aim, move
from game.testing.order_tests import both_ways

__all__ = ["Arena", "aim", "both_ways", "move"]
