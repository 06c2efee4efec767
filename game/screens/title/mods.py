"""Switch the user's mods on and off."""

from functools import partial

from game.content import ModEntry
from game.content.words import say
from game.errors import BadInputError
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD
from game.screens.summaries import level_name
from game.screens.ui.chrome import caption
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

DETAILS = Box(668, 118, 568, 500)
"""With the most lines. It is only as tall as its text or the list."""
MAX_LINES = 19


class Mods(Menu):
    """The list of mods. Beside it are the focused mod's levels, or its problems."""

    title = "mods.title"
    area = Box(66, 140, 560, 450)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        library = self.session.library
        self._given = [
            Row(mod.resolve().name, value=say("mods.fixed"), note=_listed(library.levels_of(mod)))
            for mod in self.session.given_mods
        ]

    def rows(self) -> list[Row]:
        session = self.session
        note = "" if session.user_mods else say("mods.empty")
        rescan = Row(say("mods.rescan"), lambda _: self._reload(), note=note or say("mods.rescan_note"))
        return [*map(self._row, session.user_mods), *self._given, rescan, self.back_row()]

    def update(self, seconds: float) -> None:
        self.window.notices.withdraw([say("mods.skipped", name=mod.name) for mod in self.session.user_mods])

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        row = rows[self.focus]
        x, width = DETAILS.x + 26, DETAILS.width - 52
        paragraphs = row.note.splitlines()[:MAX_LINES]
        lines = [line for text in paragraphs for line in canvas.wrap(text, width, 18, False)][:MAX_LINES]
        bottom = self.draw_panel(canvas, len(rows))
        details = DETAILS._replace(height=max(bottom - DETAILS.y, 82 + 22 * len(lines)))
        canvas.panel(*details)
        canvas.text(row.label, x, DETAILS.y + 38, size=27, colour=GOLD, max_width=width)
        for number, line in enumerate(lines):
            canvas.text(line, x, DETAILS.y + 80 + 22 * number, size=18, colour=CREAM, bold=False)
        folder = say("mods.folder", path=self.session.store.folders.mods)
        caption(canvas, folder, details.y + details.height + 28)

    def _row(self, mod: ModEntry) -> Row:
        off = mod.path.name in self.session.options.mods_off
        state = "menu.off" if off else "mods.broken" if mod.problems else "menu.on"
        note = say("mods.switched_off") if off else "\n".join(mod.problems) or _listed(mod.levels)
        return Row(mod.name, value=say(state), adjust=partial(self._switch, mod), note=note)

    def _switch(self, mod: ModEntry, _: int) -> None:
        options = self.session.options
        self.window.set_options(
            options.changed("mods_off", tuple(sorted({*options.mods_off} ^ {mod.path.name})))
        )
        self._reload()

    def _reload(self) -> None:
        try:
            self.session.load_mods()
        except BadInputError as error:
            self.window.notices.post(str(error))
        self.session.return_to_menus()
        self.window.reload_assets()


def _listed(levels: tuple[str, ...]) -> str:
    return say("mods.levels", levels=", ".join(map(level_name, levels))) if levels else say("mods.no_levels")
