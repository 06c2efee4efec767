"""What a run carries from one floor to the next, taken out of a tick and put back."""

from components import Hand, Multiplier, Seat
from components.run import Checkpoint
from systems.support.difficulty import tuned
from systems.support.query import query
from systems.support.tick import Tick


def take_checkpoint(tick: Tick, board: str) -> Checkpoint:
    """What the run carries now, at the start of a floor."""
    seats = [parts for _, parts in query(Seat, Hand, Multiplier)]
    return Checkpoint(
        board=board,
        floor=tick.journey.floor,
        tick=tick.run_time,
        lives=tick.lives.left,
        embers=tick.hoard.embers,
        relics=tuple(tick.hoard.relics),
        hands=tuple(tuple(hand.cards) for _, hand, _ in seats),
        multipliers=tuple(multiplier.hundredths for _, _, multiplier in seats),
        deck=tuple(tick.deck.cards),
        director_scale=tick.director.scale,
        zones_cleared=tick.director.zones_cleared,
        ledger=tuple(tick.ledger.entries),
        deaths=tuple(tick.lives.deaths),
    )


def restore_checkpoint(tick: Tick, checkpoint: Checkpoint) -> None:
    """Give a new run what the checkpoint carried."""
    tick.lives.left, tick.lives.deaths = checkpoint.lives, list(checkpoint.deaths)
    tick.hoard.embers, tick.hoard.relics = checkpoint.embers, list(checkpoint.relics)
    tick.deck.cards = list(checkpoint.deck)
    director = tick.director
    director.scale, director.zones_cleared = checkpoint.director_scale, checkpoint.zones_cleared
    director.tuning = tuned(director.base, tick.rules.director, director.scale)
    for entry in checkpoint.ledger:
        tick.ledger.entries.append(entry)
        tick.ledger.totals[entry.seat] += entry.points
    seats = query(Hand, Multiplier)
    for (_, (hand, multiplier)), cards, hundredths in zip(
        seats, checkpoint.hands, checkpoint.multipliers, strict=False
    ):
        hand.cards, multiplier.hundredths = list(cards), hundredths
