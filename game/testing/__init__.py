"""Tools for testing rules and their order. They are installed with the game; see docs/testing.md.

`Arena` works on its own. The rest is for pytest, which is imported only when it is needed.
"""

from game.testing.arena import Arena, aim, move
from game.testing.fixtures import arena_fixture
from game.testing.order_tests import both_ways
from game.testing.plugin_check import check_plugin

__all__ = ["Arena", "aim", "arena_fixture", "both_ways", "check_plugin", "move"]
