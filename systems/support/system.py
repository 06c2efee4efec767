"""The base of every system."""

from typing import ClassVar

import esper

from systems.support.tick import Tick


class System(esper.Processor):
    """One rule, run once a tick. It keeps no state of the game, and says what it touches.

    The three lists hold component types, and the types of the match's and the board's state.
    """

    reads: ClassVar[tuple[type, ...]] = ()
    writes: ClassVar[tuple[type, ...]] = ()
    appends: ClassVar[tuple[type, ...]] = ()
    """Queues that it only adds to, and `Dice` if it rolls. Two systems that both append need no order."""

    def process(self, tick: Tick) -> None:
        """Apply the rule."""
        raise NotImplementedError
