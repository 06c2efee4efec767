"""The screen on which vows are taken, and the lobby's row that opens it."""

from collections.abc import Callable

from game.content.words import say, text_of, title_of
from game.render import Canvas
from game.screens.progress.daily import twist_row
from game.screens.progress.gallery import Gallery
from game.screens.progress.tiles import GalleryEntry, Picture
from game.screens.summaries import level_name, vow_count, vow_titles
from game.screens.ui.chrome import caption
from game.screens.ui.hints import Hint
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


def vows_row(window: Window, on_change: Callable[[], object]) -> Row:
    """The chosen vows. The daily run takes none, so its row names the twist instead."""
    session = window.session
    if session.choices.seed == "daily":
        return twist_row(session)
    if not session.progress.can_take_vows:
        return Row(say("progress.vows"), value=say("progress.locked"), note=say("progress.vows_locked"))
    vows = session.choices.vows
    return Row(
        say("progress.vows"),
        lambda _: window.push(VowPicker(window, on_change)),
        value=vow_count(len(vows)),
        note=vow_titles(vows, session.library.content) or say("progress.vows_note"),
    )


class VowPicker(Gallery):
    """Pressing a vow takes it, or gives it up."""

    title = "progress.take_vows"

    def __init__(self, window: Window, on_change: Callable[[], object]) -> None:
        super().__init__(window)
        self._on_change = on_change
        self._refresh()

    def hints(self) -> list[Hint]:
        words = "give_up" if self.entries[self.focus].ticked else "take"
        return [self.hint("down", "choose"), self.hint("accept", words), self.hint("back", "done")]

    def activate(self) -> None:
        choices, entry = self.session.choices, self.entries[self.focus]
        choices.vows = tuple(sorted({*choices.vows} ^ {entry.key}))
        self.window.audio.play("menu_back" if entry.ticked else "menu_accept")
        self._refresh()
        self._on_change()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        caption(canvas, say("progress.vows_note"), 108)

    def _refresh(self) -> None:
        session = self.session
        choices = session.choices
        self.entries = [
            GalleryEntry(
                key=name,
                picture=Picture(vow.icon, title_of("vow", name, vow)),
                subtitle=say("progress.taken" if name in choices.vows else "progress.not_taken"),
                text=text_of("vow", name, vow),
                ticked=name in choices.vows,
            )
            for name, vow in sorted(session.library.content.vows.items())
        ]
        parts = [vow_count(len(choices.vows))]
        if most := session.progress.file.state.wins.get(session.library.record_name(choices.level)):
            parts.append(say("progress.most_vows", level=level_name(choices.level), count=most))
        self.footer = say("menu.separator").join(parts)
