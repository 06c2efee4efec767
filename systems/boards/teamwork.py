"""Where knights can relight each other and flare."""

from components.level import Level
from systems.content import content_of
from systems.support.tick import Tick


def has_teamwork(tick: Tick) -> bool:
    """Whether the mode, or the board that the party is on, allows it."""
    plan = content_of(tick).boards.get(tick[Level].name)
    return tick.mode.teamwork or bool(plan and plan.teamwork)
