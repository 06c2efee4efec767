"""Draws the relics that a player is offered, or that a shop stocks."""

from random import Random

from components.offers import OFFER_SIZE, OfferKind
from components.run import Inventory
from systems.support.tick import Tick
from systems.triggers.relic_pool import draw_relics, relic_pool
from systems.triggers.relics import Relic, partners

PAIR_WEIGHT = 3
"""A relic that would complete a pair is this many times as likely, or few runs would see one."""
RARE_ROUND_WEIGHTS = {"common": 0, "uncommon": 1, "rare": 2}
"""Multipliers on the usual weights, in a round of rarer relics."""


def offer_pool(tick: Tick, seat: int) -> dict[str, int]:
    """The relics that a seat could take, each with its weight."""
    relics, held = tick.definitions[Relic], set(tick[Inventory].relics[seat])
    return {
        name: weight * (1 if held.isdisjoint(partners(relics, name)) else PAIR_WEIGHT)
        for name, weight in relic_pool(tick, seat).items()
    }


def draw_offer(tick: Tick, seat: int, number: int, kind: OfferKind) -> tuple[str, ...]:
    """The choices in a seat's nth offer. They depend only on the seed and on the relics that it holds.

    One is always a plain relic while any is left, so that nobody has to take a curse or give up a gun.
    """
    relics, pool = tick.definitions[Relic], offer_pool(tick, seat)
    stream, drawn = Random(f"{tick.settings.seed}/offer/{seat}/{number}"), list[str]()
    for slot in range(OFFER_SIZE):
        left = {name: weight for name, weight in pool.items() if name not in drawn}
        if slot == OFFER_SIZE - 1 and all(relics[name].kind != "relic" for name in drawn):
            left = {name: weight for name, weight in left.items() if relics[name].kind == "relic"} or left
        scaled = {name: weight * _scale(relics[name], kind) for name, weight in left.items()}
        wanted = {name: weight for name, weight in scaled.items() if weight}
        drawn += draw_relics(stream, wanted or left, 1)
    return tuple(drawn)


def _scale(relic: Relic, kind: OfferKind) -> int:
    if kind == "rare":
        return RARE_ROUND_WEIGHTS[relic.rarity]
    return 0 if kind == "gun" and not relic.gun else 1
