"""The one place where a match ends."""

from components.events import Events, MatchEnded
from components.requests import EndRequests
from components.run import Outcome
from systems.support.system import System
from systems.support.tick import Tick


class MatchEndSystem(System):
    """End the match with the first result that was asked for."""

    reads = (EndRequests,)
    writes = (Outcome,)
    appends = (MatchEnded,)

    def process(self, tick: Tick) -> None:
        requests, outcome = tick[EndRequests], tick[Outcome]
        if requests and outcome.result is None:
            outcome.result, outcome.tick = requests[0], tick.run_time
            tick[Events].append(MatchEnded(result=outcome.result))
