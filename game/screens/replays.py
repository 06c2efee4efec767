"""The replays that are kept, newest first."""

import re
from functools import partial
from pathlib import Path

from game.content.words import say, tables
from game.devices.device import Device
from game.errors import BadInputError
from game.render import Canvas
from game.replay.track import Track
from game.screens.chrome import Box, caption
from game.screens.menu import Menu
from game.screens.replay.viewer import ReplayScreen
from game.screens.rows import Row
from game.screens.screen import Window
from game.screens.summaries import level_name

KEPT_NAME = re.compile(r"(?P<day>\d{4}-\d\d-\d\d)-(?P<hour>\d\d)(?P<minute>\d\d)\d\d-(?P<level>.*)-\w{6}")


def watch(window: Window, path: Path) -> None:
    """Open the viewer, or say why not."""
    try:
        window.push(ReplayScreen(window, Track(path)))
    except BadInputError as error:
        window.notices.post(str(error))


class Replays(Menu):
    """The list of replays. A file is opened only when it is chosen."""

    title = "replays.title"
    area = Box(240, 140, 800, 450)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._rows = [*map(self._row, self.session.store.replays()), self.back_row()]

    def rows(self) -> list[Row]:
        return self._rows

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        bottom = self.draw_panel(canvas, len(rows))
        folder = say("replays.folder", path=self.session.store.folders.replays)
        caption(canvas, folder if len(rows) > 1 else say("replays.empty"), bottom + 26)

    def _row(self, path: Path) -> Row:
        label = path.stem
        if parts := KEPT_NAME.fullmatch(label):
            label = say("replays.entry", **parts.groupdict() | {"level": level_name(parts["level"])})
        shelf = tables()["shelves"].get(path.parent.name, tables()["shelves"]["saved"])
        return Row(label, partial(self._watch, path), value=shelf)

    def _watch(self, path: Path, _: Device) -> None:
        watch(self.window, path)
