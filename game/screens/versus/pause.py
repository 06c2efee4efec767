"""The pause menu in versus, and its page for joining, leaving and changing team."""

from components.hud import ItemView
from components.units import TEAM_NAMES
from game.content.words import say, translated
from game.devices.device import Device
from game.render import Canvas
from game.render.layout import Box
from game.screens.pause.players import Players
from game.screens.pause.screen import PANEL_GAP, Pause
from game.screens.ui.chrome import CENTRE, caption
from game.screens.ui.rows import Row
from game.screens.versus.scoreboard import draw_scoreboard
from game.screens.versus.team_menu import TeamMenu

NOTE_HEIGHT = 54


class VersusPause(Pause):
    """The versus pause menu. It shows the scores, and the cards of whoever last touched a device."""

    def open_players(self) -> None:
        self.window.push(VersusPlayers(self.window, self.run.fallen))

    def items(self) -> tuple[ItemView, ...]:
        people, device = self.run.people, self.player_in_charge
        hand = next((view.hand for view in self.run.scene.seats if people.get(view.seat) is device), ())
        return tuple(translated("card", card) for card in hand)

    def draw_overview(self, canvas: Canvas, box: Box) -> None:
        if not self.items():
            box = box._replace(height=box.height - NOTE_HEIGHT - PANEL_GAP)
            note = Box(box.x, box.y + box.height + PANEL_GAP, box.width, NOTE_HEIGHT)
            canvas.panel(*note)
            caption(canvas, say("versus.no_cards"), note.centre[1], note.centre[0], note.width - 30)
        height = (box.height - PANEL_GAP) / 2
        for team in range(len(TEAM_NAMES)):
            table = Box(box.x, box.y + team * (height + PANEL_GAP), box.width, height)
            draw_scoreboard(canvas, self.run.scene, team, table, self.window.seconds, self.run.names)


class VersusPlayers(Players, TeamMenu):
    """The same page with the teams' cards, on which players can also change sides."""

    area = Box(CENTRE - 260, 220, 520, 350)
    row_height = 50

    def rows(self) -> list[Row]:
        leave = self._leave if len(self.session.party.people) > 1 else None
        return [
            Row(say("party.done"), lambda _: self.window.pop()),
            self.knights_row(),
            *self.team_rows(),
            Row(say("party.colour"), self.other),
            Row(say("versus.leave"), leave, note=say("versus.leave_note")),
        ]

    def change_team(self, device: Device) -> None:
        """Move a player to the other team, unless they are waiting to respawn."""
        if self.session.party.seat_of(device) in self._fallen:
            self.window.notices.post(say("party.still_down"))
        else:
            super().change_team(device)
