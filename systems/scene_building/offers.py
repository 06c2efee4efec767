"""Describes the relics on offer and on sale, and the currencies that pay for them."""

from math import ceil

from components.hud import ChoiceView, CurrencyView, ItemView, OfferView
from components.level import Level
from components.offers import NO_CHOICE, Offer, Offers
from components.run import Inventory
from components.units import NO_SEAT, TICK_RATE
from systems.run_status.currencies import Currency
from systems.scene_building.relics import relic_view
from systems.support.tick import Tick
from systems.triggers.relic_pool import replaced_by
from systems.triggers.relics import Relic


def choice_view(tick: Tick, name: str, seat: int) -> ChoiceView:
    """A relic, with the pair that it would complete for a seat."""
    held = (
        set() if seat == NO_SEAT else {*tick[Inventory].relics[seat], name} - {replaced_by(tick, seat, name)}
    )
    pairs = (
        pair
        for pair, relic in tick.definitions[Relic].items()
        if name in relic.pair_of and all(half in held for half in relic.pair_of)
    )
    pair = min(pairs, default="") if held else ""
    return ChoiceView(relic_view(tick, name), relic_view(tick, pair) if pair else None)


def offer_views(tick: Tick) -> tuple[OfferView, ...]:
    """Each seat's offer in the round in progress."""
    offers = tick[Offers]
    return tuple(
        OfferView(
            offer.seat,
            tuple(choice_view(tick, name, offer.seat) for name in offer.relics),
            offer.highlighted,
            offer.opened_at,
            taken=offer.taken_at is not None,
            seconds_left=ceil((offer.ticks_left or 0) / TICK_RATE),
            more=offers.allowed[offer.seat] - offers.taken[offer.seat] - (offer.taken_at is None),
            replaces=_replaced_view(tick, offer),
        )
        for offer in offers.open
    )


def _replaced_view(tick: Tick, offer: Offer) -> ItemView | None:
    name = offer.highlighted != NO_CHOICE and replaced_by(tick, offer.seat, offer.relics[offer.highlighted])
    return relic_view(tick, name) if name else None


def currency_views(tick: Tick) -> tuple[CurrencyView, ...]:
    """How much the party has of every currency."""
    held, views = tick[Inventory].currencies, []
    is_floor = tick[Level].orb  # Every generated floor has the orb.
    for name, each in tick.definitions[Currency].items():
        amount = held.get(name, 0)
        shown = amount > 0 or (each.always_shown and is_floor)
        views.append(CurrencyView(name, each.icon, each.title, amount, shown))
    return tuple(views)
