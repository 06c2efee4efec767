"""The answer on screen to each event: sparks, flashes, numbers and banners."""

from game.render.feel import combat, party, places
from game.render.feel.answers import ANSWERS, place_of
from game.render.feel.effects import Effects

__all__ = ["ANSWERS", "Effects", "answer_events", "combat", "party", "places"]


def answer_events(effects: Effects) -> None:
    """Start the answer to each event of the latest Scene."""
    for event in effects.scene.events:
        ANSWERS[type(event)](effects, event, place_of(event, effects))
