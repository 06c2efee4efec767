"""A dialog that asks a yes-or-no question."""

from collections.abc import Callable

from game.content.words import say
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD
from game.screens.ui.chrome import CENTRE
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


class Question(Menu):
    """A yes-or-no dialog. Its words are `NAME`, `NAME_text`, `NAME_yes` and `NAME_no` in `[questions]`."""

    area = Box(370, 400, 540, 54)
    row_height = 54
    columns = 2

    def __init__(
        self,
        window: Window,
        name: str,
        yes: Callable[[], object],
        no: Callable[[], object] | None = None,
        **blanks: str,
    ) -> None:
        super().__init__(window)
        self._key, self._yes, self._no = f"questions.{name}", yes, no
        self._text = say(f"{self._key}_text", **blanks)

    def rows(self) -> list[Row]:
        return [
            Row(say(f"{self._key}_yes"), lambda _: self._answer(self._yes)),
            Row(say(f"{self._key}_no"), lambda _: self._answer(self._no)),
        ]

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        canvas.panel(330, 220, 620, 262)
        canvas.text(say(self._key), CENTRE, 272, size=34, colour=GOLD, align="center", max_width=560)
        for number, line in enumerate(canvas.wrap(self._text, 540, 21, False)):
            canvas.text(line, CENTRE, 324 + 28 * number, size=21, align="center", bold=False)

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.window.pop()
        if act:
            act()
