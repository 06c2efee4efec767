"""The things that a player does, as feats count them."""

from typing import NamedTuple

from components.feats import DeedKind, Feat


class Deed(NamedTuple):
    """One thing done, such as a kill, or one value reached, such as a floor."""

    kind: DeedKind
    names: tuple[str, ...] = ()
    """The enemy, card, quest or pair, or the knights that won."""
    amount: int = 1


class RunFacts(NamedTuple):
    """What was true of a run when a deed was done."""

    level: str
    difficulty: str
    mode: str = "coop"
    is_versus: bool = False
    vows: int = 0
    has_twist: bool = False
    eclipse: bool = False
    flawless: bool = False


def counts_for(feat: Feat, deed: Deed, run: RunFacts) -> bool:
    """Whether a deed passes all of a feat's conditions."""
    return (
        deed.kind == feat.deed
        and (not feat.names or any(name in feat.names for name in deed.names))
        and feat.level in ("", run.level)
        and (feat.mode == run.mode if feat.mode else not run.is_versus)
        and (not feat.difficulties or run.difficulty in feat.difficulties)
        and run.vows >= feat.min_vows
        and (run.has_twist or not feat.daily)
        and (run.eclipse or not feat.eclipse)
        and (run.flawless or not feat.flawless)
    )
