"""The stored form of the rounds of picks."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.offers import SavedOffers
from components.units import MAX_SEATS
from game.formats.base import Stored
from game.formats.stored_values import Amount

Rounds = tuple[Literal["relic", "rare", "gun"], ...]
BySeat = Annotated[tuple[Amount, ...], Field(max_length=MAX_SEATS)]


class StoredOffers(Stored):
    """The rounds that the party has earned, and how many of them each seat has had."""

    rounds: Rounds = ()
    taken: BySeat = ()
    allowed: BySeat = ()
    requested: Rounds = ()

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if max((*self.taken, *self.allowed), default=0) > len(self.rounds):
            raise ValueError("a seat has more picks than there have been rounds")
        return self

    @classmethod
    def of(cls, saved: SavedOffers) -> Self:
        return cls(rounds=saved.rounds, taken=saved.taken, allowed=saved.allowed, requested=saved.requested)

    def offers(self) -> SavedOffers:
        return SavedOffers(self.rounds, self.taken, self.allowed, self.requested)
