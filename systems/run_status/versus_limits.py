"""A versus match's limits and clock. They follow from its settings and the tick, so they are not stored."""

from components.definitions import VersusRules
from components.units import ticks
from systems.support.tick import Tick


def versus_rules(tick: Tick) -> VersusRules:
    """The `[versus]` table of the mode, which every mode with the versus rule set has."""
    assert tick.mode.versus
    return tick.mode.versus


def kill_limit(tick: Tick) -> int:
    """The score that wins."""
    return tick.settings.kill_limit or versus_rules(tick).kill_limit


def countdown_left(tick: Tick, now: int) -> int:
    """Ticks after `now` on which the knights are still held."""
    return max(0, ticks(versus_rules(tick).countdown) - now)


def time_left(tick: Tick, now: int) -> int:
    """Ticks after `now` until the time limit. The clock starts when the countdown ends."""
    rules = versus_rules(tick)
    played = max(0, now - ticks(rules.countdown))
    return max(0, ticks(tick.settings.time_limit or rules.time_limit) - played)
