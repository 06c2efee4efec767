"""The base of every system."""

from typing import ClassVar

import esper

from systems.support.tick import Tick


class System(esper.Processor):
    """One rule, run once a tick. It keeps no state of its own, and declares what it touches.

    The three lists hold the types of components, resources and events. A test fails if a system touches
    anything else. Creating or deleting a whole entity needs no declaration.
    """

    reads: ClassVar[tuple[type, ...]] = ()
    writes: ClassVar[tuple[type, ...]] = ()
    """What it changes. It may read these too."""
    appends: ClassVar[tuple[type, ...]] = ()
    """The events and queues that it only adds to, and `RandomStreams` if it draws a random number."""

    def process(self, tick: Tick) -> None:
        """Apply the rule."""
        raise NotImplementedError
