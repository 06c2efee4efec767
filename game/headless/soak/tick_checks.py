"""The checks that are made on every tick of a soak run."""

from collections import Counter

from components.board import BoardStack
from components.events import (
    BoardEntered,
    Died,
    Flared,
    LivesChanged,
    MatchEnded,
    OfferOpened,
    QuestAdvanced,
    Relit,
    Used,
    WickWentOut,
    ZoneCleared,
)
from components.run import BeatenBosses
from components.scene import Scene
from components.teamwork import Wicks
from components.units import NO_SEAT, TICK_RATE, ticks
from game.headless.soak.results import SoakError
from game.match import Match

STALL_TICKS = ticks(180)
"""How long a bot that is trying may go without a kill, a cleared zone, a quest step or a new board."""
PROGRESS = (ZoneCleared, QuestAdvanced, BoardEntered)
COUNTED: dict[type, str] = {
    OfferOpened: "picks",
    Relit: "relightings",
    WickWentOut: "wicks out",
    Flared: "flares",
    BoardEntered: "stairs",
}


class TickChecks:
    """Follows one Match, and raises SoakError when it goes wrong. It counts what it sees in `reached`."""

    def __init__(self, match: Match, reached: Counter[str], *, may_stall: bool) -> None:
        self._match, self._reached, self._may_stall = match, reached, may_stall
        self._before = match.scene
        self._lives = match.scene.hud.lives
        self._fallen: dict[int, bool] = {}
        """The seats whose death is not settled, and whether each will cost a life."""
        self._progressed_at = self._endings = self._bosses = 0

    def check(self, scene: Scene) -> None:
        """Call it with the Scene of every tick."""
        if broken := self._match.violations():
            raise SoakError("; ".join(broken))
        self._check_lives(scene)
        self._count(scene)
        for event in scene.events:
            self._endings += isinstance(event, MatchEnded)
            is_kill = isinstance(event, Died) and (event.seat == NO_SEAT or scene.hud.versus)
            if is_kill or isinstance(event, PROGRESS):
                self._progressed_at = scene.tick
        if scene.tick > self._progressed_at + STALL_TICKS and not self._may_stall:
            raise SoakError(f"stalled: nothing has happened for {STALL_TICKS // TICK_RATE} s")
        self._before = scene

    def check_ending(self) -> None:
        """Play on for a second after the end, as the results screen does."""
        for _ in range(TICK_RATE):
            self._endings += sum(isinstance(event, MatchEnded) for event in self._match.step({}).events)
        if broken := self._match.violations():
            raise SoakError("after the end: " + "; ".join(broken))
        if self._endings != 1:
            raise SoakError(f"the match ended {self._endings} times")

    def _check_lives(self, scene: Scene) -> None:
        """Count the lives from the deaths, so as to check the game's own count."""
        for event in scene.events:
            if isinstance(event, LivesChanged):
                self._lives += max(0, event.change)
            elif isinstance(event, Relit):
                self._fallen.pop(event.seat, None)
            elif isinstance(event, Died) and event.seat != NO_SEAT:
                self._fallen[event.seat] = not (scene.hud.practice or self._is_ally(scene, event.seat))
        if self._fallen:
            waiting = {wick.seat for wick in self._match.enter()[Wicks].lit}
            spent = [self._fallen.pop(seat) for seat in self._fallen.keys() - waiting]
            self._lives = max(0, self._lives - sum(spent))
        if scene.hud.lives != self._lives:
            raise SoakError(f"the party has {scene.hud.lives} lives, and its deaths leave {self._lives}")

    def _is_ally(self, scene: Scene, seat: int) -> bool:
        """A bot beside a person. Its seat may have been left on this very tick."""
        is_bot = {view.seat: view.bot for view in (*self._before.seats, *scene.seats)}
        return is_bot.get(seat, False) and not all(view.bot for view in scene.seats)

    def _count(self, scene: Scene) -> None:
        state = self._match.enter()
        for event in scene.events:
            if name := COUNTED.get(type(event)):
                self._reached[name] += 1
            elif isinstance(event, ZoneCleared) and event.fought:
                self._reached["fights won in vaults" if state[BoardStack].above else "fights won"] += 1
            elif isinstance(event, Used):
                was_stocked = any(each.id == event.body and each.stock for each in self._before.actors)
                self._reached["purchases" if was_stocked else "other things used"] += 1
        if beaten := len(state[BeatenBosses]) - self._bosses:
            self._bosses += beaten
            self._reached["bosses beaten"] += beaten
