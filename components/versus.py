"""The state of a versus match. In other modes these resources stay as they begin."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.resource import Resource
from components.units import MAX_SEATS, TEAM_NAMES


class Kill(NamedTuple):
    """One knight's death."""

    tick: int
    killer: int
    """The seat that is credited, or `NO_SEAT`."""
    victim: int
    cause: str
    """shot, swing, dash, blast or water; or the name of a status, or of an archetype that no seat drives."""


@dataclass(slots=True, kw_only=True)
class Tally:
    """One seat's figures."""

    kills: int = 0
    deaths: int = 0
    assists: int = 0


@dataclass(slots=True, kw_only=True)
class Scoreboard(Resource):
    """Who has killed whom."""

    team_scores: list[int] = field(default_factory=lambda: [0] * len(TEAM_NAMES))
    seats: list[Tally] = field(default_factory=lambda: [Tally() for _ in range(MAX_SEATS)])
    recent: list[Kill] = field(default_factory=list)
    """The last few kills, oldest first."""


@dataclass(slots=True, kw_only=True)
class Decision(Resource):
    """How near the match is to being decided."""

    sudden_death: bool = False
    """Whether a limit was reached with the scores level, so that the next team to lead wins."""
    winner: int | None = None


@dataclass(slots=True, kw_only=True)
class CardTimer:
    """One seat's wait for its next card."""

    waited: int = 0
    """Ticks."""
    drawn: int = 0
    played: int = 0


@dataclass(slots=True, kw_only=True)
class CardTimers(Resource):
    """Every seat's card timer."""

    seats: list[CardTimer] = field(default_factory=lambda: [CardTimer() for _ in range(MAX_SEATS)])
