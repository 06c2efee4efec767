"""The title's Continue row."""

from functools import partial

from game.content.words import say
from game.devices.device import Device
from game.screens.summaries import continue_note
from game.screens.ui.names import short_list
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.storage.continuing import Continuation, prepare_to_continue
from game.storage.saved_runs import SavedRun

MAX_NAMES_LENGTH = 32
"""Characters of missing mods' names that fit in the question about them."""


class ContinueRow:
    """Offers the newest saved run, and asks what to do if it needs a mod that is gone."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._offer_newest()

    def rows(self) -> list[Row]:
        """The row, if there is a saved run."""
        if not (self._saved and self._saved.settings.resume):
            return []
        note = continue_note(self._saved, self._window.session)
        return [Row(say("title.continue"), partial(self._continue, self._saved), note=note)]

    def _continue(self, saved: SavedRun, device: Device) -> None:
        window = self._window
        run = prepare_to_continue(saved, window.session.library)
        start = partial(self._start, run, device)
        if run.lacks:
            names = short_list(run.lacks, MAX_NAMES_LENGTH)
            window.push(Question(window, "keep_save", self._offer_older, start, names=names))
        else:
            start()

    def _start(self, run: Continuation, device: Device) -> None:
        """This device takes the first person's seat, and the others must press a button."""
        from game.screens.run import start_run

        window = self._window
        window.session.resume(run)
        window.session.party.restore(run.saved.settings.party, [device])
        window.reload_assets()
        start_run(window, run.saved.settings, run.saved)

    def _offer_newest(self) -> None:
        self._older = self._window.session.store.saved_runs()
        self._saved = next(self._older, None)

    def _offer_older(self) -> None:
        """A save that is kept for later must not hide the older ones. After the oldest, start over."""
        self._saved = next(self._older, None)
        if self._saved is None:
            self._offer_newest()
