"""Which team has won."""

from components.requests import EndRequests
from components.versus import Decision, Scoreboard
from systems.run_status.versus_limits import kill_limit, time_left
from systems.support.system import System
from systems.support.tick import Tick


class DecisionSystem(System):
    """Once the kill limit or the time limit is reached, end the match as soon as one team leads."""

    reads = (Scoreboard,)
    writes = (Decision,)
    appends = (EndRequests,)

    def process(self, tick: Tick) -> None:
        sun, moon = tick[Scoreboard].team_scores
        if max(sun, moon) < kill_limit(tick) and time_left(tick, tick.now):
            return
        if sun == moon:
            tick[Decision].sudden_death = True
        else:
            tick[Decision].winner = 0 if sun > moon else 1
            tick[EndRequests].append("victory")
