"""What a plugin's module declares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from game.bots import Bot
from game.content.problems import printable
from game.errors import BadInputError
from game.ordering.step import Step


@dataclass(frozen=True, kw_only=True)
class Plugin:
    """A module is a plugin if it has one of these under the name `PLUGIN`."""

    components: Sequence[type] = ()
    """The dataclasses that archetype files may name."""
    steps: Sequence[Step] = ()
    """Its systems, each with its place. They bring the resources that they declare, and their rule sets."""
    bots: Mapping[str, Callable[[int, Random], Bot]] = field(default_factory=dict)
    """Entries for `game.bots.BOTS`."""


class PluginError(BadInputError):
    """A plugin that cannot be used, and why, in one line."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)

    def __str__(self) -> str:
        source, cause = self.args
        return printable(f"plugin {source}: {' '.join(cause.split())}")
