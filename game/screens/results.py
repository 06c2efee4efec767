"""How the run went, by knight, zone and archetype, and what to do next."""

from components.body import Look
from components.units import COLOURS
from game.content.words import colour_name, name_of, say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.palette import CREAM, GOLD, MUTED, SEATS
from game.screens.chrome import CENTRE, Box, caption, heading
from game.screens.hints import Hint
from game.screens.menu import Menu
from game.screens.replays import watch
from game.screens.rows import Row
from game.screens.run_in_play import RunInPlay
from game.screens.screen import Window
from game.screens.summaries import ScoreTotal, at_most, run_line, score_totals
from game.storage.bindings import DIRECTIONS

PANELS = [Box(44 + 404 * column, 232, 384, 344) for column in range(3)]
MAX_LINES = 7
TALLY_SECONDS = 0.9
IGNORE_INPUT_SECONDS = 0.4
"""No press counts until the results have shown for this long."""
QUIET_SECONDS = 1.0
"""The controls of the fight work the menu only once they have been left alone for this long."""


def is_tap(press: Press) -> bool:
    """Whether it is a press that a player repeats in a fight, such as fire or dash."""
    return press.action not in ("", "pause", *DIRECTIONS)


class Results(Menu):
    """The results screen. Retry starts with the focus, so that one press plays again."""

    area = Box(44, 602, 1192, 56)
    row_height = 56
    columns = 5
    dimming = 0.8

    def __init__(self, window: Window, run: RunInPlay) -> None:
        super().__init__(window)
        self.run = run
        self.verdict = run.play.finish()
        self.summary = run.play.match.summary()
        self.age = 0.0
        self._last_tap = run.last_tap
        self._settled = False
        """Whether the players have stopped fighting, so that any press is meant for the menu."""
        ledger = self.summary.ledger
        by_zone = score_totals(ledger, lambda entry: name_of("zones", entry.zone) or say("results.nowhere"))
        by_source = sorted(score_totals(ledger, lambda entry: entry.source), key=lambda total: -total.points)
        self.zones, self.sources = at_most(MAX_LINES, by_zone), at_most(MAX_LINES, by_source)
        window.audio.play("record" if self.verdict.standing.is_record else "tally")

    def rows(self) -> list[Row]:
        return [
            Row(say("results.retry"), lambda _: self.run.retry()),
            Row(say("results.setup"), lambda _: self.window.go_home(to_lobby=True)),
            Row(say("results.watch"), self._watch if self.verdict.replay else None),
            Row(say("results.save"), self._save),
            Row(say("results.title"), lambda _: self.window.go_home()),
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], self.hint("back", "title")]

    def on_show(self) -> None:
        self.window.audio.play_music("title")
        if self.age:
            self.window.renderer.jump(self.run.scene)

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.age >= IGNORE_INPUT_SECONDS and self.window.seconds - self._last_tap >= QUIET_SECONDS:
            self._settled = True

    def on_press(self, press: Press) -> None:
        for_menus_only = press.control and press.action in ("", "pause")
        if self._settled or (for_menus_only and self.age >= IGNORE_INPUT_SECONDS):
            super().on_press(press)
        elif is_tap(press):
            self._last_tap = self.window.seconds

    def on_click(self, x: float, y: float) -> None:
        if self._settled:
            super().on_click(x, y)

    def back(self, device: Device) -> None:
        self.window.audio.play("menu_back")
        self.window.go_home()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        summary = self.summary
        heading(canvas, say(f"results.{summary.result}"), y=52, size=52)
        caption(canvas, run_line(summary, self.session), 104)
        counted = round(sum(summary.scores) * (1 - max(0.0, 1 - self.age / TALLY_SECONDS) ** 3))
        canvas.text(f"{counted:,}", CENTRE, 156, size=56, align="center", outline=True)
        words, colour = self._verdict_line()
        canvas.text(words, CENTRE, 204, size=21, colour=colour, align="center")
        for panel, name in zip(PANELS, ("players", "zones", "sources"), strict=True):
            canvas.panel(*panel)
            middle = panel.x + panel.width / 2
            canvas.text(
                say(f"results.{name}"),
                middle,
                panel.y + 30,
                size=23,
                colour=GOLD,
                align="center",
                max_width=panel.width - 40,
            )
        self._draw_players(canvas, PANELS[0])
        self._draw_totals(canvas, PANELS[1], self.zones, pictured=False)
        self._draw_totals(canvas, PANELS[2], self.sources, pictured=True)

    def _watch(self, _: Device) -> None:
        if self.verdict.replay:
            watch(self.window, self.verdict.replay)

    def _save(self, _: Device) -> None:
        if path := self.run.play.save_replay():
            self.window.notices.post(say("results.saved", path=path))

    def _verdict_line(self) -> tuple[str, str]:
        standing = self.verdict.standing
        if standing.is_record:
            which = "time" if not standing.best_score else "both" if standing.best_time else "score"
            return say(f"results.best_{which}"), GOLD
        if standing.previous and standing.previous.best_score:
            return say("results.standing", score=f"{standing.previous.best_score.score:,}"), MUTED
        return say("results.void") if self.verdict.void else "", MUTED

    def _draw_players(self, canvas: Canvas, panel: Box) -> None:
        """A seat that scored and was then left still has its line, so that the lines add up."""
        summary, seated = self.summary, {view.seat: view for view in self.run.scene.seats}
        listed = [seat for seat, score in enumerate(summary.scores) if score or seat in seated]
        for line, seat in enumerate(listed):
            y, name, colour = panel.y + 88 + 70 * line, say("results.seat", number=seat + 1), MUTED
            if view := seated.get(seat):
                name, colour = colour_name(view.colour), SEATS[view.colour].hot
                name = say("results.bot", colour=name) if view.bot else name
                name = self.run.names.get(seat, name)
                portrait = canvas.atlas.portrait(view.sprite, COLOURS[view.colour])
                canvas.sprite(portrait, panel.x + 50, y - 2, size=60, time=self.window.seconds)
            kills = sum(entry.kill and entry.seat == seat for entry in summary.ledger)
            deaths = sum(death.seat == seat for death in summary.deaths)
            canvas.text(name, panel.x + 92, y - 11, size=23, colour=colour, max_width=150)
            deeds = say("results.player_line", kills=kills, deaths=deaths)
            canvas.text(
                deeds, panel.x + 92, y + 16, size=17, colour=MUTED, bold=False, max_width=panel.width - 116
            )
            canvas.text(
                f"{summary.scores[seat]:,}", panel.x + panel.width - 24, y - 11, size=25, align="right"
            )

    def _draw_totals(self, canvas: Canvas, panel: Box, parts: list[ScoreTotal], *, pictured: bool) -> None:
        if not parts:
            caption(canvas, say("results.nothing"), panel.y + 170, panel.x + panel.width / 2)
        most, right = max((part.points for part in parts), default=0), panel.x + panel.width - 24
        for line, part in enumerate(parts):
            x, y, name = panel.x + 24, panel.y + 74 + 39 * line, part.name
            if pictured:
                if sprite := self._sprite_of(part.name):
                    canvas.sprite(sprite, x + 16, y + 2, size=38)
                x, name = x + 44, name_of("archetypes", name)
            width = canvas.text(name, x, y, size=19, colour=CREAM, bold=False, max_width=right - x - 132)
            if pictured and part.entries:
                canvas.text(say("results.count", count=part.entries), x + width + 8, y, 17, MUTED, bold=False)
            canvas.text(f"{part.points:,}", right, y, size=19, align="right")
            canvas.rect(x, y + 14, (right - x) * part.points / max(1, most), 3, GOLD, alpha=0.6)

    def _sprite_of(self, source: str) -> str:
        archetype = self.session.library.content.archetypes.get(source)
        looks = [each for each in archetype.components if isinstance(each, Look)] if archetype else []
        return looks[0].sprite if looks else ""
