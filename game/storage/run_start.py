"""How a run begins, as saved runs and replays both store it."""

from dataclasses import asdict
from os.path import expanduser, isdir
from pathlib import Path, PureWindowsPath
from typing import Annotated, Self

from pydantic import Field, model_validator

from components.command import Occupant
from components.run import MULTIPLIER_ONE, Checkpoint, Death, LedgerEntry, RunSettings
from components.units import COLOURS, SEAT_COUNT
from game.storage.document import Stored

SeatNumber = Annotated[int, Field(ge=0, lt=SEAT_COUNT)]
Amount = Annotated[int, Field(ge=0, lt=2**53)]


class StoredSeat(Stored):
    """A seat in use."""

    seat: SeatNumber
    colour: Annotated[int, Field(ge=0, lt=len(COLOURS))]
    bot: bool = False


class StoredPoints(Stored):
    """A line of the ledger."""

    tick: int
    seat: Annotated[int, Field(ge=-1, lt=SEAT_COUNT)]
    points: int
    zone: str = ""
    source: str = ""
    kill: bool = False


class StoredDeath(Stored):
    """A knight put out."""

    tick: int
    seat: SeatNumber
    zone: str = ""
    cause: str = ""
    cost_a_life: bool = True


class StoredCheckpoint(Stored):
    """What a run carried to the start of a floor."""

    board: str
    floor: Annotated[int, Field(ge=1, le=10_000)]
    lives: Amount
    tick: Amount = 0
    embers: Amount = 0
    relics: tuple[str, ...] = ()
    hands: Annotated[tuple[tuple[str, ...], ...], Field(max_length=SEAT_COUNT)] = ()
    multipliers: Annotated[tuple[Amount, ...], Field(max_length=SEAT_COUNT)] = ()
    deck: tuple[str, ...] = ()
    director_scale: Annotated[float, Field(gt=0)] = 1.0
    zones_cleared: Amount = 0
    ledger: tuple[StoredPoints, ...] = ()
    deaths: tuple[StoredDeath, ...] = ()

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> Self:
        ledger = [entry._asdict() for entry in checkpoint.ledger]
        deaths = [death._asdict() for death in checkpoint.deaths]
        return cls.model_validate(
            {name: getattr(checkpoint, name) for name in cls.model_fields}
            | {"ledger": ledger, "deaths": deaths}
        )

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(
            board=self.board,
            floor=self.floor,
            tick=self.tick,
            lives=self.lives,
            embers=self.embers,
            relics=self.relics,
            hands=self.hands + ((),) * (SEAT_COUNT - len(self.hands)),
            multipliers=self.multipliers + (MULTIPLIER_ONE,) * (SEAT_COUNT - len(self.multipliers)),
            deck=self.deck,
            director_scale=self.director_scale,
            zones_cleared=self.zones_cleared,
            ledger=tuple(
                LedgerEntry(e.tick, e.seat, e.zone, e.source, e.points, e.kill) for e in self.ledger
            ),
            deaths=tuple(Death(d.tick, d.seat, d.zone, d.cause, d.cost_a_life) for d in self.deaths),
        )


class RunStart(Stored):
    """All that is needed to begin the same run again."""

    level: str
    party: tuple[StoredSeat, ...]
    difficulty: str = "medium"
    dynamic: bool = False
    seed: Annotated[int, Field(ge=0)] = 0
    checkpoint: StoredCheckpoint | None = None
    level_file: str = ""
    """The path of a level that was given as a file."""
    mods: tuple[str, ...] = ()
    """Their folders, in the order loaded."""

    @model_validator(mode="after")
    def _has_a_party(self) -> Self:
        if not self.party:
            raise ValueError("no seat is in use")
        return self

    @classmethod
    def of(cls, settings: RunSettings, mods: tuple[Path, ...], level_file: str | None) -> Self:
        return cls(
            level=Path(level_file).stem if level_file else settings.level,
            party=tuple(
                StoredSeat(seat=seat, **asdict(who)) for seat, who in enumerate(settings.party) if who
            ),
            difficulty=settings.difficulty,
            dynamic=settings.dynamic,
            seed=settings.seed,
            checkpoint=StoredCheckpoint.of(settings.resume) if settings.resume else None,
            level_file=_without_home(Path(level_file)) if level_file else "",
            mods=tuple(map(_without_home, mods)),
        )

    @property
    def level_source(self) -> str:
        """The level as `game.content.load` takes it: a name or a path."""
        return expanduser(self.level_file) or self.level  # noqa: PTH111 - it never raises

    def settings(self) -> RunSettings:
        seated = {who.seat: Occupant(colour=who.colour, bot=who.bot) for who in self.party}
        return RunSettings(
            level=self.level_source,
            party=tuple(seated.get(seat) for seat in range(max(seated) + 1)),
            difficulty=self.difficulty,
            dynamic=self.dynamic,
            seed=self.seed,
            resume=self.checkpoint.checkpoint() if self.checkpoint else None,
        )

    def find_mods(self, mods_folder: Path) -> tuple[Path, ...]:
        """Each where it was or, failing that, under the same name in the user's mods folder."""
        # A Windows path splits at either kind of slash, so it finds the name whatever machine wrote it.
        moved = [mods_folder / PureWindowsPath(mod).name for mod in self.mods]
        named = [Path(expanduser(mod)) for mod in self.mods]  # noqa: PTH111 - it never raises
        return tuple(
            here if isdir(here) and not isdir(mod) else mod  # noqa: PTH112 - it never raises
            for mod, here in zip(named, moved, strict=True)
        )


def _without_home(path: Path) -> str:
    """Replays are passed round, and the home folder's path holds its owner's name."""
    path = path.absolute()
    return f"~/{path.relative_to(Path.home()).as_posix()}" if path.is_relative_to(Path.home()) else str(path)
