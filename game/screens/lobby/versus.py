"""Choose the sides, the arena and the limits."""

from dataclasses import replace

from components.command import Occupant
from components.run import RunSettings
from game.content.words import say
from game.devices.device import Device
from game.play.choices import BOT_SKILLS
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, INK, MUTED
from game.screens.joining import sides_fit
from game.screens.lobby.attract import Attract
from game.screens.lobby.local_lobby import LocalLobby
from game.screens.run import start_run
from game.screens.ui.chrome import CENTRE
from game.screens.ui.rows import Row, chevron, cycled
from game.screens.ui.screen import Window
from game.screens.versus.team_menu import TeamMenu

PICTURE = Box(CENTRE - 216, 94, 432, 208)


class ArenaPreview(Attract):
    """Bots fighting in the chosen arena, in a small picture."""

    def settings(self, seed: int) -> RunSettings:
        session = self._window.session
        choices = session.choices
        seats = session.library.content.seats_for(choices.mode, choices.level)
        bots = tuple(Occupant(colour=seat, bot=True) for seat in range(seats))
        return RunSettings(
            mode=choices.mode, level=choices.level, party=bots, difficulty=choices.difficulty, seed=seed
        )

    def draw(self) -> None:
        renderer, self._drawn = self._window.renderer, True
        with renderer.canvas as canvas:
            canvas.fill(INK)
        if self._brightness and self.match:
            renderer.free_camera = self.match.scene.view
            renderer.draw_inset(self._clock.blend, PICTURE)
            renderer.free_camera = None
        with renderer.canvas as canvas:
            canvas.rect(*PICTURE, INK, alpha=1 - self._brightness)


class VersusLobby(LocalLobby, TeamMenu):
    """The versus lobby. Start has the focus, so a lone player is one press from a fight with bots."""

    title = "versus.title"
    has_backdrop = True
    area = Box(CENTRE - 260, 344, 520, 279)
    row_height = 31
    dimming = 0.0

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.preview = ArenaPreview(window)

    def rows(self) -> list[Row]:
        choices, arena = self.session.choices, self.choice_rows.level("versus.arena")
        return [
            Row(say("lobby.start"), self._start, note=arena.note),
            self.knights_row(),
            replace(arena, adjust=self._change_arena),
            *self.choice_rows.limits(),
            *self.team_rows(),
            Row(say("versus.bot_skill"), value=say(f"versus.{choices.bot}"), adjust=self._change_skill),
        ]

    def on_close(self) -> None:
        super().on_close()
        self.preview.close()

    def update_backdrop(self, seconds: float) -> None:
        self.window.audio.play_music("title")
        self.preview.update(seconds)

    def on_click(self, x: float, y: float) -> None:
        if PICTURE.inset(-40).holds(x, y) and y < PICTURE.y + PICTURE.height:
            self._change_arena(-1 if x < CENTRE else 1)
            self.window.audio.play("menu_change")
        else:
            super().on_click(x, y)

    def draw_backdrop(self) -> None:
        self.preview.draw()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        super().draw_page(canvas, rows)
        canvas.rect(*PICTURE.inset(-2), GOLD, radius=3, outline=2)
        for way in -1, 1:
            chevron(
                canvas, CENTRE + way * (PICTURE.width / 2 + 28), PICTURE.y + PICTURE.height / 2, way, GOLD
            )
        arenas = self.session.levels(self.session.choices.mode)
        for number, arena in enumerate(arenas):
            x = CENTRE + (number - (len(arenas) - 1) / 2) * min(16, PICTURE.width / len(arenas))
            chosen = arena == self.session.choices.level
            canvas.diamond(x, PICTURE.y + PICTURE.height + 11, 5 if chosen else 3, GOLD if chosen else MUTED)

    def _change_arena(self, steps: int) -> None:
        self.choice_rows.change_level(steps)
        self.preview.close()

    def _change_skill(self, steps: int) -> None:
        self.session.choices.bot = cycled(BOT_SKILLS, self.session.choices.bot, steps)

    def _start(self, device: Device) -> None:
        if not self.session.party.people:
            self.join(device)
        if sides_fit(self.window):
            start_run(self.window, self.session.next_run())
