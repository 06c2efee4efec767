"""Hands and the deck."""

import esper

from components import Dead, Hand, Intent, Pilot, Seat, Transform
from components.events import CardDrawn, CardPlayed, CardSelected
from components.requests import BuffGifts, CardGifts
from components.run import Deck, Dice, Outcome
from systems.support.bodies import living_knights
from systems.support.dice import shuffled
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class CardSystem(System):
    """Deal the cards that are owed, and turn and play those in hand."""

    reads = (Intent, Pilot, Dead, Seat, Transform, Outcome)
    writes = (Hand, Deck, CardGifts)
    appends = (Dice, BuffGifts, CardDrawn, CardSelected, CardPlayed)

    def process(self, tick: Tick) -> None:
        if tick.outcome.result or not tick.board.level.cards:
            tick.gifts.cards.clear()
            return
        hands = [hand for _, (_, hand) in query(Seat, Hand)]
        for seat, name in tick.gifts.cards:
            if len(hands[seat].cards) < tick.rules.hand_size and tick.content.cards:
                hands[seat].cards.append(name or _draw(tick))
                tick.events.append(CardDrawn(seat=seat, card=hands[seat].cards[-1]))
        tick.gifts.cards.clear()
        for knight, seat, at in living_knights():
            hand, intent = hands[seat], esper.component_for_entity(knight, Intent)
            if hand.cards and intent.next_card:
                hand.selected = (hand.selected + 1) % len(hand.cards)
                tick.events.append(CardSelected(seat=seat, card=hand.cards[hand.selected]))
            if hand.cards and intent.play_card:
                name = hand.cards.pop(hand.selected)
                hand.selected = hand.selected if hand.selected < len(hand.cards) else 0
                tick.gifts.buffs.append((knight, tick.content.cards[name].as_buff(name, tick.now)))
                tick.events.append(CardPlayed(at=at, body=knight, seat=seat, card=name))


def _draw(tick: Tick) -> str:
    if not tick.deck.cards:
        tick.deck.cards = shuffled(tick.dice.cards, sorted(tick.content.cards))
    return tick.deck.cards.pop()
