"""Marks the name of a control inside a string, so that the canvas draws it as a key or a button.

The marks are Unicode noncharacters, which are reserved for use inside a program and so are in no font.
"""

import re
from collections.abc import Iterable
from typing import Literal, Self, get_args

CapShape = Literal[
    "key",
    "button",
    "xbox",
    "cross",
    "circle",
    "square",
    "triangle",
    "mouse_left",
    "mouse_right",
    "mouse_middle",
]
SHAPE_MARKS: dict[str, CapShape] = {
    chr(0xFDD1 + index): shape for index, shape in enumerate(get_args(CapShape))
}
"""The character that opens a cap of each shape."""
END_MARK = "\ufdd0"
LETTERED: tuple[CapShape, ...] = ("key", "button", "xbox")
"""The shapes that show the control's name. The others are pictures."""
CAP = re.compile(f"([{''.join(SHAPE_MARKS)}][^{END_MARK}]*{END_MARK}?)")
"""One cap. Its end is missing if the text was cut short."""

_MARKS = {shape: mark for mark, shape in SHAPE_MARKS.items()}


class ControlName(str):
    """A control's name, which also knows what the control looks like."""

    shape: CapShape = "key"

    def shaped(self, shape: CapShape) -> Self:
        self.shape = shape
        return self


def keycap(name: str) -> str:
    """Text that is drawn as this control. A plain string is a key, and text with caps is left as it is."""
    if END_MARK in name:
        return name
    shape = name.shape if isinstance(name, ControlName) else "key"
    label = name.replace(" ", "\N{NO-BREAK SPACE}") if shape in LETTERED else ""
    return f"{_MARKS[shape]}{label}{END_MARK}"


def keycaps(names: Iterable[str]) -> str:
    """Several controls that do the same thing, each shown once."""
    return " / ".join(dict.fromkeys(map(keycap, names)))
