"""Turning the rounds of picks into plain values, and back."""

from components.offers import OfferRequests, Offers, SavedOffers
from systems.support.tick import Tick


def save_offers(tick: Tick) -> SavedOffers:
    """The rounds so far, and any that are asked for or unfinished."""
    offers, seats = tick[Offers], tick.mode.seats if tick[Offers].rounds else 0
    taken, allowed = tuple(offers.taken[:seats]), tuple(offers.allowed[:seats])
    return SavedOffers(tuple(offers.rounds), taken, allowed, tuple(tick[OfferRequests]))


def restore_offers(tick: Tick, saved: SavedOffers) -> None:
    """A round that was unfinished begins again for those who had not picked."""
    offers = tick[Offers]
    offers.rounds = list(saved.rounds)
    offers.taken[: len(saved.taken)], offers.allowed[: len(saved.allowed)] = saved.taken, saved.allowed
    offers.asked_at = 0 if offers.allowed != offers.taken else None
    tick[OfferRequests] += saved.requested
