"""Choose the sides, the arena and the limits."""

from components.command import Occupant
from components.definitions import VersusRules
from components.run import RunSettings
from game.content.words import say, tables
from game.devices.device import Device
from game.play.choices import BOT_SKILLS
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, INK, MUTED
from game.screens.lobby.attract import Attract
from game.screens.run import sides_fit, start_run
from game.screens.summaries import level_name
from game.screens.ui.chrome import CENTRE
from game.screens.ui.hints import Hint
from game.screens.ui.rows import Row, chevron, cycled
from game.screens.ui.screen import Window
from game.screens.versus.team_menu import TeamMenu

KILL_LIMITS = (3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100)
TIME_LIMITS = tuple(60 * minutes for minutes in (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30))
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


class VersusLobby(TeamMenu):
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
        choices, rules = self.session.choices, self._rules
        about, limits = tables()["level_notes"].get(choices.level, ""), say("versus.limit_note")
        kills, minutes = choices.kill_limit or rules.kill_limit, (choices.time_limit or rules.time_limit) / 60
        return [
            Row(say("lobby.start"), self._start, note=about),
            self.knights_row(),
            Row(say("versus.arena"), value=level_name(choices.level), adjust=self._change_arena, note=about),
            Row(say("versus.kill_limit"), value=str(kills), adjust=self._change_kills, note=limits),
            Row(
                say("versus.time_limit"),
                value=say("versus.minutes", count=f"{minutes:.3g}"),
                adjust=self._change_time,
                note=limits,
            ),
            *self.team_rows(),
            Row(say("versus.bot_skill"), value=say(f"versus.{choices.bot}"), adjust=self._change_skill),
        ]

    def hints(self) -> list[Hint]:
        leave = self.hint("back", "leave" if len(self.session.party.people) > 1 else "back")
        return [*super().hints()[:-1], *self.knight_hints(), self.hint("other", "colour"), leave]

    def on_close(self) -> None:
        self.remember()
        self.preview.close()

    def update(self, seconds: float) -> None:
        for seat in self.session.party.lost:
            self.leave(seat)
        self.session.party.forget_departures()

    def update_backdrop(self, seconds: float) -> None:
        self.window.audio.play_music("title")
        self.preview.update(seconds)

    def back(self, device: Device) -> None:
        party = self.session.party
        if (seat := party.seat_of(device)) is not None and len(party.people) > 1:
            self.leave(seat)
        else:
            super().back(device)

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
        arenas = self._arenas()
        for number, arena in enumerate(arenas):
            x = CENTRE + (number - (len(arenas) - 1) / 2) * min(16, PICTURE.width / len(arenas))
            chosen = arena == self.session.choices.level
            canvas.diamond(x, PICTURE.y + PICTURE.height + 11, 5 if chosen else 3, GOLD if chosen else MUTED)

    @property
    def _rules(self) -> VersusRules:
        rules = self.session.mode.versus
        assert rules
        return rules

    def _arenas(self) -> list[str]:
        return self.session.levels(self.session.choices.mode)

    def _change_arena(self, steps: int) -> None:
        choices = self.session.choices
        choices.level = cycled(self._arenas(), choices.level, steps)
        self.preview.close()

    def _change_kills(self, steps: int) -> None:
        choices = self.session.choices
        choices.kill_limit = stepped(KILL_LIMITS, choices.kill_limit or self._rules.kill_limit, steps)

    def _change_time(self, steps: int) -> None:
        choices = self.session.choices
        choices.time_limit = stepped(TIME_LIMITS, choices.time_limit or self._rules.time_limit, steps)

    def _change_skill(self, steps: int) -> None:
        self.session.choices.bot = cycled(BOT_SKILLS, self.session.choices.bot, steps)

    def _start(self, device: Device) -> None:
        if not self.session.party.people:
            self.join(device)
        if sides_fit(self.window):
            start_run(self.window, self.session.next_run())


def stepped(usual: tuple[int, ...], current: int, steps: int) -> int:
    """Move a limit by some steps through the usual values. The current one may not be among them."""
    return cycled(sorted({*usual, current}), current, steps)
