"""Everyone in the game, and the host's way to remove a player."""

from functools import partial

from game.content.words import say
from game.devices.device import Device
from game.network.lobby import HOST, Machine
from game.play.network.host_link import HostLink
from game.play.network.link import NetworkLink
from game.render import Canvas
from game.screens.ui.chrome import caption
from game.screens.ui.menu import Menu
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


def connection_text(machine: Machine | None) -> str:
    """A machine's ping, or that it is the host, or that it has left."""
    if machine is None:
        return say("online.away")
    return say("online.host") if machine.id == HOST else say("online.ping", ping=machine.ping)


class Roster(Menu):
    """A row for each machine, including one that has left and whose seats are being held."""

    title = "party.title"
    area = Menu.area._replace(y=170, height=400)

    def __init__(self, window: Window, link: NetworkLink) -> None:
        super().__init__(window)
        self._link = link

    def rows(self) -> list[Row]:
        lobby = self._link.lobby
        numbers = [each.id for each in lobby.machines]
        numbers += [who.machine for who in lobby.seats if who and who.machine is not None]
        rows = [Row(say("party.done"), lambda _: self.window.pop()), *map(self._row, dict.fromkeys(numbers))]
        if len(self.session.party.people) > 1:
            rows.append(Row(say("online.give_up_seat"), self._leave, note=say("online.give_up_seat_note")))
        return rows

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        if isinstance(link := self._link, HostLink) and link.addresses:
            caption(canvas, say("online.invitation", address=link.addresses[0], code=link.peer.code), 118)
        super().draw_page(canvas, rows)

    def _row(self, number: int) -> Row:
        link, machine = self._link, self._link.machine(number)
        names = [link.names[seat] for seat in link.lobby.seats_of(number).values()]
        name = ", ".join(names) or say("online.spectator", name=machine.name if machine else "")
        row = Row(name, value=connection_text(machine))
        if isinstance(link, HostLink) and number != HOST:
            remove, who = partial(link.peer.remove, number), machine.name if machine else names[0]
            row.activate = lambda _: self.window.push(Question(self.window, "remove", remove, who=who))
            row.note = say("online.remove_note")
        return row

    def _leave(self, device: Device) -> None:
        if (player := self.session.party.seat_of(device)) is not None:
            self.session.party.leave(player)
            self.window.audio.play("menu_leave")
