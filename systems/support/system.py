"""The base of every system."""

from typing import ClassVar

import esper

from systems.support.tick import Tick


class System(esper.Processor):
    """One rule, run once a tick. It keeps no state of the game, and says what it touches.

    The three lists hold the types of components, of events, and of the match's and the board's state.
    Creating or deleting a whole entity is not listed: it changes no value that another system holds.
    """

    reads: ClassVar[tuple[type, ...]] = ()
    writes: ClassVar[tuple[type, ...]] = ()
    appends: ClassVar[tuple[type, ...]] = ()
    """Events and queues that it only adds to, and `Dice` if it rolls. Appending twice needs no order."""

    def process(self, tick: Tick) -> None:
        """Apply the rule."""
        raise NotImplementedError
