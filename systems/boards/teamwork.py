"""Where knights can relight each other and flare."""

from components.level import Level
from systems.content import content_of
from systems.support.tick import Tick


def has_teamwork(tick: Tick) -> bool:
    """Whether the mode, or the board that the party is on, allows it."""
    content, name = content_of(tick), tick[Level].name
    plan = content.boards.get(name) or content.crossings.get(name)
    return tick.mode.teamwork or bool(plan and plan.teamwork)
