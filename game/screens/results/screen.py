"""How the run went, what ended it, what each player did, and what to do next."""

from game.content.words import cause_name, say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, HOSTILE, HOSTILE_PALE, INK, MUTED
from game.screens.posters import Posters
from game.screens.progress.results_footer import ResultsFooter
from game.screens.replay.browser import watch
from game.screens.results.cards import draw_player_card, player_results, sprite_of
from game.screens.run_in_play import RunInPlay
from game.screens.summaries import run_line
from game.screens.ui.chrome import CENTRE, caption, heading
from game.screens.ui.hints import Hint
from game.screens.ui.input_guard import InputGuard
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

ENDING = Box(44, 122, 300, 426)
POSTER = Box(ENDING.x + 35, ENDING.y + 20, 230, 276)
CARDS, CARD_GAP = Box(362, 122, 874, 426), 16
FOOTER_Y = 577
KILLER_SIZE = 215
CAUSE_ICONS = {"water": "hud_drowned", "blast": "card_exploding", "kindled": "status_burning"}
"""Pictures for the causes of death that have no body."""
TALLY_SECONDS = 0.9


class Results(Menu):
    """The results screen. Retry starts with the focus, so that one press plays again."""

    area = Box(44, 602, 1192, 56)
    row_height = 56
    dimming = 0.8

    def __init__(self, window: Window, run: RunInPlay) -> None:
        super().__init__(window)
        self.run = run
        self.outcome = run.play.finish()
        self.summary = run.play.match.summary()
        self.age = 0.0
        self._guard = InputGuard(window, run.last_tap)
        self.players = player_results(self.summary, run.scene, self.session.library.content, run.names)
        self.footer = ResultsFooter(window, self.summary)
        self._posters = Posters(self.session.library)
        window.audio.play("record" if self.outcome.standing.is_record else "tally")

    def rows(self) -> list[Row]:
        return [
            Row(say("results.retry"), lambda _: self.run.retry()),
            *self.footer.rows(),
            Row(say("results.setup"), lambda _: self.window.go_home(to_lobby=True)),
            Row(say("results.watch"), self._watch if self.outcome.replay else None),
            Row(say("results.save"), self._save),
            Row(say("results.title"), lambda _: self.window.go_home()),
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], self.hint("back", "title")]

    def on_show(self) -> None:
        self.columns = len(self.rows())
        self.window.audio.play_music("title")
        if self.age:
            self.window.renderer.jump(self.run.scene)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self._guard.update(seconds)

    def on_press(self, press: Press) -> None:
        if self._guard.allows(press):
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if self._guard.is_settled:
            super().on_click(x, y)

    def back(self, device: Device) -> None:
        self.window.audio.play("menu_back")
        self.window.go_home()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        summary = self.summary
        title = (
            say("endless.reached", number=summary.waves)
            if summary.waves
            else say(f"results.{summary.result}")
        )
        heading(canvas, title, y=48, size=52)
        caption(canvas, run_line(summary, self.session), 100)
        canvas.panel(*ENDING)
        middle, room = ENDING.centre[0], ENDING.width - 24
        if summary.result == "defeat" and summary.deaths:
            self._draw_killer(canvas)
        else:
            self._posters.draw(canvas, summary.settings.level, POSTER, self.window.seconds)
            canvas.rect(*POSTER.inset(-1), GOLD, outline=2)
        canvas.line(ENDING.x + 40, ENDING.y + 312, ENDING.x + ENDING.width - 40, ENDING.y + 312, GOLD, 1, 0.5)
        counted = round(sum(summary.scores) * (1 - max(0.0, 1 - self.age / TALLY_SECONDS) ** 3))
        canvas.text(f"{counted:,}", middle, ENDING.y + 344, 50, align="center", max_width=room)
        words, colour = self._record_line()
        lines = canvas.wrap(words, room, 18)[:2]
        for number, line in enumerate(lines):
            canvas.text(line, middle, ENDING.y + 404 - 10 * len(lines) + 20 * number, 18, colour, "center")
        step = (CARDS.width + CARD_GAP) / max(1, len(self.players))
        for place, player in enumerate(self.players):
            card = CARDS._replace(x=CARDS.x + place * step, width=step - CARD_GAP)
            draw_player_card(canvas, player, card, self.window.seconds)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        """Draw the line under the cards."""
        sprite, text = self.footer.line(self.age)
        width = canvas.text(text, CENTRE + 20, FOOTER_Y, 22, GOLD, "center", outline=True, max_width=1120)
        if sprite:
            canvas.sprite(sprite, CENTRE - width / 2 - 4, FOOTER_Y, 36)

    def _draw_killer(self, canvas: Canvas) -> None:
        """Whatever took the last life."""
        deaths, middle, y = self.summary.deaths, ENDING.centre[0], ENDING.y + 128
        cause = next((death for death in reversed(deaths) if death.cost_a_life), deaths[-1]).cause
        icons = CAUSE_ICONS.get(cause, ""), f"status_{cause}", f"relic_{cause}"
        sprite = next(filter(canvas.atlas.has, icons), "") or sprite_of(self.session.library.content, cause)
        canvas.circle(middle, y, 106, INK)
        canvas.sprite("glow", middle, y, 300, tint=HOSTILE, alpha=0.75)
        canvas.circle(middle, y, 106, HOSTILE, 2.5)
        size = min(KILLER_SIZE, max(150, 110 * max(canvas.atlas[sprite].size)))
        canvas.sprite(sprite, middle, y, size, time=self.window.seconds)
        room, name = ENDING.width - 24, cause_name(cause, self.run.scene.terrain.biome)
        canvas.text(say("results.put_out_by"), middle, y + 127, 19, MUTED, "center", False, max_width=room)
        canvas.text(name, middle, y + 157, 30, HOSTILE_PALE, "center", max_width=room)

    def _watch(self, _: Device) -> None:
        if self.outcome.replay:
            watch(self.window, self.outcome.replay)

    def _save(self, _: Device) -> None:
        if path := self.run.play.save_replay():
            self.window.notices.post(say("results.saved", path=path))

    def _record_line(self) -> tuple[str, str]:
        standing = self.outcome.standing
        if standing.best_depth:
            return say("endless.best_depth", number=self.summary.waves), GOLD
        if standing.is_record:
            which = "time" if not standing.best_score else "both" if standing.best_time else "score"
            return say(f"results.best_{which}"), GOLD
        if standing.previous and standing.previous.best_depth:
            return say("endless.standing", number=standing.previous.best_depth.waves), MUTED
        if standing.previous and standing.previous.best_score:
            return say("results.standing", score=f"{standing.previous.best_score.score:,}"), MUTED
        return say("results.void") if self.outcome.void else "", MUTED
