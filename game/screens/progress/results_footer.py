"""What the results say about progress: the feats that the run earned, and what to try next."""

from components.run import Summary
from game.content.words import say
from game.devices.device import Device
from game.play.next_step import nearest_feat, next_step
from game.screens.progress.entries import announcement
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

LINE_SECONDS = 3.5


class ResultsFooter:
    """There is room for one line, so the lines take turns."""

    def __init__(self, window: Window, summary: Summary) -> None:
        self._window = window
        session = window.session
        content = session.library.content
        self._lines = [
            (content.feats[name].icon, announcement(name, content)) for name in session.progress.earned_in_run
        ]
        window.notices.withdraw([text for _, text in self._lines])
        is_win = summary.result == "victory"
        self._next = next_step(session, summary.settings) if is_win else nearest_feat(session)
        if self._next:
            self._lines.append((self._next.icon, self._next.text))

    def line(self, seconds: float) -> tuple[str, str]:
        """The sprite and the text that show at this age of the screen."""
        return self._lines[int(seconds / LINE_SECONDS) % len(self._lines)] if self._lines else ("", "")

    def rows(self) -> list[Row]:
        """A button that opens the lobby with the suggestion chosen, if there is anything to choose."""
        return [Row(say("results.next"), self._go_on)] if self._next and self._next.choose else []

    def _go_on(self, _: Device) -> None:
        if self._next and self._next.choose:
            self._next.choose()
        self._window.go_home(to_lobby=True)
