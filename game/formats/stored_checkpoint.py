"""The stored form of a checkpoint, which saved runs and replays share."""

from typing import Annotated, Self

from pydantic import Field

from components.run import MULTIPLIER_ONE, Checkpoint, Death
from components.units import SEAT_COUNT
from game.formats.base import Stored
from game.formats.stored_floor import StoredFloor
from game.formats.stored_ledger import StoredLedger, read_ledger, store_ledger
from game.formats.stored_offers import StoredOffers
from game.formats.stored_values import Amount, SeatNumber


class StoredDeath(Stored):
    """One death of a knight."""

    tick: int
    seat: SeatNumber
    zone: str = ""
    cause: str = ""
    cost_a_life: bool = True
    repeats: Annotated[int, Field(ge=0, le=100_000)] = 0
    """How many earlier deaths of the same kind it stands for."""


class StoredCheckpoint(Stored):
    """A run part-way through."""

    board: str
    floor: Annotated[int, Field(ge=1, le=10**9)]
    route: Annotated[tuple[str, ...], Field(max_length=1000)] = ()
    """The floors so far. Version 1 has none, because its floors came in one order."""
    lives: Amount
    tick: Amount = 0
    embers: Amount = 0
    currencies: dict[str, Amount] = Field(default_factory=dict)
    """Those other than embers."""
    offers: StoredOffers = StoredOffers()
    relics: tuple[str, ...] = ()
    """Version 1's relics, which every seat has."""
    seat_relics: Annotated[tuple[tuple[str, ...], ...], Field(max_length=SEAT_COUNT)] = ()
    relic_counts: tuple[tuple[str, Amount, Amount], ...] = ()
    flare_damage: Annotated[float, Field(ge=0)] = 0.0
    hands: Annotated[tuple[tuple[str, ...], ...], Field(max_length=SEAT_COUNT)] = ()
    multipliers: Annotated[tuple[Amount, ...], Field(max_length=SEAT_COUNT)] = ()
    deck: tuple[str, ...] = ()
    director_scale: Annotated[float, Field(gt=0)] = 1.0
    zones_cleared: Amount = 0
    deepest_wave: Amount = 0
    ledger: StoredLedger = ()
    deaths: tuple[StoredDeath, ...] = ()
    progress: StoredFloor | None = None
    """Version 1 has none: it was saved at the start of a floor, which is built again from the seed."""

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> Self:
        return cls(
            board=checkpoint.board,
            floor=checkpoint.floor,
            route=checkpoint.route,
            lives=checkpoint.lives,
            tick=checkpoint.tick,
            embers=checkpoint.embers,
            currencies=dict(checkpoint.other_currencies),
            offers=StoredOffers.of(checkpoint.offers),
            seat_relics=checkpoint.relics,
            relic_counts=checkpoint.relic_counts,
            flare_damage=checkpoint.flare_damage,
            hands=checkpoint.hands,
            multipliers=checkpoint.multipliers,
            deck=checkpoint.deck,
            director_scale=checkpoint.director_scale,
            zones_cleared=checkpoint.zones_cleared,
            deepest_wave=checkpoint.deepest_wave,
            ledger=store_ledger(checkpoint.ledger),
            deaths=tuple(StoredDeath(**d._asdict()) for d in checkpoint.deaths),
            progress=StoredFloor.of(checkpoint.progress) if checkpoint.progress else None,
        )

    def checkpoint(self) -> Checkpoint:
        own_relics = self.seat_relics + ((),) * (SEAT_COUNT - len(self.seat_relics))
        return Checkpoint(
            board=self.board,
            floor=self.floor,
            route=self.route,
            tick=self.tick,
            lives=self.lives,
            embers=self.embers,
            other_currencies=tuple(self.currencies.items()),
            offers=self.offers.offers(),
            relics=tuple(tuple(dict.fromkeys(self.relics + own)) for own in own_relics),
            relic_counts=self.relic_counts,
            flare_damage=self.flare_damage,
            hands=self.hands + ((),) * (SEAT_COUNT - len(self.hands)),
            multipliers=self.multipliers + (MULTIPLIER_ONE,) * (SEAT_COUNT - len(self.multipliers)),
            deck=self.deck,
            director_scale=self.director_scale,
            zones_cleared=self.zones_cleared,
            deepest_wave=self.deepest_wave,
            ledger=read_ledger(self.ledger),
            deaths=tuple(
                Death(d.tick, d.seat, d.zone, d.cause, d.cost_a_life, d.repeats) for d in self.deaths
            ),
            progress=self.progress.floor() if self.progress else None,
        )
