"""Choosing between relics by what their cards say, in an offer or in a shop."""

from collections.abc import Sequence
from random import Random

from components.command import Command
from components.hud import ChoiceView, ItemView
from components.offers import CHOICE_AIMS
from components.scene import Scene
from components.units import ticks

READING_TICKS = ticks(1.0)
PRESS_INTERVAL = ticks(0.2)
RARITY_WORTH = {"common": 2.0, "uncommon": 2.1, "rare": 2.2}
PAIR_WORTH = 4.0
TAG_WORTH = 0.4
"""Counted once. If each shared tag counted, every build would drift to the commonest tag."""
CURSE_COST, SECOND_GUN_COST = 0.4, 3.0
MAX_RANDOM_WORTH = 2.0
"""Players differ in taste, so up to this much is added at random to the worth of each relic on offer."""


def worth(choice: ChoiceView, held: Sequence[ItemView]) -> float:
    """How much a bot wants a relic. A plain common one is worth 2, and one that it holds, nothing."""
    item = choice.item
    if any(each.name == item.name for each in held):
        return 0.0
    value = RARITY_WORTH[item.rarity]
    if any(tag in each.tags for each in held for tag in item.tags):
        value += TAG_WORTH
    if any(each.name in item.partners for each in held):
        value += PAIR_WORTH
    if item.kind == "gun" and any(each.kind == "gun" for each in held):
        value -= SECOND_GUN_COST
    return value - CURSE_COST * (item.kind == "curse")


class RelicChooser:
    """Plays one seat through a round of picks: it reads the cards, points at the best, and takes it."""

    def __init__(self, seat: int, rng: Random) -> None:
        self._seat = seat
        self._rng = rng
        self._decided_for: int | None = None
        self._wanted = 0

    def command(self, scene: Scene) -> Command:
        offer = next((each for each in scene.hud.offers if each.seat == self._seat), None)
        if offer is None or offer.taken or scene.tick < offer.opened_at + READING_TICKS:
            return Command()
        if self._decided_for != offer.opened_at:
            held = next(seat.relics for seat in scene.seats if seat.seat == self._seat)
            values = [worth(choice, held) + MAX_RANDOM_WORTH * self._rng.random() for choice in offer.choices]
            self._decided_for, self._wanted = offer.opened_at, values.index(max(values))
        takes = offer.highlighted == self._wanted and scene.tick % PRESS_INTERVAL == 0
        return Command(aim=CHOICE_AIMS[self._wanted], use=takes)
