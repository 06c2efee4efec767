"""Which card to play, and when."""

from typing import NamedTuple

from game.bots.perception import Observation, SeenEnemy


class CardLore(NamedTuple):
    """What a player learns about a card by using it."""

    worth: float
    """From 0 to 1."""
    range: float = 10.0
    """Tiles from its target beyond which it is wasted."""
    shot_speed: float = 1.0
    """What it multiplies the speed of shots by, which changes how far to lead a target."""


LORE = {
    "homing": CardLore(1.0, range=13.0),
    "extra_shots": CardLore(0.9),
    "burning": CardLore(0.9),
    "thunderclap": CardLore(0.7),
    "heavy": CardLore(0.7),
    "swift_shots": CardLore(0.6, range=14.0, shot_speed=1.7),
    "exploding": CardLore(0.6),
    "chilling": CardLore(0.5),
    "slow_motion": CardLore(0.4, range=6.5, shot_speed=0.4),
    "tailwind": CardLore(0.4, range=13.0),
    "battering": CardLore(0.3),
    "bouncing": CardLore(0.3),
    "splitting": CardLore(0.3),
    "piercing": CardLore(0.1),
}
UNKNOWN = CardLore(0.5)
"""A mod's card."""

MIN_HEALTH = 0.4
"""The fraction of its health below which a bot keeps its cards. They die with it once they are played."""
MAX_HAND = 3


def card_to_play(seen: Observation, target: SeenEnemy | None) -> int | None:
    """The place in the hand of the card to play now, or None to keep them all."""
    hand = seen.seat.hand
    if not hand or target is None:
        return None
    worth = [LORE.get(card.name, UNKNOWN).worth for card in hand]
    running = {buff.name for buff in seen.seat.buffs}
    useful = [
        place
        for place, card in enumerate(hand)
        if card.name not in running and target.distance <= LORE.get(card.name, UNKNOWN).range
    ]
    if useful and seen.me.health >= MIN_HEALTH:
        return max(useful, key=worth.__getitem__)
    # A full hand draws nothing, so the worst card is better spent than kept.
    return min(range(len(hand)), key=worth.__getitem__) if len(hand) >= MAX_HAND else None


def shot_speed_factor(seen: Observation) -> float:
    """How many times as fast as usual the bot's shots fly, with the cards that it has running."""
    factor = 1.0
    for buff in seen.seat.buffs:
        factor *= LORE.get(buff.name, UNKNOWN).shot_speed
    return factor
