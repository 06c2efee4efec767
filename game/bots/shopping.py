"""What a bot that leads the party buys and opens."""

from components.hud import Hud, SeatView
from components.scene import Actor
from game.bots.choosing import worth

FEW_LIVES = 3
"""With no more than this, a bot wants a life before anything else."""
MIN_RELIC_WORTH = 2.0
SPARE_EMBERS = 100
"""A bot buys a card, or rings for new stock, only if this much would be left."""


def best_purchase(things: list[Actor], seat: SeatView, hud: Hud) -> Actor | None:
    """The thing to use next, of those on screen that the party can pay for."""
    funds = {currency.name: currency.amount for currency in hud.currencies}

    def appeal(thing: Actor) -> float:
        left = funds.get(thing.currency, 0) - thing.cost
        if left < 0:
            return 0
        if thing.stock:
            value = worth(thing.stock, seat.relics)
            return value if value >= MIN_RELIC_WORTH else 0
        match thing.label:
            case "buy_life":
                return 20 if hud.lives <= FEW_LIVES else 1.5
            case "restock":
                return 1 if left >= SPARE_EMBERS and any(each.stock for each in things) else 0
            case "buy_card":
                return 0.5 if left >= SPARE_EMBERS and not seat.hand else 0
        return 10

    best = max(things, key=appeal, default=None)
    return best if best and appeal(best) else None
