"""Where knights can relight each other and flare."""

from components.level import Level
from systems.content import content_of
from systems.support.tick import Tick


def has_teamwork(tick: Tick) -> bool:
    """Whether the mode, or the board or map that the party is on, allows it."""
    content, level = content_of(tick), tick[Level]
    plan = content.boards.get(level.name) or content.crossings.get(level.name)
    return tick.mode.teamwork or level.teamwork or bool(plan and plan.teamwork)
