"""The end of a match."""

from components.events import MatchEnded
from components.run import Result
from systems.support.tick import Tick


def end_match(tick: Tick, result: Result) -> None:
    """End the match, unless it has ended already."""
    if tick.outcome.result is None:
        tick.outcome.result, tick.outcome.tick = result, tick.run_time
        tick.events.append(MatchEnded(result=result))
