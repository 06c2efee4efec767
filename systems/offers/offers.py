"""Runs the rounds in which each player picks one of three relics."""

from components import Seat
from components.board import Encounters
from components.command import Command, SeatCommands
from components.events import Events, OfferHighlighted, OfferOpened
from components.level import Level
from components.offers import NO_CHOICE, Offer, OfferRequests, Offers
from components.requests import RelicGrants
from components.run import Inventory
from components.units import ticks
from systems.bodies.lookups import seats_in_use
from systems.offers.choosing import follow_command
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.offer_pool import draw_offer
from systems.triggers.relics import Relic

DELAY_TICKS = ticks(1.0)
"""From the request to the offers, so that the end of the fight is seen."""
LINGER_TICKS = ticks(0.5)
"""How long a relic that was taken stays on show."""
GRACE_TICKS = ticks(1.0)
"""The knights are still safe for this long after a round."""
MAX_PICKS_IN_A_ROUND = 3
"""A seat that has missed rounds makes up for them, but only this quickly, since the others must wait."""


class OfferSystem(System):
    """Offer relics to each seat when a round is asked for, and hold the knights until all have picked."""

    reads = (Seat, Inventory, Level, Encounters)
    writes = (Offers, OfferRequests, SeatCommands)
    appends = (RelicGrants, OfferOpened, OfferHighlighted)

    def process(self, tick: Tick) -> None:
        offers = tick[Offers]
        if tick[OfferRequests]:
            _add_rounds(tick, offers)
        if offers.asked_at is None or not (offers.open or _can_begin(tick, offers.asked_at)):
            return
        is_bot = {seat.index: bool(seat.occupant and seat.occupant.bot) for seat in seats_in_use()}
        offers.open = [offer for offer in offers.open if offer.seat in is_bot]
        for seat in is_bot:
            _open_next(tick, offers, seat)
        done = [seat for seat in is_bot if offers.taken[seat] >= offers.allowed[seat]]
        for offer in offers.open:
            if offer.taken_at is None:
                _count_down(tick, offer, is_bot[offer.seat], [is_bot[seat] for seat in done])
                _choose(tick, offers, offer)
        if offers.open:
            offers.safe_until = tick.now + GRACE_TICKS
            tick[SeatCommands][:] = [Command(join=each.join, leave=each.leave) for each in tick[SeatCommands]]
        if len(done) == len(is_bot) and all(_is_finished(tick, offer) for offer in offers.open):
            offers.open, offers.allowed, offers.asked_at = [], list(offers.taken), None


def _add_rounds(tick: Tick, offers: Offers) -> None:
    for kind in tick[OfferRequests]:
        offers.rounds.append(kind)
        offers.allowed = [min(len(offers.rounds), each + MAX_PICKS_IN_A_ROUND) for each in offers.allowed]
    tick[OfferRequests].clear()
    if offers.asked_at is None:
        offers.asked_at = tick.now


def _can_begin(tick: Tick, asked_at: int) -> bool:
    """Whether the delay is over. If the party has begun a new fight meanwhile, that must end first."""
    fight = tick[Encounters].active
    return tick.now >= asked_at + DELAY_TICKS and not (fight and fight.started_at >= asked_at)


def _is_finished(tick: Tick, offer: Offer) -> bool:
    return offer.taken_at is not None and tick.now >= offer.taken_at + LINGER_TICKS


def _open_next(tick: Tick, offers: Offers, seat: int) -> None:
    if any(offer.seat == seat and not _is_finished(tick, offer) for offer in offers.open):
        return
    while (number := offers.taken[seat]) < offers.allowed[seat]:
        if relics := draw_offer(tick, seat, number, offers.rounds[number]):
            middle = (len(relics) - 1) // 2
            new = Offer(seat=seat, relics=relics, highlighted=middle, opened_at=tick.now, pressed_at=tick.now)
            others = (offer for offer in offers.open if offer.seat != seat)
            offers.open = sorted([*others, new], key=lambda offer: offer.seat)
            tick[Events].append(OfferOpened(seat=seat))
            return
        offers.taken[seat] += 1


def _count_down(tick: Tick, offer: Offer, is_bot: bool, waiting_are_bots: list[bool]) -> None:
    """Run an offer's timer. A person has none until someone else has picked and is waiting.

    `waiting_are_bots` says, for each seat that is waiting, whether a bot has it.
    """
    if offer.ticks_left is not None:
        offer.ticks_left -= 1
    if is_bot or waiting_are_bots:
        rules = tick.rules.offers
        limit = ticks(rules.wait if is_bot or not all(waiting_are_bots) else rules.bots_wait)
        offer.ticks_left = limit if offer.ticks_left is None else min(offer.ticks_left, limit)


def _choose(tick: Tick, offers: Offers, offer: Offer) -> None:
    before = offer.highlighted
    takes = follow_command(offer, tick[SeatCommands][offer.seat], tick.now)
    if not takes and offer.ticks_left is not None and offer.ticks_left <= 0:
        takes, offer.highlighted = True, _default_choice(tick, offer)
    if takes:
        offer.taken_at, offer.ticks_left = tick.now, None
        offers.taken[offer.seat] += 1
        tick[RelicGrants].append((offer.seat, offer.relics[offer.highlighted]))
    elif offer.highlighted not in (before, NO_CHOICE):
        tick[Events].append(OfferHighlighted(seat=offer.seat))


def _default_choice(tick: Tick, offer: Offer) -> int:
    """The choice made for a player whose time ran out: never a curse or a gun if there is a plain relic."""
    relics = tick.definitions[Relic]
    return max(
        range(len(offer.relics)),
        key=lambda index: (relics[offer.relics[index]].kind == "relic", index == offer.highlighted),
    )
