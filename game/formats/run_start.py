"""How a run begins, as saved runs and replays both store it."""

from os.path import abspath, exists, expanduser
from pathlib import Path, PureWindowsPath
from typing import Annotated, Self

from pydantic import Field, model_validator

from components.command import Occupant
from components.run import MAX_KILL_LIMIT, MAX_TIME_LIMIT, RunSettings
from components.units import COLOURS, MAX_SEATS, SEAT_COUNT
from game.formats.base import Stored
from game.formats.stored_checkpoint import StoredCheckpoint
from game.registry import plugin_names


class StoredSeat(Stored):
    """A seat in use."""

    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)]
    colour: Annotated[int, Field(ge=0, lt=len(COLOURS))]
    bot: bool = False
    knight: str = ""
    """An archetype's name, or empty for the rules' own knight."""


class RunStart(Stored):
    """All that is needed to begin the same run again."""

    level: str
    party: tuple[StoredSeat, ...]
    difficulty: str = "medium"
    dynamic: bool = False
    seed: Annotated[int, Field(ge=0)] = 0
    mode: str = "coop"
    kill_limit: Annotated[int, Field(ge=0, le=MAX_KILL_LIMIT)] = 0
    time_limit: Annotated[int, Field(ge=0, le=MAX_TIME_LIMIT)] = 0
    vows: tuple[str, ...] = ()
    twist: str = ""
    locked: tuple[str, ...] = ()
    checkpoint: StoredCheckpoint | None = None
    level_file: str = ""
    """A level that was given as a file: its path in a saved run, and its name in a replay."""
    mods: tuple[str, ...] = ()
    """In the order loaded: their paths in a saved run, and their names in a replay."""
    plugins: tuple[str, ...] = ()
    """The names of the plugins in use. They are only ever shown and compared, never imported."""

    @model_validator(mode="after")
    def _has_a_party(self) -> Self:
        if not self.party:
            raise ValueError("no seat is in use")
        if self.mode == "coop" and any(who.seat >= SEAT_COUNT for who in self.party):
            raise ValueError(f"co-op has {SEAT_COUNT} seats")
        return self

    @classmethod
    def of(cls, settings: RunSettings, mods: tuple[Path, ...], level_file: str | None) -> Self:
        return cls(
            level=Path(level_file).stem if level_file else settings.level,
            party=tuple(
                StoredSeat(seat=seat, colour=who.colour, bot=who.bot, knight=who.knight)
                for seat, who in enumerate(settings.party)
                if who
            ),
            difficulty=settings.difficulty,
            dynamic=settings.dynamic,
            seed=settings.seed,
            mode=settings.mode,
            kill_limit=settings.kill_limit,
            time_limit=settings.time_limit,
            vows=settings.vows,
            twist=settings.twist,
            locked=settings.locked,
            checkpoint=StoredCheckpoint.of(settings.resume) if settings.resume else None,
            level_file=_without_home(Path(level_file)) if level_file else "",
            mods=tuple(map(_without_home, mods)),
            plugins=plugin_names(),
        )

    def without_paths(self) -> Self:
        """With only the names of the mods and the level file. Replays are shared, and paths are private."""
        return self.model_copy(
            update={
                "level_file": PureWindowsPath(self.level_file).name,
                "mods": tuple(PureWindowsPath(mod).name for mod in self.mods),
            }
        )

    @property
    def level_source(self) -> str:
        """The level as `game.content.load` takes it: a name or a path."""
        return expanduser(self.level_file) or self.level  # noqa: PTH111 - it never raises

    def settings(self) -> RunSettings:
        seated = {who.seat: Occupant(colour=who.colour, bot=who.bot, knight=who.knight) for who in self.party}
        return RunSettings(
            level=self.level_source,
            party=tuple(seated.get(seat) for seat in range(max(seated) + 1)),
            difficulty=self.difficulty,
            dynamic=self.dynamic,
            seed=self.seed,
            mode=self.mode,
            kill_limit=self.kill_limit,
            time_limit=self.time_limit,
            vows=self.vows,
            twist=self.twist,
            locked=self.locked,
            resume=self.checkpoint.checkpoint() if self.checkpoint else None,
        )

    def find_mods(self, mods_folder: Path) -> tuple[Path, ...]:
        """Each where it was or, failing that, under the same name in the user's mods folder."""
        # A Windows path splits at either kind of slash, so it finds the name whatever machine wrote it.
        moved = [mods_folder / PureWindowsPath(mod).name for mod in self.mods]
        named = [Path(expanduser(mod)) for mod in self.mods]  # noqa: PTH111 - it never raises
        return tuple(
            here if exists(here) and not exists(mod) else mod  # noqa: PTH110 - it never raises
            for mod, here in zip(named, moved, strict=True)
        )


def _without_home(path: Path) -> str:
    """With `~` for the home folder, so that a save still works when it is copied to another account."""
    path = Path(abspath(path))  # noqa: PTH100 - it removes `..` without following links
    return f"~/{path.relative_to(Path.home()).as_posix()}" if path.is_relative_to(Path.home()) else str(path)
