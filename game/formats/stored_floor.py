"""The stored form of a floor part-way through: its maps, the knights, and the random streams."""

import struct
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.saved_floor import PendingRewards, SavedBuff, SavedFloor, SavedKnight
from components.units import NO_SEAT, SEAT_COUNT
from game.formats.base import Stored
from game.formats.stored_map import StoredMap
from game.formats.stored_values import Amount, Point, SeatNumber, Ticks

_TWISTER_WORDS = struct.Struct(">624I")


class StoredEffect(Stored):
    """A card's or a pickup's effect that is still running."""

    source: Literal["pickup", "card"]
    name: str
    ticks_left: Ticks
    ticks_used: Ticks = 0


class StoredKnight(Stored):
    """A living knight."""

    seat: SeatNumber
    at: Point
    arrived: bool = True
    shield: Annotated[int, Field(ge=0, le=1000)] = 0
    effects: tuple[StoredEffect, ...] = ()

    @classmethod
    def of(cls, knight: SavedKnight) -> Self:
        effects = tuple(
            StoredEffect(source=b.source, name=b.name, ticks_left=b.ticks_left, ticks_used=b.ticks_used)
            for b in knight.buffs
        )
        return cls(
            seat=knight.seat, at=knight.at, arrived=knight.has_arrived, shield=knight.shield, effects=effects
        )

    def knight(self) -> SavedKnight:
        buffs = tuple(SavedBuff(e.source, e.name, e.ticks_used, e.ticks_left) for e in self.effects)
        return SavedKnight(
            seat=self.seat, at=self.at, has_arrived=self.arrived, shield=self.shield, buffs=buffs
        )


class StoredOwed(Stored):
    """Rewards that were earned, and not yet handed over."""

    lives: Annotated[int, Field(ge=0, le=10**6)] = 0
    embers: Amount = 0
    currencies: tuple[tuple[str, Amount], ...] = ()
    relics: tuple[str, ...] = ()
    """Owed to every seat."""
    seat_relics: tuple[tuple[SeatNumber, str], ...] = ()
    cards: tuple[tuple[SeatNumber, str], ...] = ()
    points: tuple[tuple[SeatNumber, str, Amount], ...] = ()


class StoredRandomStream(Stored):
    """The state of a Mersenne Twister (MT19937)."""

    words: Annotated[str, Field(pattern="^[0-9a-f]*$", min_length=624 * 8, max_length=624 * 8)]
    position: Annotated[int, Field(ge=0, le=624)]

    @classmethod
    def of(cls, state: tuple[int, ...]) -> Self:
        return cls(words=_TWISTER_WORDS.pack(*state[:-1]).hex(), position=state[-1])

    def state(self) -> tuple[int, ...]:
        return (*_TWISTER_WORDS.unpack(bytes.fromhex(self.words)), self.position)


class StoredFloor(Stored):
    """A floor as the party left it."""

    maps: Annotated[tuple[StoredMap, ...], Field(min_length=1)]
    current_map: Amount = 0
    knights: Annotated[tuple[StoredKnight, ...], Field(max_length=SEAT_COUNT)] = ()
    owed: StoredOwed = StoredOwed()
    random: dict[str, StoredRandomStream] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        parents = [each.parent for each in self.maps]
        vaults_follow = all(parent is not None and parent <= i for i, parent in enumerate(parents[1:]))
        if parents[0] is not None or not vaults_follow:
            raise ValueError("the first map must have no parent, and each other must follow its parent")
        if self.current_map >= len(self.maps):
            raise ValueError(f"there is no map {self.current_map}")
        self.maps[self.current_map].require_on_map(knight.at for knight in self.knights)
        return self

    @classmethod
    def of(cls, floor: SavedFloor) -> Self:
        owed = floor.pending
        return cls(
            maps=tuple(map(StoredMap.of, floor.boards)),
            current_map=floor.current,
            knights=tuple(map(StoredKnight.of, floor.knights)),
            owed=StoredOwed(
                lives=owed.lives,
                embers=owed.embers,
                currencies=owed.other_currencies,
                relics=tuple(name for seat, name in owed.relics if seat == NO_SEAT),
                seat_relics=tuple(each for each in owed.relics if each[0] != NO_SEAT),
                cards=owed.cards,
                points=owed.points,
            ),
            random={name: StoredRandomStream.of(state) for name, state in floor.random_states},
        )

    def floor(self) -> SavedFloor:
        owed = self.owed
        return SavedFloor(
            boards=tuple(each.board() for each in self.maps),
            current=self.current_map,
            knights=tuple(each.knight() for each in self.knights),
            pending=PendingRewards(
                lives=owed.lives,
                other_currencies=owed.currencies,
                embers=owed.embers,
                relics=(*((NO_SEAT, name) for name in owed.relics), *owed.seat_relics),
                cards=owed.cards,
                points=owed.points,
            ),
            random_states=tuple((name, stream.state()) for name, stream in self.random.items()),
        )
