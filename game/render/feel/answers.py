"""The table of answers, one for each kind of event."""

from collections.abc import Callable
from typing import Any, TypeVar

from components.events import Event
from components.units import Vec
from game.render.feel.effects import Effects

Kind = TypeVar("Kind", bound=Event)
Answer = Callable[[Effects, Kind, Vec], None]

ANSWERS: dict[type[Event], Answer[Any]] = {}


def answers(kind: type[Kind]) -> Callable[[Answer[Kind]], Answer[Kind]]:
    """Make a function the answer to a kind of event."""

    def register(answer: Answer[Kind]) -> Answer[Kind]:
        ANSWERS[kind] = answer
        return answer

    return register


def place_of(event: Event, effects: Effects) -> Vec:
    """Where to answer an event: at its place, else at its body or its seat's knight, else mid-view."""
    if event.at:
        return event.at
    for actor in effects.scene.actors:
        if actor.id == event.body or (actor.role == "knight" and actor.seat == event.seat):
            return actor.x, actor.y
    return effects.scene.view.x, effects.scene.view.y


def above(at: Vec, tiles: float = 1.5) -> Vec:
    """A place over someone's head."""
    return at[0], at[1] - tiles
