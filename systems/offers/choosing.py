"""Reads a player's choice from the sticks and buttons that otherwise drive the knight."""

from components.command import MOVE_STEPS, Command
from components.offers import CHOICE_AIMS, NO_CHOICE, Offer
from components.units import ticks

LOCK_TICKS = ticks(0.5)
"""A new offer ignores input for this long, since its player may still be dodging."""
QUIET_TICKS = ticks(0.25)
"""The buttons must be up this long before a press counts, so that tapping to fire picks nothing."""


def follow_command(offer: Offer, command: Command, now: int) -> bool:
    """Move the highlight as the Command asks, and return whether it takes the highlighted relic."""
    stick = _direction(*command.move) if max(map(abs, command.move)) > MOVE_STEPS / 2 else (0, 0)
    pushed, offer.stick = stick != offer.stick, stick
    is_pressed = command.fire or command.use or command.dash
    is_new_press = is_pressed and offer.pressed_at < now - 1
    if is_pressed:
        offer.pressed_at = now
    if now < offer.opened_at + LOCK_TICKS:
        return False
    offer.is_armed |= now - offer.pressed_at >= QUIET_TICKS
    if pushed and stick != (0, 0):
        _step(offer, stick[0])
    if command.aim != (0, 0) and not command.auto_aim:
        _point(offer, _direction(*command.aim))
    return offer.is_armed and is_new_press and offer.highlighted != NO_CHOICE


def _direction(x: int, y: int) -> tuple[int, int]:
    """The nearest of left, right, up and down."""
    return ((x > 0) - (x < 0), 0) if abs(x) >= abs(y) else (0, (y > 0) - (y < 0))


def _step(offer: Offer, across: int) -> None:
    last = len(offer.relics) - 1
    start = last // 2 if offer.highlighted == NO_CHOICE else offer.highlighted
    offer.highlighted = max(0, min(last, start + across))


def _point(offer: Offer, direction: tuple[int, int]) -> None:
    """Only a change of aim counts, so that a mouse at rest does not undo the stick's steps."""
    aims = CHOICE_AIMS[: len(offer.relics)]
    pointed_at = aims.index(direction) if direction in aims else NO_CHOICE
    if pointed_at != offer.pointed_at:
        offer.highlighted = offer.pointed_at = pointed_at
