"""Taking away the host's advantage over the guests that it plays against.

A guest sees its opponents' Commands a round trip late, and the host would see them at once. So the host's
players and bots also play ahead of the confirmed tick, by as much as a guest does, on the same kind of guess.
"""

from collections.abc import Mapping

from components.command import Command
from components.scene import Scene
from game.match import Match
from game.network.presses import HeldPresses
from game.network.rollback.prediction import Prediction
from game.network.wire.commands import held_part
from systems.content import Content

MAX_LEAD_TICKS = 20
MAX_DRIFT_TICKS = 2
"""The lead is changed only when it is wrong by more than this, since each change shows as a small jump."""


class FairView:
    """What the host's players see and steer, while the real match runs behind it."""

    def __init__(self, match: Match, content: Content) -> None:
        self._match = match
        self._prediction = Prediction(match.settings, content)
        self._prediction.load(match.snapshot())
        self._waiting: dict[int, Mapping[int, Command]] = {}
        self._presses = HeldPresses()
        self._tick = match.tick

    def exchange(self, own: Mapping[int, Command], lead: int) -> Mapping[int, Command]:
        """Take the Commands for the tick on screen, and return those for the match's next tick."""
        behind = self._match.tick + min(lead, MAX_LEAD_TICKS) - self._tick
        if behind < -MAX_DRIFT_TICKS:
            self._presses.keep(own)
        else:
            for _ in range(behind if behind > MAX_DRIFT_TICKS else 0):
                self._add({seat: held_part(command) for seat, command in own.items()})
            self._add(self._presses.add_to(own))
        return self._waiting.pop(self._match.tick + 1)

    def scene_after(self, confirmed: Mapping[int, Command], *, may_roll_back: bool) -> Scene:
        """The Scene to show, once the match has run a tick with these Commands."""
        self._prediction.confirm(confirmed)
        if self._match.result:
            return self._prediction.last_scene()
        return self._prediction.scene_at(self._tick, may_roll_back=may_roll_back)

    def close(self) -> None:
        self._prediction.close()

    def _add(self, own: Mapping[int, Command]) -> None:
        self._tick += 1
        self._waiting[self._tick] = own
        self._prediction.add_own(self._tick, own)
