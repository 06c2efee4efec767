"""A guest's lobby: what the host has chosen, and whether this machine is ready."""

from collections.abc import Callable

from game.content.words import name_of, say
from game.network.lobby import HOST
from game.play.network.guest_link import GuestLink
from game.render import Canvas
from game.render.palette import CREAM, MUTED
from game.screens.network.lobby import INFO, NetworkLobby
from game.screens.network.run import NetworkRun
from game.screens.summaries import level_name, twist_title, vow_count
from game.screens.ui.chrome import CENTRE
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


class GuestLobby(NetworkLobby):
    """A guest's lobby. `on_lost` is called when the connection ends, and must close this screen."""

    title = "online.guest_title"
    link: GuestLink
    row_height = 50

    def __init__(self, window: Window, link: GuestLink, on_lost: Callable[[], object]) -> None:
        super().__init__(window, link)
        self._on_lost = on_lost

    def rows(self) -> list[Row]:
        link, ready = self.link, self.link.is_ready
        label = say("online.unready" if ready else "online.be_ready")
        note = say("online.host_is_playing" if link.lobby.playing else "online.host_starts")
        return [
            Row(label, lambda _: link.peer.set_ready(not ready), note=note),
            *self.shared_rows(),
            Row(say("online.leave"), self.back),
        ]

    def follow_link(self) -> None:
        """Follow the host, except that a finished run stays until this player leaves its results."""
        super().follow_link()
        play = self.link.play
        is_in_run = any(isinstance(screen, NetworkRun) for screen in self.window.screens)
        ending = play.run.ending if play and is_in_run else None
        if ending and ending[0].result:
            return
        if self.link.peer.problem:
            self._on_lost()
        elif ending and not self.link.lobby.playing:
            self.uncover()
            self.window.notices.post(say("online.run_ended"))

    def draw_info(self, canvas: Canvas) -> None:
        lobby, host, room = self.link.lobby, self.link.machine(HOST), INFO.width - 40
        whose = say("online.hosted_by", name=host.name) if host else ""
        about = [name_of("modes", lobby.mode)]
        about += [name_of("difficulties", lobby.difficulty)] if lobby.teams == 1 else []
        about += [vow_count(lobby.vow_count)] if lobby.vow_count else []
        about += [twist_title(lobby.twist, self.session.library.content)] if lobby.twist else []
        canvas.text(whose, CENTRE, INFO.y + 28, 17, MUTED, "center", False, max_width=room)
        canvas.text(level_name(lobby.level), CENTRE, INFO.y + 66, 34, CREAM, "center", max_width=room)
        line = say("menu.separator").join(about)
        canvas.text(line, CENTRE, INFO.y + 110, 19, MUTED, "center", False, max_width=room)
