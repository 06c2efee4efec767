"""Seats draw cards on a timer."""

from random import Random

from components import Hand, Seat
from components.events import CardPlayed, Events
from components.requests import CardGrants
from components.units import ticks
from components.versus import CardTimers
from systems.items import full_deck
from systems.run_status.versus_limits import countdown_left, versus_rules
from systems.support.query import query
from systems.support.randomness import shuffled
from systems.support.system import System
from systems.support.tick import Tick


class CardTimerSystem(System):
    """Deal each seat its first card at once, and another after each wait with room in its hand."""

    reads = (Seat, Hand, CardPlayed)
    writes = (CardTimers,)
    appends = (CardGrants,)

    def process(self, tick: Tick) -> None:
        timers, interval = tick[CardTimers].seats, ticks(versus_rules(tick).card_interval)
        for played in tick[Events].of(CardPlayed):
            timers[played.seat].played += 1
        has_begun = not countdown_left(tick, tick.now - 1)
        for _, (seat, hand) in query(Seat, Hand):
            if not seat.occupant or len(hand.cards) >= tick.rules.hand_size:
                continue
            timer = timers[seat.index]
            timer.waited += has_begun
            if (timer.waited >= interval or not timer.drawn) and (card := _card(tick, seat, timer.drawn)):
                tick[CardGrants].append((seat.index, card))
                timer.waited, timer.drawn = 0, timer.drawn + 1


def _card(tick: Tick, seat: Seat, number: int) -> str:
    """A seat's nth card. Opposite seats have decks in the same order, so that neither team is luckier."""
    deck = full_deck(tick)
    if not deck:
        return ""
    shuffle, place = divmod(number, len(deck))
    stream = Random(f"{tick.settings.seed}/versus cards/{seat.index // tick.mode.teams}/{shuffle}")
    return shuffled(stream, deck)[place]
