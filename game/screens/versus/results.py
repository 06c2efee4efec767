"""Who won a versus match, and what each seat did."""

from components.units import TEAM_NAMES
from game.content.words import say, team_name
from game.render import Canvas
from game.render.palette import TEAMS
from game.screens.chrome import CENTRE, Box, caption
from game.screens.results import Results
from game.screens.rows import Row
from game.screens.summaries import run_line
from game.screens.versus.scoreboard import draw_scoreboard

TABLES = Box(44, 196, 584, 376), Box(652, 196, 584, 376)


class VersusResults(Results):
    """The results of a versus match. Rematch starts with the focus."""

    def rows(self) -> list[Row]:
        _, *others = super().rows()
        return [Row(say("versus.rematch"), lambda _: self.run.retry()), *others]

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        if (winner := self.summary.winner) is not None:
            words = say("versus.wins", team=team_name(winner))
            width = canvas.text(
                words, CENTRE, 84, 68, TEAMS[winner].hot, "center", outline=True, max_width=800
            )
            for way in -1, 1:
                x = CENTRE + way * (width / 2 + 66)
                canvas.sprite(f"team_{TEAM_NAMES[winner]}", x, 86, 84, mirror=way > 0)
        caption(canvas, run_line(self.summary, self.session), 152)
        for team, box in enumerate(TABLES):
            draw_scoreboard(canvas, self.run.scene, team, box, self.window.seconds, self.run.names)
