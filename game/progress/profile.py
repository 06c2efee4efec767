"""What the player has earned, and so what is still locked."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date

from components.feats import PEAK_DEEDS, Feat
from game.progress.deeds import Deed, RunFacts, counts_for
from game.storage.progress_file import ProgressFile
from systems.content import Content


def unlocked_by(feat: Feat) -> Iterator[tuple[str, str]]:
    """What a feat unlocks, each as `knights` or `relics`, and a name."""
    if feat.unlocks:
        yield from (("knights", name) for name in feat.unlocks.knights if name)
        yield from (("relics", name) for name in feat.unlocks.relics if name)


class Profile:
    """The progress file, read through the feats of the content that is loaded now."""

    def __init__(
        self, file: ProgressFile, content: Callable[[], Content], unlocks_all: Callable[[], bool]
    ) -> None:
        self.file = file
        self._content, self.unlocks_all = content, unlocks_all
        self.earned_in_run: list[str] = []
        """The feats that the latest run has earned."""
        self._unannounced: list[str] = []

    @property
    def feats(self) -> list[str]:
        """Every feat's name, in the order in which they are shown."""
        feats = self._content().feats
        return sorted(feats, key=lambda name: (feats[name].order, name))

    def count(self, name: str) -> int:
        """How far a feat has got, up to the count that earns it."""
        feat, stored = self._content().feats[name], self.file.feat(name)
        if stored.earned:
            return feat.count
        return min(feat.count, len(stored.names) if feat.different else stored.count)

    def is_earned(self, name: str) -> bool:
        return self.count(name) == self._content().feats[name].count

    def feat_needed_for(self, kind: str, name: str) -> str:
        """The feat that would unlock a knight or a relic, or nothing if it is not locked."""
        content = self._content()
        if self.unlocks_all() or (kind, name) == ("knights", content.rules.lives.knight):
            return ""
        feats = [feat for feat in self.feats if (kind, name) in unlocked_by(content.feats[feat])]
        return feats[0] if feats and not any(map(self.is_earned, feats)) else ""

    @property
    def knights(self) -> list[str]:
        """The knights that can be chosen."""
        return [name for name in self._content().knights if not self.feat_needed_for("knights", name)]

    @property
    def locked(self) -> tuple[str, ...]:
        """The locked relics and guns, as `RunSettings.locked` names them."""
        named = {
            name
            for feat in self._content().feats.values()
            for kind, name in unlocked_by(feat)
            if kind == "relics"
        }
        return tuple(f"relics/{name}" for name in sorted(named) if self.feat_needed_for("relics", name))

    @property
    def can_take_vows(self) -> bool:
        return self.unlocks_all() or bool(self.file.state.wins)

    def has_met(self, key: str) -> bool:
        """Whether the codex shows the entry with this key."""
        return self.unlocks_all() or key in self.file.state.met

    def credit(self, deed: Deed, run: RunFacts) -> None:
        """Count a deed that has just been done."""
        for name, feat in self._unearned_feats(deed, run):
            if feat.different:
                self.file.add_names(name, _counted_names(feat, deed))
            elif deed.kind in PEAK_DEEDS:
                self.file.raise_to(name, deed.amount)
            else:
                self.file.add(name, deed.amount)
            if self._mark_if_earned(name):
                self.earned_in_run.append(name)
                self._unannounced.append(name)

    def credit_past(self, deeds: list[tuple[Deed, RunFacts]]) -> list[str]:
        """Raise each count to what these deeds add up to, if it is lower, and return the feats earned."""
        totals: Counter[str] = Counter()
        for deed, run in deeds:
            for name, feat in self._unearned_feats(deed, run):
                self.file.add_names(name, _counted_names(feat, deed) if feat.different else ())
                is_peak = deed.kind in PEAK_DEEDS
                totals[name] = max(totals[name], deed.amount) if is_peak else totals[name] + deed.amount
        for name, total in totals.items():
            self.file.raise_to(name, total)
        return [name for name in totals if self._mark_if_earned(name)]

    def take_announcements(self) -> list[str]:
        """The feats that have been earned since the last call."""
        taken, self._unannounced = self._unannounced, []
        return [name for name in taken if name in self._content().feats]

    def _unearned_feats(self, deed: Deed, run: RunFacts) -> list[tuple[str, Feat]]:
        return [
            (name, feat)
            for name, feat in self._content().feats.items()
            if counts_for(feat, deed, run) and not self.file.feat(name).earned
        ]

    def _mark_if_earned(self, name: str) -> bool:
        if earned := self.is_earned(name):
            self.file.mark_earned(name, date.today().isoformat())
        return earned


def _counted_names(feat: Feat, deed: Deed) -> list[str]:
    return [name for name in deed.names if name in feat.names or not feat.names]
