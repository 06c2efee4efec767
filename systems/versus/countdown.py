"""Nobody moves until the countdown ends."""

from components.command import Command, SeatCommands
from systems.run_status.versus_limits import countdown_left
from systems.support.system import System
from systems.support.tick import Tick


class CountdownSystem(System):
    """During the countdown, strip each Command down to aiming, choosing a card, joining and leaving."""

    writes = (SeatCommands,)

    def process(self, tick: Tick) -> None:
        if countdown_left(tick, tick.now - 1):
            tick[SeatCommands][:] = [
                Command(aim=c.aim, auto_aim=c.auto_aim, next_card=c.next_card, join=c.join, leave=c.leave)
                for c in tick[SeatCommands]
            ]
