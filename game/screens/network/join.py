"""The list of games on the local network."""

from functools import partial

from game import VERSION
from game.content.words import name_of, say
from game.devices.device import Device
from game.network.addresses import as_text
from game.network.discovery import FoundGame
from game.render import Canvas
from game.screens.network.connecting import Connecting, Invitation
from game.screens.options.player_name import name_row
from game.screens.summaries import level_name
from game.screens.ui.chrome import caption
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.screens.ui.text_entry import ADDRESS_KEYPAD, CODE_KEYPAD, TextEntry


class Join(Menu):
    """Lists the games on the local network, and keeps searching while it is open."""

    title = "online.join_title"
    area = Menu.area._replace(y=170, height=400)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._finder = self.session.sockets.find_games()
        self._games: list[FoundGame] = []

    def rows(self) -> list[Row]:
        typed = Row(say("online.type_address"), self._ask_for_address, note=say("online.type_address_note"))
        return [*map(self._row, self._games), typed, name_row(self.window), self.back_row()]

    def update(self, seconds: float) -> None:
        """The focus stays on its row as games come and go, except that it moves to the first game found."""
        before, self._games = self._games, self._finder.games
        addresses = [game.address for game in self._games]
        if self.focus >= len(before):
            self.focus += len(addresses) - len(before) if before or self.focus else 0
        elif before[self.focus].address in addresses:
            self.focus = addresses.index(before[self.focus].address)

    def on_close(self) -> None:
        self._finder.close()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        caption(canvas, say("online.found" if self._games else "online.looking"), 118)
        super().draw_page(canvas, rows)

    def _row(self, game: FoundGame) -> Row:
        address, separator = as_text(game.address), say("menu.separator")
        about = [
            name_of("modes", game.mode),
            address,
            say("online.playing" if game.playing else "online.waiting"),
        ]
        note = separator.join(about)
        if game.version != VERSION:
            note = say("network.other_version", theirs=game.version, ours=VERSION)
        value = separator.join([level_name(game.level), game.seats])
        return Row(game.name, lambda _: self._ask_for_code(address), value=value, note=note)

    def _ask_for_address(self, _: Device) -> None:
        self.window.push(TextEntry(self.window, ADDRESS_KEYPAD, self._ask_for_code))

    def _ask_for_code(self, address: str) -> None:
        self.window.push(TextEntry(self.window, CODE_KEYPAD, partial(self._connect, address)))

    def _connect(self, address: str, code: str) -> None:
        self.window.push(Connecting(self.window, Invitation(self.session.options.player_name, address, code)))
