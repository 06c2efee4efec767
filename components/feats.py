"""Feats: goals that last from run to run. No system reads them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from components.units import ArchetypeName, ContentRef, Count, ModeName, RelicName, SpriteName, Title

DeedKind = Literal[
    "win",
    "boss",
    "kill",
    "dodge",
    "reflect",
    "card",
    "quest",
    "clean_fight",
    "pair",
    "relight",
    "floor",
    "wave",
    "score",
    "multiplier",
    "relics",
]
PEAK_DEEDS: tuple[DeedKind, ...] = ("floor", "wave", "score", "multiplier", "relics")
"""For these the best run counts. Every other kind adds up over all runs."""
NAMED_DEEDS: dict[DeedKind, str] = {
    "win": "archetypes",
    "boss": "archetypes",
    "kill": "archetypes",
    "card": "cards",
    "quest": "quests",
    "pair": "relics",
}
"""The kinds of deed that have a name, and the folder that it comes from."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Unlocks:
    """What is locked until a feat is earned. If several feats name one thing, any of them unlocks it."""

    knights: tuple[ArchetypeName, ...] = ()
    relics: tuple[RelicName, ...] = ()
    """Relics and guns. A run never offers a locked one by chance."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feat:
    """A file in `feats/`. It counts the deeds that pass all of its conditions."""

    title: Title
    text: str
    """How to earn it, in one short sentence."""
    icon: SpriteName
    deed: DeedKind
    """What it counts. [The guide](../progress.md#deeds) explains each kind."""
    count: Annotated[int, Interval(ge=1, le=1_000_000_000)] = 1
    """How many earn it."""
    different: bool = False
    """Whether each name counts only once, as in a win with three different knights."""
    names: tuple[str, ...] = ()
    """Count only the deeds with one of these names."""
    level: Annotated[str, ContentRef("places")] = ""
    """Count only runs that began on this level."""
    mode: ModeName = ""
    """Count only runs in this mode. By default every mode counts but versus."""
    difficulties: tuple[str, ...] = ()
    """Count only runs on one of these difficulties."""
    min_vows: Count = 0
    """Count only runs with at least this many vows."""
    daily: bool = False
    """Count only runs that have a twist, as the daily run does."""
    eclipse: bool = False
    """Count only deeds done in Eclipse."""
    flawless: bool = False
    """Count only deeds done before the party has lost a life in that run."""
    unlocks: Unlocks | None = None
    order: Count = 1000
    """Its place on the feats screen. The lowest comes first."""

    def __post_init__(self) -> None:
        if (self.different or self.names) and self.deed not in NAMED_DEEDS:
            named = ", ".join(NAMED_DEEDS)
            raise ValueError(f"a {self.deed} has no name; different and names work only with {named}")
        if self.different and 0 < len(set(self.names)) < self.count:
            raise ValueError(f"counts {self.count} different names, but lists only {len(set(self.names))}")
