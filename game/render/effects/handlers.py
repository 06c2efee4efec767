"""Attaches functions to kinds of event, and calls them when a Scene has such an event."""

from collections.abc import Callable
from typing import Any, TypeVar

from components.events import Event
from components.units import Vec
from game.render.effects.context import place_of
from game.render.effects.state import Effects

Kind = TypeVar("Kind", bound=Event)
Handler = Callable[[Effects, Kind, Vec], None]
"""It is given the run's effects, the event, and the place at which to show the event."""
Handlers = dict[type[Event], list[Handler[Any]]]

HANDLERS: Handlers = {}
"""The handlers that are written in Python. Each `RecipeBook` has a table of its own for its recipes."""


def answers(kind: type[Kind], table: Handlers = HANDLERS) -> Callable[[Handler[Kind]], Handler[Kind]]:
    """A decorator that has a function called for each event of one class, after those added before it."""
    if not (isinstance(kind, type) and issubclass(kind, Event)):
        raise TypeError(f"answers() takes an event class, as in @answers(events.OrbThrown), not {kind!r}")

    def register(handler: Handler[Kind]) -> Handler[Kind]:
        table.setdefault(kind, []).append(handler)
        return handler

    return register


def call_handlers(effects: Effects, *tables: Handlers) -> None:
    """Call the handlers of every event in the latest Scene, table by table."""
    for event in effects.scene.events:
        at = place_of(event, effects)
        for table in tables:
            for handler in table.get(type(event), ()):
                handler(effects, event, at)
