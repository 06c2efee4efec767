"""Chooses the message that is shown to the players."""

from components.board import Encounters, Prompt, ZoneTracker
from components.events import EncounterStarted, Events, ZoneCleared
from components.level import Level
from components.requests import PromptGrants
from components.units import LONG_AGO, ticks
from systems.support.system import System
from systems.support.tick import Tick


class PromptSystem(System):
    """Show a zone's prompt as it begins, an area's while a knight is in it, and triggers' in turn."""

    reads = (Encounters, Level, ZoneTracker, EncounterStarted, ZoneCleared)
    writes = (Prompt, PromptGrants)

    def process(self, tick: Tick) -> None:
        prompt = tick[Prompt]
        prompt.waiting += tick[PromptGrants]
        tick[PromptGrants].clear()
        until = tick.now + ticks(tick.rules.prompt_time)
        if text := _zone_prompt(tick):
            prompt.text, prompt.until = text, until
        elif text := _area_prompt(tick):
            prompt.text, prompt.until = text, tick.now + 1
        elif tick.now >= prompt.until:
            active = tick[Encounters].active
            if prompt.waiting:
                prompt.text, prompt.until = prompt.waiting.pop(0), until
            else:
                # The prompt of a zone with a quest stays up until the quest is done.
                prompt.text = active.zone.prompt if active and active.zone.quest else ""


def _zone_prompt(tick: Tick) -> str:
    """The prompt of a zone that began on this tick. One with nothing to do in it begins and ends at once."""
    for event in tick[Events].of(EncounterStarted, ZoneCleared):
        assert isinstance(event, EncounterStarted | ZoneCleared)
        encounter = tick[Encounters].by_zone[event.zone]
        if isinstance(event, EncounterStarted) or encounter.started_at == LONG_AGO:
            return encounter.zone.prompt
    return ""


def _area_prompt(tick: Tick) -> str:
    tracker = tick[ZoneTracker]
    for area in tick[Level].areas:
        if area.prompt and tracker.is_anyone_in_area(area.name):
            return area.prompt
    return ""
