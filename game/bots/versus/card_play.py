"""Which card to play, and when."""

from typing import Literal, NamedTuple

from game.bots.ground_map import WARNED, WET
from game.bots.perception import Observation, SeenEnemy
from game.bots.vectors import direction_and_length
from game.bots.versus.cover import is_outgunned


class CardHints(NamedTuple):
    """What a player learns about a card by using it."""

    worth: float
    """From 0 to 1."""
    range: float = 10.0
    """Tiles from its target beyond which it is wasted."""
    shot_speed: float = 1.0
    """What it multiplies the speed of shots by, which changes how far to lead a target."""
    waits_for: Literal["crowd", "water", "stack"] | None = None
    """What it is kept for: two opponents in range, water behind the target, or another card to add to."""


CARD_HINTS = {
    "homing": CardHints(1.0, range=13.0),
    "extra_shots": CardHints(0.9),
    "burning": CardHints(0.9),
    "thunderclap": CardHints(0.7),
    "heavy": CardHints(0.7),
    "swift_shots": CardHints(0.6, range=14.0, shot_speed=1.7),
    "exploding": CardHints(0.6, waits_for="crowd"),
    "chilling": CardHints(0.5),
    "slow_motion": CardHints(0.4, range=6.5, shot_speed=0.4),
    "tailwind": CardHints(0.4, range=13.0),
    "battering": CardHints(0.3, waits_for="water"),
    "bouncing": CardHints(0.3, waits_for="stack"),
    "splitting": CardHints(0.3, waits_for="stack"),
    "piercing": CardHints(0.1, waits_for="crowd"),
}
UNKNOWN = CardHints(0.5)
"""A mod's card."""

MIN_HEALTH = 0.7
"""The fraction of its health below which a bot keeps its cards. They die with it once they are played."""
MIN_OPPOSITION = 0.5
"""The health, in whole knights, that the opponents in range must have left to be worth a card."""
MAX_HAND = 3


def card_to_play(seen: Observation, target: SeenEnemy | None, in_sight: list[SeenEnemy]) -> int | None:
    """The place in the hand of the card to play now, or None to keep them all."""
    hand = seen.seat.hand
    if not hand or target is None:
        return None
    hints = [CARD_HINTS.get(card.name, UNKNOWN) for card in hand]
    if seen.me.health >= MIN_HEALTH and not is_outgunned(seen, in_sight):
        running = {buff.name for buff in seen.seat.buffs}
        useful = [
            place
            for place, card in enumerate(hand)
            if card.name not in running and _suits(hints[place], seen, target, in_sight)
        ]
        if useful:
            return max(useful, key=lambda place: hints[place].worth)
    # A full hand draws nothing, so the worst card is better spent than kept.
    return min(range(len(hand)), key=lambda place: hints[place].worth) if len(hand) >= MAX_HAND else None


def _suits(hints: CardHints, seen: Observation, target: SeenEnemy, in_sight: list[SeenEnemy]) -> bool:
    """Whether this fight is one for a card."""
    in_range = [enemy for enemy in in_sight if enemy.distance <= hints.range]
    if target.distance > hints.range or sum(enemy.actor.health for enemy in in_range) < MIN_OPPOSITION:
        return False
    match hints.waits_for:
        case "crowd":
            return len(in_range) > 1
        case "water":
            dx, dy, _ = direction_and_length(target.x - seen.me.x, target.y - seen.me.y)
            behind = ((target.x + dx * tiles, target.y + dy * tiles) for tiles in (1, 2, 3))
            return any(seen.ground_map.ground_at(*at) in (WARNED, WET) for at in behind)
        case "stack":
            return any(buff.name in CARD_HINTS for buff in seen.seat.buffs)
        case None:
            return True


def shot_speed_factor(seen: Observation) -> float:
    """How many times as fast as usual the bot's shots fly, with the cards that it has running."""
    factor = 1.0
    for buff in seen.seat.buffs:
        factor *= CARD_HINTS.get(buff.name, UNKNOWN).shot_speed
    return factor
