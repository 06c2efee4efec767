"""The lobby that every machine shows."""

from game.content.words import say
from game.devices.device import Device, Press
from game.network.lobby import LobbySeat
from game.play.network.link import NetworkLink, NetworkPlay
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, MUTED
from game.screens.joining import device_icon, ways_to_join
from game.screens.knight_picker import KnightPicker
from game.screens.lobby.attract import Attract
from game.screens.network.roster import Roster, connection_text
from game.screens.network.run import NetworkRun
from game.screens.ui.chrome import CENTRE, caption
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.screens.versus import cards

INFO = Box(CENTRE - 282, 104, 564, 140)
NOTE_Y = 656


class NetworkLobby(Menu):
    """The base of both network lobbies. It stays at the bottom of the screen stack while connected.

    It polls the link even under other screens, opens each run that the host starts, and closes the link.
    """

    has_backdrop = True
    area = Box(CENTRE - 260, 274, 520, 344)
    row_height = 31
    dimming = 0.78

    def __init__(self, window: Window, link: NetworkLink) -> None:
        super().__init__(window)
        self.link = link
        self._shown: NetworkPlay | None = None
        window.reload_assets()
        self._attract = Attract(window)

    def shared_rows(self) -> list[Row]:
        """The rows that the host and the guests both have."""
        players = Row(say("pause.players"), lambda _: self.window.push(Roster(self.window, self.link)))
        knights = Row(say("knight_picker.row"), self._pick_knights if self.link.people else None)
        if self.link.lobby.teams == 1:
            return [knights, players]
        return [
            knights,
            Row(say("versus.change_team"), self._change_team, note=say("versus.change_team_note")),
            players,
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], self.hint("back", "leave")]

    def follow_link(self) -> None:
        """Open and close screens to suit what the link now says."""
        if (play := self.link.play) is not self._shown:
            self._shown = play
            self.uncover()
            if play:
                self._attract.close()
                self.window.push(NetworkRun(self.window, self.link, play))

    def uncover(self) -> None:
        """Close every screen over this one."""
        while self.window.screens[-1] is not self:
            self.window.pop()

    def update(self, seconds: float) -> None:
        self.session.party.remove_lost()
        self.session.party.forget_departures()
        self.update_covered(seconds)

    def update_covered(self, seconds: float) -> None:
        for line in self.link.poll():
            self.window.notices.post(line)
        self.follow_link()

    def update_backdrop(self, seconds: float) -> None:
        self.window.audio.play_music("title")
        self._attract.update(seconds)

    def draw_backdrop(self) -> None:
        self._attract.draw()

    def on_close(self) -> None:
        self._attract.close()
        self.link.close()

    def on_press(self, press: Press) -> None:
        if press.menu == "accept" and self._can_seat(press.device):
            self._seat(press.device)
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        keyboard, seats = self.window.devices.keyboard, range(len(self.link.lobby.seats))
        seat = next((seat for seat in seats if cards.card_box(seat).holds(x, y)), None)
        if seat is None:
            super().on_click(x, y)
        elif (player := self.session.party.seat_of(keyboard)) is not None:
            self.link.peer.move(player, seat)
        elif self._can_seat(keyboard):
            self._seat(keyboard)

    def back(self, device: Device) -> None:
        party = self.session.party
        if (player := party.seat_of(device)) is not None and len(party.people) > 1:
            party.leave(player)
            self.window.audio.play("menu_leave")
        elif len(self.link.lobby.machines) == 1:
            self.window.go_home()
        else:
            question = "stop_hosting" if self.link.is_host else "leave_game"
            self.window.push(Question(self.window, question, self.window.go_home))

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        lobby = self.link.lobby
        if lobby.teams > 1:
            for team in range(2):
                cards.draw_team_heading(canvas, team)
        first_free = next((seat for seat in range(len(lobby.seats)) if seat not in self.link.names), None)
        for seat, who in enumerate(lobby.seats):
            hints = ways_to_join(self.window) if seat == first_free else []
            if who:
                self._draw_member(canvas, seat, who, hints[:1])
            else:
                cards.draw_vacancy(canvas, seat, say("lobby.join" if hints else "versus.open_seat"), hints)
        canvas.panel(*INFO)
        self.draw_info(canvas)
        self.draw_panel(canvas, len(rows))
        watching = ", ".join(machine.name for machine in lobby.spectators)
        spectators = say("online.spectators", names=watching) if watching else ""
        caption(canvas, spectators or rows[self.focus].note, NOTE_Y)

    def draw_info(self, canvas: Canvas) -> None:
        """Fill the panel over the menu."""
        raise NotImplementedError

    def _can_seat(self, device: Device) -> bool:
        party = self.session.party
        has_room = party.has_room and len(self.link.names) < len(self.link.lobby.seats)
        return has_room and party.seat_of(device) is None

    def _seat(self, device: Device) -> None:
        self.session.party.join(device)
        self.window.audio.play("menu_join")

    def _pick_knights(self, _: Device) -> None:
        self.window.push(KnightPicker(self.window, self.link))

    def _change_team(self, device: Device) -> None:
        if not self.link.change_team(device):
            self.window.notices.post(say("versus.team_full"))

    def _draw_member(self, canvas: Canvas, seat: int, who: LobbySeat, ways: list[Hint]) -> None:
        link, hints = self.link, []
        machine = link.machine(who.machine)
        if who.machine is None:
            icon, text = "device_bot", say("versus.bot")
            hints = [Hint(way.control, say("versus.take_seat")) for way in ways]
        elif device := link.people.get(seat):
            icon = device_icon(device)
            text = say("online.you") if link.is_host else say("online.you_at", ping=connection_text(machine))
        else:
            icon, text = "device_pad", connection_text(machine)
        has_team, seconds = link.lobby.teams > 1, self.window.seconds
        knight = cards.ShownKnight.of(self.session.library.content, link.knight_in(seat))
        cards.draw_member(
            canvas, seat, seat, knight, icon, text, hints, seconds, title=who.name, has_team=has_team
        )
        if machine:
            card, colour = cards.card_box(seat), GOLD if machine.ready else MUTED
            x, y = card.x + 146, card.y + 136
            if machine.ready:
                canvas.diamond(x, y, 7, colour)
            else:
                canvas.circle(x, y, 6, colour, 2)
            words = say("online.ready" if machine.ready else "online.not_ready")
            canvas.text(words, x + 26, y, 17, colour, bold=machine.ready, max_width=116)
