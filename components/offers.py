"""The rounds in which each player picks one of three relics."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.resource import Resource
from components.units import LONG_AGO, MAX_SEATS

OfferKind = Literal["relic", "rare", "gun"]
"""What a round offers: any relics, the rarer ones, or guns."""

OFFER_SIZE = 3
NO_CHOICE = -1

CHOICE_AIMS = ((-1, 0), (0, -1), (1, 0))
"""The `Command.aim` that points at each choice. Aiming down points at none."""
AIM_AT_NOTHING = (0, 1)


class OfferRequests(list[OfferKind], Resource):
    """Asks for a round in which every seat picks. Rounds that are asked for together follow one another."""


@dataclass(slots=True, kw_only=True)
class Offer:
    """The relics that one seat is choosing between."""

    seat: int
    relics: tuple[str, ...]
    opened_at: int
    taken_at: int | None = None
    """When the highlighted relic was taken. The offer stays on show until the round ends."""
    highlighted: int = NO_CHOICE
    stick: tuple[int, int] = (0, 0)
    """The way in which the movement stick was last pushed, so that holding it is one step."""
    pointed_at: int = NO_CHOICE
    """The choice that the aim last pointed at."""
    pressed_at: int = LONG_AGO
    """When a button that takes a relic was last down."""
    is_armed: bool = False
    """Whether those buttons have been released for long enough that the next press is deliberate."""
    ticks_left: int | None = None
    """Ticks until the game picks for the player, or None while nobody is waiting for them."""


@dataclass(slots=True, kw_only=True)
class Offers(Resource):
    """The rounds of picks that the party has earned, and the one in progress."""

    rounds: list[OfferKind] = field(default_factory=list)
    taken: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)
    """How many of those rounds each seat has picked in. One that joined late is behind the others."""
    allowed: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)
    """What each seat's `taken` will have reached by the end of the round in progress."""
    asked_at: int | None = None
    """The tick on which the round in progress was asked for, or None between rounds."""
    open: list[Offer] = field(default_factory=list)
    """While there are any, the knights stand still."""
    safe_until: int = LONG_AGO
    """The knights cannot be hurt before this tick."""

    @property
    def in_progress(self) -> bool:
        """Whether a round has been asked for, and someone has yet to pick."""
        return self.asked_at is not None


class SavedOffers(NamedTuple):
    """What a saved run keeps of `Offers`. The same relics are drawn again from the seed."""

    rounds: tuple[OfferKind, ...] = ()
    taken: tuple[int, ...] = ()
    allowed: tuple[int, ...] = ()
    requested: tuple[OfferKind, ...] = ()
