"""Taking a checkpoint of a run, and starting a match from one."""

from collections.abc import Iterable
from dataclasses import fields, replace

from components import Hand, Multiplier, Seat
from components.board import Board, BoardStack, Encounters, Vaults
from components.level import Level
from components.requests import Award, Awards, CardGrants, CurrencyGrants, LifeGrants, RelicGrants
from components.run import Checkpoint, Deck, Director, Inventory, Ledger, Lives, RandomStreams, RelicTimers
from components.saved_floor import PendingRewards, SavedBoard, SavedFloor
from components.teamwork import FlareCharge, Wicks
from components.units import EMBERS, Vec
from systems.checkpoints.fight_restart import restart_fight
from systems.checkpoints.saved_boards import fit_spawned_enemies, restore_board, save_board
from systems.checkpoints.saved_knights import save_knights
from systems.checkpoints.saved_offers import restore_offers, save_offers
from systems.content import Content, content_of
from systems.difficulty.formula import tuned
from systems.run_status.currencies import sorted_without_zeros
from systems.run_status.endless_rounds import deepest_wave
from systems.run_status.history import expanded_ledger
from systems.support.query import query
from systems.support.tick import Tick
from systems.triggers.relic_pool import found_relics
from systems.triggers.relics import with_pairs

RANDOM_VERSION = 3
"""The version number that `Random.setstate` expects before the generator's words."""


def can_be_saved(tick: Tick) -> bool:
    """Whether the run is endless or has floors: it began on a generated one, or has gone down stairs."""
    settings = tick.settings
    return (
        tick.mode.endless is not None
        or settings.level in content_of(tick).boards
        or settings.resume is not None
        or tick[BoardStack].floor > 1
        or tick[BoardStack].current[Level].name in content_of(tick).crossings
    )


def remember_fight_start(tick: Tick) -> None:
    """Keep a checkpoint of the run from the start of the current fight. Call this between ticks."""
    if not tick[Encounters].active:
        tick[BoardStack].before_fight = None
    elif tick[BoardStack].before_fight is None and can_be_saved(tick):
        tick[BoardStack].before_fight = _current_checkpoint(tick)


def take_checkpoint(tick: Tick) -> Checkpoint:
    """The run as Continue would find it. Call it between ticks.

    If a knight is down on the last life, it has no lives, and Continue goes straight to the defeat.
    """
    now = _with_wicks_out(_current_checkpoint(tick), tick[Wicks])
    before, fight = tick[BoardStack].before_fight, tick[Encounters].active
    return restart_fight(content_of(tick), fight.zone, before, now) if before and fight and now.lives else now


def restore_boards(content: Content, floor: SavedFloor) -> list[Board]:
    """The boards from the floor's own down to the one that the party is on, each with its vaults."""
    boards = [restore_board(content, saved) for saved in floor.boards]
    for board, saved in zip(boards, floor.boards, strict=True):
        if saved.parent is not None:
            boards[saved.parent][Vaults].by_stairs[saved.entrance] = board
    path = [floor.current]
    while (parent := floor.boards[path[-1]].parent) is not None:
        path.append(parent)
    return [boards[index] for index in reversed(path)]


def restore_checkpoint(tick: Tick, checkpoint: Checkpoint) -> None:
    """Give a new match all that the checkpoint holds, apart from its boards and knights."""
    tick[Lives].left, tick[Lives].deaths = checkpoint.lives, list(checkpoint.deaths)
    tick[Inventory].currencies = sorted_without_zeros(
        {EMBERS: checkpoint.embers, **dict(checkpoint.other_currencies)}
    )
    restore_offers(tick, checkpoint.offers)
    for seat, names in enumerate(checkpoint.relics):
        tick[Inventory].relics[seat] = with_pairs(content_of(tick).relics, names)
    tick[RelicTimers].counts = {(relic, number): count for relic, number, count in checkpoint.relic_counts}
    tick[Deck].cards = list(checkpoint.deck)
    tick[FlareCharge].damage = checkpoint.flare_damage
    director = tick[Director]
    director.scale, director.zones_cleared = checkpoint.director_scale, checkpoint.zones_cleared
    director.tuning = tuned(director.base, tick.rules.director, director.scale)
    for entry in expanded_ledger(checkpoint.ledger):
        tick[Ledger].entries.append(entry)
        tick[Ledger].totals[entry.seat] += entry.points
    seats = query(Hand, Multiplier)
    for (_, (hand, multiplier)), cards, hundredths in zip(
        seats, checkpoint.hands, checkpoint.multipliers, strict=False
    ):
        hand.cards, multiplier.hundredths = list(cards), hundredths
    if floor := checkpoint.progress:
        fit_spawned_enemies(tick)
        _restore_pending(tick, floor.pending)
        states = dict(floor.random_states)
        for stream in fields(tick[RandomStreams]):
            if stream.name in states:
                getattr(tick[RandomStreams], stream.name).setstate(
                    (RANDOM_VERSION, states[stream.name], None)
                )


def _with_wicks_out(checkpoint: Checkpoint, wicks: Wicks) -> Checkpoint:
    """Spend a life for each knight who is down, so that quitting does not relight them."""
    lives, deaths = checkpoint.lives, list(checkpoint.deaths)
    for wick in wicks.lit:
        if wick.costs_a_life and wick.state != "relit" and lives:
            latest = max(index for index, death in enumerate(deaths) if death.seat == wick.seat)
            lives, deaths[latest] = lives - 1, deaths[latest]._replace(cost_a_life=True)
    return replace(checkpoint, lives=lives, deaths=tuple(deaths))


def _current_checkpoint(tick: Tick) -> Checkpoint:
    seats = [parts for _, parts in query(Seat, Hand, Multiplier)]
    floor = _save_floor(tick)
    return Checkpoint(
        board=floor.boards[0].level.name,
        floor=tick[BoardStack].floor,
        route=tuple(tick[BoardStack].route),
        tick=tick.run_time,
        lives=tick[Lives].left,
        embers=tick[Inventory].currencies.get(EMBERS, 0),
        other_currencies=_without_embers(tick[Inventory].currencies.items()),
        offers=save_offers(tick),
        relics=found_relics(tick),
        relic_counts=tuple((*key, count) for key, count in tick[RelicTimers].counts.items()),
        hands=tuple(tuple(hand.cards) for _, hand, _ in seats),
        multipliers=tuple(multiplier.hundredths for _, _, multiplier in seats),
        deck=tuple(tick[Deck].cards),
        flare_damage=tick[FlareCharge].damage,
        director_scale=tick[Director].scale,
        zones_cleared=tick[Director].zones_cleared,
        deepest_wave=deepest_wave(tick) if tick.mode.endless else 0,
        ledger=tuple(tick[Ledger].entries),
        deaths=tuple(tick[Lives].deaths),
        progress=floor,
    )


def _save_floor(tick: Tick) -> SavedFloor:
    # Visit the floor and its vaults breadth first. Each entry is a board, its parent's index and its stairs.
    found: list[tuple[Board, int | None, Vec]] = [(tick[BoardStack].floor_board, None, (0.0, 0.0))]
    boards: list[SavedBoard] = []
    while len(boards) < len(found):
        board, parent, entrance = found[len(boards)]
        found += [(vault, len(boards), stairs) for stairs, vault in board[Vaults].by_stairs.items()]
        boards.append(save_board(tick, board, parent, entrance))
    return SavedFloor(
        boards=tuple(boards),
        current=next(index for index, (board, _, _) in enumerate(found) if board is tick[BoardStack].current),
        knights=save_knights(tick),
        pending=PendingRewards(
            lives=sum(tick[LifeGrants]),
            embers=sum(amount for name, amount in tick[CurrencyGrants] if name == EMBERS),
            other_currencies=_without_embers(tick[CurrencyGrants]),
            relics=tuple(tick[RelicGrants]),
            cards=tuple(tick[CardGrants]),
            points=tuple((award.seat, award.source, award.points) for award in tick[Awards]),
        ),
        random_states=tuple(
            (stream.name, getattr(tick[RandomStreams], stream.name).getstate()[1])
            for stream in fields(tick[RandomStreams])
        ),
    )


def _without_embers(amounts: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted((name, amount) for name, amount in amounts if amount and name != EMBERS))


def _restore_pending(tick: Tick, pending: PendingRewards) -> None:
    tick[LifeGrants] += [1] * pending.lives
    tick[CurrencyGrants] += [(EMBERS, pending.embers)] if pending.embers else []
    tick[CurrencyGrants] += pending.other_currencies
    tick[RelicGrants] += pending.relics
    tick[CardGrants] += pending.cards
    tick[Awards] += [
        Award(seat=seat, source=source, points=points) for seat, source, points in pending.points
    ]
