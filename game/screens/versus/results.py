"""Who won a versus match, and what each seat did."""

from components.units import NO_SEAT, TEAM_NAMES
from game.content.words import say, team_name
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, MUTED, TEAMS
from game.screens.results.cards import PlayerResult, draw_profile
from game.screens.results.screen import Results
from game.screens.summaries import run_line
from game.screens.ui.chrome import CENTRE, caption
from game.screens.ui.rows import Row

CARDS_TOP, CARD_WIDTH, CARD_HEIGHT, CARD_GAP, TEAM_GAP = 196, 184, 354, 14, 32
SIDE_WIDTH = 3 * CARD_WIDTH + 2 * CARD_GAP
FIGURES = ("deaths", "assists", "cards_played")
"""The fields of `SeatStatistics` that are listed, which are also keys under `[versus]` in the words."""


class VersusResults(Results):
    """The results of a versus match. Rematch starts with the focus."""

    def rows(self) -> list[Row]:
        _, *others = super().rows()
        return [Row(say("versus.rematch"), lambda _: self.run.retry()), *others]

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        if (winner := self.summary.winner) is not None:
            words = say("versus.wins", team=team_name(winner))
            if canvas.layout.is_free(Box.around(CENTRE, 54, 800, 60)):
                canvas.text(words, CENTRE, 54, 60, TEAMS[winner].hot, "center", outline=True, max_width=800)
        line = say("menu.separator").join(
            filter(None, [run_line(self.summary, self.session), self._last_kill()])
        )
        caption(canvas, line, 106)
        for team in range(len(TEAM_NAMES)):
            self._draw_team(canvas, team)
        self.draw_footer(canvas)

    def _last_kill(self) -> str:
        versus, names = self.run.scene.hud.versus, {player.seat: player.name for player in self.players}
        if not (versus and versus.feed and (kill := versus.feed[-1]).victim in names):
            return ""
        if kill.killer == NO_SEAT or kill.killer not in names:
            return ""
        return say("versus.last_kill", killer=names[kill.killer], victim=names[kill.victim])

    def _draw_team(self, canvas: Canvas, team: int) -> None:
        colours, way = TEAMS[team], 1 if team else -1
        middle = CENTRE + way * (TEAM_GAP + SIDE_WIDTH) / 2
        banner = Box.around(middle, CARDS_TOP - 40, SIDE_WIDTH, 52)
        y = banner.centre[1]
        canvas.rect(*banner, colours.deep, radius=8)
        canvas.rect(*banner, colours.body, radius=8, outline=1.5)
        canvas.sprite(f"team_{TEAM_NAMES[team]}", middle + way * (SIDE_WIDTH / 2 - 36), y, 44)
        canvas.text(team_name(team), middle, y, 34, colours.hot, "center", max_width=300)
        score = str(self.summary.team_scores[team])
        canvas.text(score, middle - way * (SIDE_WIDTH / 2 - 52), y - 2, 44, colours.hot, "center")
        players = [player for player in self.players if player.seat % len(TEAM_NAMES) == team]
        for place, player in enumerate(sorted(players, key=lambda player: -player.kills)):
            x = middle + (place - (len(players) - 1) / 2) * (CARD_WIDTH + CARD_GAP) - CARD_WIDTH / 2
            self._draw_card(canvas, player, Box(x, CARDS_TOP, CARD_WIDTH, CARD_HEIGHT), colours.body)

    def _draw_card(self, canvas: Canvas, player: PlayerResult, box: Box, accent: str) -> None:
        canvas.panel(*box, accent=accent)
        kills = say("versus.one_kill") if player.kills == 1 else say("versus.kill_count", count=player.kills)
        draw_profile(canvas, player, box, kills, self.window.seconds)
        for line, name in enumerate(FIGURES):
            y, amount = box.y + 282 + 24 * line, getattr(self.summary.statistics[player.seat], name)
            canvas.text(say(f"versus.{name}"), box.x + 24, y, 18, MUTED, bold=False, max_width=box.width - 90)
            canvas.text(str(amount), box.x + box.width - 24, y, 20, CREAM, "right")
