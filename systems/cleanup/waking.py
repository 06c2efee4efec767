"""Things wake as the party comes near, so that far-off rooms cost nothing."""

from components.board import Board, Dormant, Lookout
from systems.support.geometry import contains
from systems.support.query import create
from systems.support.system import System
from systems.support.tick import Tick


class WakeSystem(System):
    """Put back into the world whatever sleeps in the chunks round the view."""

    reads = (Lookout, Board)
    writes = (Dormant,)

    def process(self, tick: Tick) -> None:
        lookout, dormant = tick.board.lookout, tick.board.dormant
        if lookout.moved_at == tick.now and lookout.awake:
            for chunk in sorted(dormant):
                if contains(lookout.awake, chunk):
                    for components in dormant.pop(chunk):
                        create(*components)
