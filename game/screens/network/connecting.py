"""The screen that is shown while connecting to a host, and again if the connection ends."""

from functools import partial
from typing import NamedTuple

from game.content.limits import MEGABYTE
from game.content.words import say
from game.devices.device import Device
from game.network.errors import NetworkError
from game.network.guest.client import Stage
from game.play.network.guest_link import GuestLink
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD
from game.screens.network.guest_lobby import GuestLobby
from game.screens.ui.chrome import CENTRE, progress_bar
from game.screens.ui.menu import Menu
from game.screens.ui.names import short_list
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

PANEL = Box(290, 190, 700, 320)
MAX_LINES = 5
MAX_NAMES_LENGTH = 70
WORTH_RETRYING = ("no_answer", "host_lost", "host_left", "full", "too_many_guesses")


class Invitation(NamedTuple):
    """The details that are needed to join a game."""

    name: str
    address: str
    code: str
    accepts_mods: bool = False
    """Whether the player has already agreed to download the host's mods."""


class Connecting(Menu):
    """A dialog that asks about the host's mods, shows their download, and explains a refusal.

    With `raises`, a refusal ends the program instead, which the `join` command needs.
    """

    area = Box(330, 430, 620, 54)
    row_height = 54

    def __init__(
        self, window: Window, invitation: Invitation, *, lost: GuestLink | None = None, raises: bool = False
    ) -> None:
        super().__init__(window)
        self._invitation, self._raises, self._lost = invitation, raises, lost
        self.link: GuestLink | None = None
        self.problem = lost.peer.problem if lost else None
        if not lost:
            self._dial()

    def rows(self) -> list[Row]:
        if self.problem:
            again = Row(say("online.rejoin" if self._lost else "online.try_again"), self._dial)
            rows = [again, self.back_row()] if self.problem.reason in WORTH_RETRYING else [self.back_row()]
        else:
            rows = [Row(say("hints.cancel"), self.back)]
            if self.link and (guest := self.link.peer).stage is Stage.ASKING:
                rows.insert(0, Row(say("online.download"), lambda _: guest.accept_mods()))
        self.columns = len(rows)
        return rows

    def update(self, seconds: float) -> None:
        if not (link := self.link):
            return
        stage = link.peer.stage
        link.poll()
        if self._invitation.accepts_mods:
            link.peer.accept_mods()
        if link.peer.stage is not stage:
            self.focus = 0
        if link.peer.problem:
            self._hang_up()
            self._refuse(link.peer.problem)
        elif link.peer.stage is Stage.JOINED:
            self.link = None
            on_lost = partial(_offer_to_rejoin, self.window, self._invitation, link)
            self.window.switch(lambda: GuestLobby(self.window, link, on_lost))

    def on_close(self) -> None:
        self._hang_up()

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        title, text = self.words()
        canvas.panel(*PANEL)
        canvas.text(title, CENTRE, PANEL.y + 52, size=34, colour=GOLD, align="center", max_width=620)
        lines = canvas.wrap(text, 620, 21, False)[:MAX_LINES]
        is_downloading = self.link and self.link.peer.stage is Stage.DOWNLOADING
        top = (312 if is_downloading else 346) - 14 * len(lines)
        for number, line in enumerate(lines):
            canvas.text(line, CENTRE, top + 28 * number, size=21, align="center", bold=False)
        if self.link and is_downloading:
            progress_bar(canvas, Box(CENTRE - 260, 372, 520, 12), self.link.peer.progress)

    def words(self) -> tuple[str, str]:
        """The dialog's title and text."""
        if self.problem and self._lost:
            kept = [say("online.replay_kept")] if self._lost.play and self._lost.play.replay else []
            return say("online.disconnected"), " ".join([str(self.problem), *kept])
        if self.problem:
            return say("online.refused"), str(self.problem)
        if not self.link or self.link.peer.stage is Stage.CONNECTING:
            return say("online.connecting"), self._invitation.address
        guest = self.link.peer
        names = short_list((each.name for each in guest.offer), MAX_NAMES_LENGTH)
        size = max(0.1, sum(each.size for each in guest.offer) / MEGABYTE)
        if guest.stage is Stage.ASKING:
            return say("online.mods"), say("online.mods_text", names=names, size=f"{size:.1f}")
        done = f"{size * guest.progress:.1f}"
        return say("online.downloading"), say("online.downloaded", done=done, size=f"{size:.1f}")

    def _dial(self, _: Device | None = None) -> None:
        name, address, code, _accepts = self._invitation
        self.problem = self._lost = None
        try:
            self.link = GuestLink(self.session, name, address, code)
        except NetworkError as error:
            self._refuse(error)

    def _refuse(self, problem: NetworkError) -> None:
        if self._raises:
            raise problem
        self.problem = problem
        self.window.audio.play("menu_refuse")

    def _hang_up(self) -> None:
        if self.link:
            self.link.close()
            self.link = None


def _offer_to_rejoin(window: Window, invitation: Invitation, lost: GuestLink) -> None:
    window.go_home()
    window.push(Connecting(window, invitation, lost=lost))
