"""Taking a checkpoint of a run, and starting a match from one."""

from dataclasses import fields

from components import Hand, Multiplier, Seat
from components.board import Board
from components.requests import Award
from components.run import Checkpoint
from components.saved_floor import Owed, SavedBoard, SavedFloor
from components.units import Vec
from systems.support.content import Content
from systems.support.difficulty import tuned
from systems.support.fight_restart import restart_fight
from systems.support.query import query
from systems.support.saved_boards import fit_spawned_enemies, restore_board, save_board
from systems.support.saved_knights import save_knights
from systems.support.tick import Tick


def can_be_saved(tick: Tick) -> bool:
    """Whether the run has floors: it began on a generated one, or has gone down stairs."""
    settings = tick.settings
    return settings.level in tick.content.boards or settings.resume is not None or tick.journey.floor > 1


def remember_fight_start(tick: Tick) -> None:
    """Call it between ticks. It keeps the run as it stood when the fight in progress began."""
    if not tick.board.encounters.active:
        tick.journey.before_fight = None
    elif tick.journey.before_fight is None and can_be_saved(tick):
        tick.journey.before_fight = _as_it_stands(tick)


def take_checkpoint(tick: Tick) -> Checkpoint:
    """The run as Continue would find it. Call it between ticks."""
    now, before, fight = _as_it_stands(tick), tick.journey.before_fight, tick.board.encounters.active
    return restart_fight(tick.content, fight.zone, before, now) if before and fight else now


def restore_boards(content: Content, floor: SavedFloor) -> list[Board]:
    """The boards from the floor's own down to the one that the party is on, each with its vaults."""
    boards = [restore_board(content, saved) for saved in floor.boards]
    for board, saved in zip(boards, floor.boards, strict=True):
        if saved.parent is not None:
            boards[saved.parent].vaults[saved.entrance] = board
    path = [floor.current]
    while (parent := floor.boards[path[-1]].parent) is not None:
        path.append(parent)
    return [boards[index] for index in reversed(path)]


def restore_checkpoint(tick: Tick, checkpoint: Checkpoint) -> None:
    """Give a new match all that the checkpoint holds, apart from its boards and knights."""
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
    if floor := checkpoint.progress:
        fit_spawned_enemies(tick)
        _restore_owed(tick, floor.owed)
        states = dict(floor.random_states)
        for stream in fields(tick.dice):
            if stream.name in states:
                getattr(tick.dice, stream.name).setstate((3, states[stream.name], None))


def _as_it_stands(tick: Tick) -> Checkpoint:
    seats = [parts for _, parts in query(Seat, Hand, Multiplier)]
    floor = _save_floor(tick)
    return Checkpoint(
        board=floor.boards[0].level.name,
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
        progress=floor,
    )


def _save_floor(tick: Tick) -> SavedFloor:
    top = tick.journey.above[0] if tick.journey.above else tick.board
    found: list[tuple[Board, int | None, Vec]] = [(top, None, (0.0, 0.0))]
    boards: list[SavedBoard] = []
    while len(boards) < len(found):
        board, parent, entrance = found[len(boards)]
        found += [(vault, len(boards), stairs) for stairs, vault in board.vaults.items()]
        boards.append(save_board(tick, board, parent, entrance))
    gifts = tick.gifts
    return SavedFloor(
        boards=tuple(boards),
        current=next(index for index, (board, _, _) in enumerate(found) if board is tick.board),
        knights=save_knights(tick),
        owed=Owed(
            lives=sum(gifts.lives),
            embers=sum(gifts.embers),
            relics=tuple(gifts.relics),
            cards=tuple(gifts.cards),
            points=tuple((award.seat, award.source, award.points) for award in gifts.awards),
        ),
        random_states=tuple(
            (stream.name, getattr(tick.dice, stream.name).getstate()[1]) for stream in fields(tick.dice)
        ),
    )


def _restore_owed(tick: Tick, owed: Owed) -> None:
    gifts = tick.gifts
    gifts.lives += [1] * owed.lives
    gifts.embers += [owed.embers] if owed.embers else []
    gifts.relics += owed.relics
    gifts.cards += owed.cards
    gifts.awards += [Award(seat=seat, source=source, points=points) for seat, source, points in owed.points]
