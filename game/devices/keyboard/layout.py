"""What a keyboard layout puts on each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.storage.bindings import SYMBOL_PREFIX, Bindings


@dataclass(frozen=True, slots=True)
class KeyboardLayout:
    """With nothing filled in, it is the US layout."""

    labels: Mapping[str, str] = field(default_factory=dict)
    """The character printed on each key, by position."""
    positions: Mapping[str, str] = field(default_factory=dict)
    """The position of each key, by pyglet's name for what it types."""

    def resolve(self, control: str) -> str:
        """The position of a key that is bound by symbol. Any other control is returned as it is.

        A symbol that this layout lacks, such as W on a Russian one, stays where a US keyboard has it.
        """
        symbol = control.removeprefix(SYMBOL_PREFIX)
        return control if symbol == control else self.positions.get(symbol, symbol)

    def resolve_all(self, bindings: Bindings) -> Bindings:
        """These bindings with every key named by its position."""
        return {
            scheme: {action: self.resolve(control) for action, control in controls.items()}
            for scheme, controls in bindings.items()
        }
