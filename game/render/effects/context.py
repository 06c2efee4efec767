"""Turns what a recipe says into the numbers, colours, places and text of one particular event."""

from typing import Any

from components.events import Event
from components.units import Vec
from game.content.words import PLACEHOLDER, fill, say
from game.render.effects.schema import Between, Expected, Formula, Owner, PlacedStep
from game.render.effects.state import Effects
from game.render.effects.variables import NAMED_COLOURS, variables_of


def place_of(event: Event, effects: Effects) -> Vec:
    """An event's own place, or else that of its body or its seat's knight, or else the view's middle."""
    if event.at:
        return event.at
    for actor in effects.scene.actors:
        if actor.id == event.body or (actor.role == "knight" and actor.seat == event.seat):
            return actor.x, actor.y
    return effects.scene.view.x, effects.scene.view.y


class EffectContext:
    """One event that recipes are being played for. The recipes were checked, so every lookup succeeds."""

    def __init__(self, effects: Effects, event: Event, at: Vec) -> None:
        self.effects, self.event, self.at, self.now = effects, event, at, effects.now
        kind: type = type(event)
        self._variables = variables_of(kind)

    def __getitem__(self, name: str) -> Any:
        """The value of a variable."""
        return self._variables[name].read(self.effects, self.event)

    def matches(self, name: str, expected: Expected) -> bool:
        """Whether a variable has the value that a condition expects."""
        value = self[name]
        if type(expected) is Between:
            return bool(expected.above < value < expected.below)
        return bool(value in expected if type(expected) is tuple else value == expected)

    def number(self, amount: float | Formula) -> float:
        """A plain number, or the result of a formula."""
        if isinstance(amount, float):
            return amount
        return float(min(amount.max, self[amount.of] * amount.times + amount.plus))

    def colour(self, name: str) -> str:
        """`#rrggbb` for a colour such as `gold`, `seat.hot` or `biome.foam`."""
        source, _, part = name.partition(".")
        if not part:
            return NAMED_COLOURS.get(name, name)
        colours = self.effects.biome if source == "biome" else self.effects.seat_colours(self[source])
        return str(getattr(colours, part))

    def place(self, step: PlacedStep) -> Vec:
        """Where a step is shown."""
        x, y = self[step.at] if step.at else self.at
        return x + step.offset[0], y + step.offset[1]

    def direction(self, aim: str | None) -> Vec | None:
        """The event's direction or its opposite, for a step that is aimed."""
        if not aim:
            return None
        x, y = self["direction"]
        return (x, y) if aim == "forward" else (-x, -y)

    def owner(self, per: Owner) -> int:
        """Whose timer or cooldown is meant."""
        return 0 if per == "party" else int(self[per])

    def filled(self, template: str) -> str:
        """A template with each `{variable}` replaced. Whole numbers get commas between the thousands."""
        values = {name: self[name] for name in PLACEHOLDER.findall(template) if name in self._variables}
        return fill(
            template, {name: f"{each:,}" if type(each) is int else each for name, each in values.items()}
        )

    def text(self, text: str) -> str:
        """The words for a template, or for a key of `words.toml`."""
        return self.filled(text if "{" in text or not text else say(text))
