"""Plays one soak run on this machine, with rewinds and saves at random."""

from dataclasses import replace
from pathlib import Path
from random import Random

from components.run import RunSettings
from components.units import HOUR, ticks
from game.headless.playthrough import Playthrough, library_for, playthrough
from game.headless.soak.erratic_input import ErraticBot, seat_change
from game.headless.soak.plans import AIMLESS_BOTS, SoakPlan
from game.headless.soak.restoring import Rewind, check_continued, saved_and_loaded
from game.headless.soak.results import SoakError, SoakResult, catching_faults
from game.headless.soak.starts import starting_settings
from game.headless.soak.tick_checks import TickChecks

MAX_RUN_TICKS = HOUR
MAX_REWIND_TICKS = 60
REWIND_GAP = ticks(20)
SAVE_GAP = ticks(180)
"""The mean ticks between them in a whole run."""
REWINDS_IN_A_SHORT_RUN = 2.5
SAVES_IN_A_SHORT_RUN = 0.75
MAX_SAVES = 3
"""Continuing starts a fight again, so with no limit a long one might never be won."""


def soak(plan: SoakPlan) -> SoakResult:
    """Play a run until it ends or goes wrong."""
    result = SoakResult(plan)
    with catching_faults(result):
        _LocalSoak(plan, result).play()
    return result


def keep_replay(failure: SoakResult, folder: Path) -> Path | None:
    """Play a failed run again, and record it from its last save. None if it fails before it can begin."""
    spec = failure.plan.spec
    path = folder / f"soak-{spec.settings.seed}.replay"
    soak(replace(failure.plan, spec=replace(spec, record=path)))
    return path if path.is_file() else None


class _LocalSoak:
    def __init__(self, plan: SoakPlan, result: SoakResult) -> None:
        self._plan, self._result = plan, result
        self._library = library_for(plan.spec.mods, plan.spec.settings.level)
        self._random = Random(f"{plan.spec.settings.seed}/soak")

    def play(self) -> None:
        settings: RunSettings | None = starting_settings(self._plan, self._library.content)
        while settings:
            with playthrough(replace(self._plan.spec, settings=settings)) as run:
                if self._result.reached["saves"]:
                    check_continued(run.match)
                settings = self._play_until_saved(run)

    def _play_until_saved(self, run: Playthrough) -> RunSettings | None:
        """Returns the settings to continue with, or None if the run is over."""
        plan, result, match = self._plan, self._result, run.match
        checks = TickChecks(match, result.reached, may_stall=plan.spec.bot in AIMLESS_BOTS)
        content, rewind = self._library.content, None
        seats = content.seats_for(match.settings.mode, match.settings.level)
        if plan.is_short:
            run.bots = {seat: ErraticBot(plan, seat) for seat in range(seats)}
        while match.result is None and result.ticks < plan.spec.max_ticks:
            if not rewind and self._happens(REWIND_GAP, REWINDS_IN_A_SHORT_RUN):
                length = self._random.randint(1, MAX_REWIND_TICKS)
                rewind = Rewind(match, length, over_the_wire=self._random.random() < 0.5)
            may_save = match.tick and match.can_be_saved and result.reached["saves"] < MAX_SAVES
            if may_save and self._happens(SAVE_GAP, SAVES_IN_A_SHORT_RUN):
                result.reached["saves"] += 1
                return saved_and_loaded(match, self._library)
            commands = run.commands()
            if plan.is_short:
                commands |= seat_change(match.scene, seats, content.knights, self._random)
            result.ticks += 1
            checks.check(run.step(commands))
            if rewind:
                rewind.commands.append(commands)
                if rewind.is_due or match.result:
                    rewind.check()
                    result.reached["rewinds"] += 1
                    rewind = None
        if match.result:
            result.ended = True
            checks.check_ending()
        elif result.ticks >= MAX_RUN_TICKS and not match.enter().mode.endless:
            raise SoakError("stalled: it has not ended in an hour")
        return None

    def _happens(self, gap: int, times_if_short: float) -> bool:
        chance = times_if_short / self._plan.spec.max_ticks if self._plan.is_short else 1 / gap
        return self._random.random() < chance
