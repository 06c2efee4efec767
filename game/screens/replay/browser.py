"""The replays that are kept, newest first."""

import re
from functools import partial
from pathlib import Path

from components.units import COLOURS, MAX_SEATS, TEAM_NAMES
from game.content.words import clock_time, say, tables, team_name
from game.devices.device import Device
from game.errors import BadInputError
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.replay.outcome import ReplayOutcome, read_outcome
from game.replay.track import Track
from game.screens.replay.viewer import ReplayScreen
from game.screens.summaries import level_name
from game.screens.ui.chrome import caption
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

KEPT_NAME = re.compile(r"(?P<day>\d{4}-\d\d-\d\d)-(?P<hour>\d\d)(?P<minute>\d\d)\d\d-(?P<level>.*)-\w{6}")


def watch(window: Window, path: Path) -> None:
    """Open the viewer, or say why not."""
    try:
        window.push(ReplayScreen(window, Track(path)))
    except BadInputError as error:
        window.notices.post(str(error))


class Replays(Menu):
    """The list of replays. Each frame reads how one of those in view ends, so a long list opens at once."""

    title = "replays.title"
    area = Box(120, 134, 1040, 476)
    row_height = 68

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._paths = self.session.store.replays()
        self._rows = [*map(self._row, self._paths), self.back_row()]
        self.outcomes: dict[Path, ReplayOutcome | None] = {}
        """None for a file that cannot be read."""

    def rows(self) -> list[Row]:
        return self._rows

    def update(self, seconds: float) -> None:
        in_view = (self._paths[index] for index in self.boxes(len(self._rows)) if index < len(self._paths))
        if path := next((path for path in in_view if path not in self.outcomes), None):
            try:
                self.outcomes[path] = read_outcome(path)
            except BadInputError:
                self.outcomes[path] = None  # Choosing it says what is wrong.

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        bottom = self.draw_panel(canvas, len(rows))
        folder = say("replays.folder", path=self.session.store.folders.replays)
        caption(canvas, folder if len(rows) > 1 else say("replays.empty"), bottom + 26)

    def draw_row(self, canvas: Canvas, index: int, row: Row, box: Box) -> None:
        if index == len(self._paths):
            super().draw_row(canvas, index, row, box)
            return
        path, focused, y = self._paths[index], index == self.focus, box.centre[1]
        super().draw_row(canvas, index, Row("", row.activate), box)
        ink, faint, accent = (INK, INK, INK) if focused else (CREAM, MUTED, GOLD)
        outcome, right = self.outcomes.get(path), box.x + box.width - 22
        details = [row.value, *([clock_time(outcome.ticks)] if outcome else [])]
        canvas.text(row.label, box.x + 22, y - 12, 22, ink, max_width=470)
        canvas.text(
            say("menu.separator").join(details), box.x + 22, y + 14, 17, faint, bold=False, max_width=470
        )
        if outcome:
            for place, seat in enumerate(outcome.seats[:MAX_SEATS]):
                portrait = canvas.atlas.portrait(seat.sprite, COLOURS[seat.colour % len(COLOURS)])
                canvas.sprite(portrait, box.x + 524 + 32 * place, y - 2, 50)
            words, score = outcome_words(outcome)
            canvas.text(
                words,
                right - 230,
                y,
                23,
                accent if outcome.result == "victory" else faint,
                "center",
                max_width=150,
            )
            canvas.text(score, right, y, 27, ink, "right", max_width=140)
        elif path in self.outcomes:
            canvas.text(say("replays.unreadable"), right, y, 21, faint, "right", max_width=440)

    def _row(self, path: Path) -> Row:
        label = path.stem
        if parts := KEPT_NAME.fullmatch(label):
            label = say("replays.entry", **parts.groupdict() | {"level": level_name(parts["level"])})
        shelf = tables()["shelves"].get(path.parent.name, tables()["shelves"]["saved"])
        return Row(label, partial(self._watch, path), value=shelf)

    def _watch(self, path: Path, _: Device) -> None:
        watch(self.window, path)


def outcome_words(outcome: ReplayOutcome) -> tuple[str, str]:
    """How a replay ends, and its score."""
    score = " : ".join(map(str, outcome.team_scores)) or f"{outcome.score:,}"
    if outcome.winner in range(len(TEAM_NAMES)):
        return say("versus.wins", team=team_name(outcome.winner or 0)), score
    if outcome.wave and outcome.result:
        return say("endless.wave", number=outcome.wave), score
    return say(f"replays.{outcome.result or 'left'}"), score
