"""The ways in which network play fails."""

from game.content.words import say
from game.errors import BadInputError


class NetworkError(BadInputError):
    """A failure that the player is told of in one line. `reason` is a key under `[network]` in the words."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(say(f"network.{reason}", **values))
        self.reason = reason


class ProtocolError(Exception):
    """The other machine sent something that no honest copy of this game would."""
