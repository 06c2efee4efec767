"""What is drawn over a network run: the ping, any trouble, why play is held, and who is who."""

from components.scene import Scene
from game.content.words import say
from game.network.lobby import HOST
from game.network.wire.packets import Hold
from game.play.network.guest_link import GuestLink
from game.play.network.link import NetworkLink, NetworkPlay
from game.render import Canvas, Renderer
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS
from game.screens.ui.chrome import CENTRE

TROUBLE_SECONDS = 0.5
"""The host is heard many times a second, so a silence this long is trouble."""
BANNER_DELAY = 0.4
"""A shorter hold shows no banner, which would only flicker."""
SLOW_PING = 200
TAG_WIDTH, TAG_REACH, MAX_BANNER_WIDTH = 220, 120, 540
BANNER_Y, LINES_Y, LINE_HEIGHT = 500, 348, 22


class ConnectionStatus:
    """A banner when the whole picture waits, and small lines at the right edge for the rest."""

    def __init__(self, link: NetworkLink, play: NetworkPlay) -> None:
        self._link, self._play = link, play
        self._held_for = 0.0

    @property
    def banner(self) -> str:
        """Why the picture is standing still, if it is."""
        link, host = self._link, self._link.machine(HOST)
        if isinstance(link, GuestLink) and link.peer.silence > TROUBLE_SECONDS:
            return say("online.trouble")
        if self._held_for < BANNER_DELAY:
            return ""
        if self._play.hold is Hold.LOADING:
            return say("online.loading")
        return say("online.paused_by", name=host.name) if host and not link.is_host else ""

    def update(self, seconds: float) -> None:
        self._held_for = self._held_for + seconds if self._play.hold else 0.0

    def lines(self) -> list[tuple[str, str]]:
        """The status lines, each with its colour. A guest sees its own ping, and the host sees the worst."""
        link, lines = self._link, []
        pings = [
            each.ping
            for each in link.lobby.machines
            if each.id != HOST and (link.is_host or each.id == link.peer.machine)
        ]
        if pings:
            lines.append((say("online.ping", ping=max(pings)), GOLD if max(pings) >= SLOW_PING else CREAM))
        if not link.people:
            lines.append((say("online.watching"), MUTED))
        away = [who.name for who in link.lobby.seats if who and who.away]
        return lines + [(say("online.bot_holds", name=name), GOLD) for name in away]

    def draw(self, canvas: Canvas) -> None:
        if banner := self.banner:
            width = min(canvas.measure(banner, 28), MAX_BANNER_WIDTH) + 64
            if box := canvas.layout.place(Box.around(CENTRE, BANNER_Y, width, 60)):
                canvas.rect(*box, INK)
                canvas.panel(*box)
                canvas.text(banner, *box.centre, 28, GOLD, "center", max_width=MAX_BANNER_WIDTH)
        # In versus the lines go under the top bar, since knights start at the edges.
        y = canvas.top if self._play.scene.hud.versus else LINES_Y
        for text, colour in self.lines():
            width = canvas.measure(text, 16, False) + 14
            if box := canvas.layout.place(Box(canvas.right - 6 - width, y, width, LINE_HEIGHT)):
                canvas.rect(*box, INK, radius=6, alpha=0.85)
                canvas.text(text, *box.centre, 16, colour, "center", bold=False)
                y = box.y + LINE_HEIGHT + 2


def draw_name_tags(canvas: Canvas, renderer: Renderer, scene: Scene, names: dict[int, str]) -> None:
    """Each person's name under their knight."""
    colours = {view.seat: SEATS[view.colour].hot for view in scene.seats}
    for actor in scene.actors:
        if actor.role == "knight" and actor.seat in names and actor.seat in colours:
            x, y = renderer.world_to_canvas(actor.x, actor.y + (0 if renderer.projection else 1.5))
            width = min(TAG_WIDTH, canvas.measure(names[actor.seat], 16)) + 12
            if box := canvas.layout.place(Box.around(x, y, width, LINE_HEIGHT), TAG_REACH):
                canvas.rect(*box, INK, radius=6, alpha=0.75)
                canvas.text(
                    names[actor.seat], *box.centre, 16, colours[actor.seat], "center", max_width=TAG_WIDTH
                )
