"""Deals cards from the deck, and plays them from each player's hand."""

import esper

from components import Dead, Hand, Intent, PlayerControlled, Seat, Transform
from components.events import CardDrawn, CardPlayed, CardSelected, Events
from components.level import Level
from components.requests import BuffGrants, CardGrants
from components.run import Deck, RandomStreams
from systems.bodies.lookups import living_knights
from systems.items import Card, full_deck
from systems.support.query import query
from systems.support.randomness import shuffled
from systems.support.system import System
from systems.support.tick import Tick


class CardSystem(System):
    """Deal the queued cards, and select or play cards as the players ask."""

    reads = (PlayerControlled, Transform, Dead, Seat, Intent, Level)
    writes = (Hand, Deck, CardGrants)
    appends = (RandomStreams, BuffGrants, CardDrawn, CardSelected, CardPlayed)

    def process(self, tick: Tick) -> None:
        if not tick[Level].cards:
            tick[CardGrants].clear()
            return
        hands = [hand for _, (_, hand) in query(Seat, Hand)]
        for seat, name in tick[CardGrants]:
            if len(hands[seat].cards) < tick.rules.hand_size and (name or full_deck(tick)):
                hands[seat].cards.append(name or _draw(tick))
                tick[Events].append(CardDrawn(seat=seat, card=hands[seat].cards[-1]))
        tick[CardGrants].clear()
        for knight, seat, at in living_knights():
            hand, intent = hands[seat], esper.component_for_entity(knight, Intent)
            if hand.cards and intent.next_card:
                hand.selected = (hand.selected + 1) % len(hand.cards)
                tick[Events].append(CardSelected(seat=seat, card=hand.cards[hand.selected]))
            if hand.cards and intent.play_card:
                name = hand.cards.pop(hand.selected)
                hand.selected = hand.selected if hand.selected < len(hand.cards) else 0
                tick[BuffGrants].append((knight, tick.definitions[Card][name].as_buff(name, tick.now)))
                tick[Events].append(CardPlayed(at=at, body=knight, seat=seat, card=name))


def _draw(tick: Tick) -> str:
    if not tick[Deck].cards:
        tick[Deck].cards = shuffled(tick[RandomStreams].cards, full_deck(tick))
    return tick[Deck].cards.pop()
