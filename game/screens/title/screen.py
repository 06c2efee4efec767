"""The title, with bots playing behind it.

The screens that lead to a match are imported when they are opened, so that the title need not wait for them.
"""

from functools import partial

from components.stories import CREDITS, OPENING
from game import VERSION
from game.content.words import say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.screens.lobby.attract import Attract
from game.screens.lobby.mode_cards import STRIP, CardStrip, mode_cards
from game.screens.options.player_name import with_a_name
from game.screens.options.settings import Settings
from game.screens.posters import Posters
from game.screens.progress.journal import Journal
from game.screens.replay.browser import Replays
from game.screens.story.playback import StoryPlayback
from game.screens.story.screen import StoryScreen
from game.screens.title.continue_row import ContinueRow
from game.screens.title.mods import Mods
from game.screens.title.records import Records
from game.screens.ui.chrome import CENTRE
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

MIDDLE = 250
SHADE_WIDTH = 470
SHADE_BANDS = 40
NOTE_Y = STRIP.y - 38
OPENING_SHIFT = 235
"""How far right the opening's pictures are moved, to be centred beside the menu."""


class Title(Menu):
    """The title menu.

    Play and Versus, its first two rows, each have a strip of pictures, which left and right move along.
    The opening story plays in place of the strips until it has been watched or skipped. The menu still works.
    It is the bottom of the stack, and its backdrop shows behind every menu outside a run.
    """

    has_backdrop = True
    area = Box(MIDDLE - 150, 284, 300, 388)
    framed = False
    scrolls = False
    dimming = 0.0

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.session.return_to_menus()
        window.reload_assets()
        self._continue = ContinueRow(window)
        self.attract = Attract(window)
        self._shown_strip = 0
        self._has_been_drawn = False
        self.opening: StoryPlayback | None = None
        self.on_show()

    @property
    def strip(self) -> CardStrip:
        """The pictures of Play or of Versus, whichever had the focus last."""
        if self.focus < len(self._strips):
            self._shown_strip = self.focus
        return self._strips[self._shown_strip]

    def on_show(self) -> None:
        """The screen that has just closed may have changed the mods, or the chosen level."""
        session = self.session
        if not self.opening and f"stories/{OPENING}" not in session.progress.file.state.seen:
            self.opening = StoryPlayback(self.window, OPENING)
        self._posters = Posters(session.library)
        self._strips = [
            CardStrip(mode_cards(session, versus=versus), session.choices.mode) for versus in (False, True)
        ]

    def on_press(self, press: Press) -> None:
        self._finish_loading()  # A press or a click can arrive before the first frame.
        if self.opening and press.menu in ("left", "right", "back"):
            self._end_opening()
        elif press.menu in ("left", "right"):
            self.strip.step(1 if press.menu == "right" else -1)
            self.focus = self._shown_strip
            self.window.audio.play("menu_move")
        else:
            super().on_press(press)

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        if self.opening or (index := self.strip.card_at(x, y)) is None:
            super().on_pointer(x, y, dragging)
        elif (index, self._shown_strip) != (self.strip.index, self.focus):
            self.strip.index, self.focus = index, self._shown_strip
            self.window.audio.play("menu_move")

    def on_click(self, x: float, y: float) -> None:
        self._finish_loading()
        if self.opening and x > SHADE_WIDTH:
            self._end_opening()
        elif self.opening:
            super().on_click(x, y)
        elif (index := self.strip.card_at(x, y)) is not None:
            self.strip.index, self.focus = index, self._shown_strip
            self._activate(self.focused, self.window.devices.keyboard)
        elif way := self.strip.arrow_at(x, y):
            self.strip.scroll(way)
            self.window.audio.play("menu_move")
        else:
            super().on_click(x, y)

    def rows(self) -> list[Row]:
        window, (together, versus) = self.window, self._strips
        broken = sum(bool(mod.problems) for mod in self.session.user_mods)
        return [
            Row(say("title.play"), partial(self._play, together), note=together.chosen.note),
            Row(say("title.versus"), partial(self._play, versus), note=versus.chosen.note),
            *self._continue.rows(),
            Row(say("title.host"), self._host, note=say("title.host_note")),
            Row(say("title.join"), self._join, note=say("title.join_note")),
            Row(
                say("progress.journal"),
                lambda _: window.push(Journal(window)),
                note=say("progress.journal_note"),
            ),
            Row(say("title.records"), lambda _: window.push(Records(window))),
            Row(say("title.replays"), lambda _: window.push(Replays(window))),
            Row(
                say("title.broken_mods" if broken else "title.mods", count=broken),
                lambda _: window.push(Mods(window)),
            ),
            Row(say("title.options"), lambda _: window.push(Settings(window))),
            Row(say("credits.title"), lambda _: window.push(StoryScreen(window, CREDITS))),
            Row(say("title.quit"), lambda _: window.quit()),
        ]

    def hints(self) -> list[Hint]:
        if self.opening:
            return [*super().hints()[:-1], self.hint("back", "skip")]
        return [*super().hints()[:-1], self.direction_hint("right", "level")]

    def back(self, device: Device) -> None:
        """Do not quit, so that pressing back once too often on the way out of a menu is harmless."""
        self.focus = len(self.rows()) - 1

    def on_close(self) -> None:
        self.session.store.retry_failed_writes()
        self.attract.close()
        self._close_opening()

    def update_backdrop(self, seconds: float) -> None:
        if self._has_been_drawn:
            self._finish_loading()
        if self.opening:
            self.opening.update(seconds)
            if self.opening.is_over:
                self._end_opening()
        else:
            self.window.audio.play_music("title")
            self.attract.update(seconds)

    def update_covered(self, seconds: float) -> None:
        self._close_opening()

    def draw_backdrop(self) -> None:
        self._has_been_drawn = True
        if self.opening:
            self.opening.draw_picture(OPENING_SHIFT)
        else:
            self.attract.draw()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        top, height = canvas.top, canvas.bottom - canvas.top
        shade = 1.0 if self.opening else 0.86
        canvas.rect(canvas.left, top, SHADE_WIDTH - canvas.left, height, INK, alpha=shade)
        for band in range(SHADE_BANDS):
            canvas.rect(
                SHADE_WIDTH + 4 * band, top, 4, height, INK, alpha=shade * (1 - band / SHADE_BANDS) ** 2
            )
        canvas.sprite("logo", MIDDLE + 6, 142, size=470, time=self.window.seconds)
        canvas.line(MIDDLE - 110, 266, MIDDLE + 110, 266, GOLD, alpha=0.6)
        canvas.diamond(MIDDLE, 266, 6, GOLD)
        canvas.text(VERSION, canvas.left + 12, canvas.top + 16, size=16, colour=MUTED, bold=False)
        if self.opening:
            self.opening.draw_line(canvas, CENTRE + OPENING_SHIFT, STRIP.width - 50)
        else:
            self._draw_strip(canvas, rows)

    def _finish_loading(self) -> None:
        """The first frame needs only a preview of the content. Every way out of the title needs all of it."""
        if self.session.is_preview:
            self.session.load_mods()
            self.window.reload_assets()

    def _draw_strip(self, canvas: Canvas, rows: list[Row]) -> None:
        self.strip.draw(canvas, self._posters, self.window.seconds, focused=self.focus < len(self._strips))
        if note := rows[self.focus].note:
            middle, width = STRIP.x + STRIP.width / 2, min(STRIP.width, canvas.measure(note, 20, False) + 36)
            canvas.rect(middle - width / 2, NOTE_Y - 17, width, 34, INK, radius=17, alpha=0.88)
            canvas.text(note, middle, NOTE_Y, 20, CREAM, "center", bold=False, max_width=STRIP.width - 30)

    def _end_opening(self) -> None:
        """It has played to its end or been skipped, so it does not come back."""
        self._close_opening()
        self.session.progress.file.mark_seen(f"stories/{OPENING}")

    def _close_opening(self) -> None:
        if self.opening:
            self.opening.close()
            self.opening = None

    def _play(self, strip: CardStrip, device: Device) -> None:
        """Open the lobby for the chosen picture. It has the bots that the mode had last time."""
        party = self.session.party
        strip.chosen.choose()
        party.seat_first_player(device)
        party.seat_bots(self.session.choices.bot_counts)
        open_lobby(self.window)

    def _host(self, device: Device) -> None:
        from game.screens.network.host_lobby import host_game

        self.session.party.seat_first_player(device)
        with_a_name(self.window, lambda: host_game(self.window))

    def _join(self, device: Device) -> None:
        from game.screens.network.join import Join

        self.session.party.seat_first_player(device)
        with_a_name(self.window, lambda: self.window.push(Join(self.window)))


def open_lobby(window: Window) -> None:
    """Open the lobby of the chosen mode."""
    from game.screens.lobby.coop import CoopLobby
    from game.screens.lobby.versus import VersusLobby

    window.push(VersusLobby(window) if window.session.mode.versus else CoopLobby(window))
