"""Words and damage numbers that float up from a place in the world. `hud/labels.py` draws them."""

from collections import deque
from dataclasses import dataclass

from components.scene import View
from components.units import Vec

MAX_POPUPS = 28
LINE_HEIGHT = 0.5
"""Tiles between stacked popups."""

LETTER_WIDTH = 0.014
"""Roughly how many tiles wide a letter is, for each unit of its font size."""

MAX_HEIGHT = 0.32
"""How far above the middle of the view a popup may start, as a fraction of its height. The HUD is higher."""


@dataclass(slots=True)
class Popup:
    """One line of floating text."""

    born: float
    life: float
    text: str
    at: Vec
    colour: str
    size: float
    total: float = 0.0
    """For a damage number, the damage that it has added up."""

    def overlaps(self, other: "Popup") -> bool:
        """Whether the two would float up through each other."""
        across = sum(max(2, len(each.text)) * each.size for each in (self, other)) * LETTER_WIDTH / 2
        return abs(self.at[0] - other.at[0]) < across and abs(self.at[1] - other.at[1]) < LINE_HEIGHT * 0.9


class Popups:
    """The most recent popups."""

    def __init__(self) -> None:
        self.recent: deque[Popup] = deque(maxlen=MAX_POPUPS)
        self.damage_numbers: dict[int, Popup] = {}
        """The latest damage number of each body, by its id."""

    def add(self, popup: Popup, view: View) -> Popup:
        """Show a popup. Older ones that are in its way move up a line, and push those above them in turn."""
        popup.at = popup.at[0], max(popup.at[1], view.y - view.height * MAX_HEIGHT)
        placed = [popup]
        showing = (other for other in self.recent if popup.born - other.born < other.life)
        for other in sorted(showing, key=lambda other: -other.at[1]):
            before = other.at
            for below in placed:
                if other.overlaps(below):
                    other.at = other.at[0], below.at[1] - LINE_HEIGHT
            if other.at != before:
                placed.append(other)
        self.recent.append(popup)
        return popup

    def forget_old(self, now: float) -> None:
        """Drop the damage numbers that have faded."""
        numbers = self.damage_numbers.items()
        self.damage_numbers = {body: popup for body, popup in numbers if now - popup.born < popup.life}
