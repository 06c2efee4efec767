"""The sounds of a versus match that have no event, and follow from a change in the Scene."""

from collections.abc import Iterator

from components.scene import Scene
from components.units import TEAM_NAMES, TICK_RATE

LAST_SECONDS = 5
"""The bell of the countdown also counts this many seconds at the end of the time limit."""


def versus_sounds(scene: Scene, previous: Scene) -> Iterator[str]:
    """The names of the effects for what changed between two consecutive ticks."""
    if not ((versus := scene.hud.versus) and (before := previous.hud.versus)) or scene.result:
        return
    if versus.countdown_ticks:
        # It rings a tick into each second, because the first Scene of a match is never heard.
        if before.countdown_ticks % TICK_RATE == 0 or scene.tick == 2:
            yield "countdown"
    elif before.countdown_ticks:
        yield "fight"
    elif 0 < versus.ticks_left < LAST_SECONDS * TICK_RATE and before.ticks_left % TICK_RATE == 0:
        yield "countdown"
    if versus.sudden_death and not before.sudden_death:
        yield "sudden_death"
    for team, score, earlier in zip(TEAM_NAMES, versus.team_scores, before.team_scores, strict=True):
        if score > earlier:
            yield f"point_{team}"
    people = {seat.body for seat in scene.seats if not seat.bot}
    protected = {actor.id for actor in previous.actors if actor.id in people and "protected" in actor.marks}
    if any(actor.id in protected and "protected" not in actor.marks for actor in scene.actors):
        yield "protection_ended"


def is_lost_to_bots(scene: Scene) -> bool:
    """Whether a versus match has been won, and every person in it was on the losing side."""
    teams = {seat.team for seat in scene.seats if not seat.bot}
    return bool(scene.hud.versus and teams and scene.hud.versus.winner not in teams)
