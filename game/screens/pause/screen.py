"""The pause menu, with the map, the relics and the controls."""

from collections.abc import Callable
from functools import partial

from components.hud import ItemView
from game.content.keycaps import keycap
from game.content.words import colour_name, say, translated
from game.devices.device import Device, Press
from game.devices.labels import join_label, play_labels
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import SEATS
from game.screens.first_person.view_row import view_row
from game.screens.options.settings import Settings
from game.screens.pause.builds import Builds
from game.screens.pause.item_panel import ITEMS_PER_PAGE, draw_item_panel
from game.screens.pause.look_around import LookAround
from game.screens.pause.map_panel import draw_map_panel
from game.screens.pause.players import Players
from game.screens.pause.travel import Travel, destinations
from game.screens.play_hints import level_controls
from game.screens.run_in_play import RunInPlay
from game.screens.summaries import run_line
from game.screens.ui.chrome import caption, heading
from game.screens.ui.hints import Hint, hint_line
from game.screens.ui.menu import Menu
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

SIDE = Box(430, 134, 806, 448)
PANEL_GAP = 16
CONTROLS_Y = 628


class Pause(Menu):
    """The pause menu. While a seat's device is disconnected, play can resume only without that seat."""

    area = Box(66, 156, 316, 414)
    framed = False
    row_height = 83
    scrolls = False

    def __init__(self, window: Window, run: RunInPlay) -> None:
        super().__init__(window)
        self.run = run
        self._so_far = run_line(run.play.match.summary(), self.session)
        self._item_page = 0
        self._opener = window.devices.latest

    @property
    def heading_text(self) -> str:
        return say("pause.title")

    def rows(self) -> list[Row]:
        party, window, run = self.session.party, self.window, self.run
        if party.lost:
            colour = colour_name(party.colour_of(party.lost[0]))
            alone = len(party.people) == 1
            rows = [Row(say("pause.resume") if alone else say("pause.without", colour=colour), self._go_on)]
        else:
            rows = [Row(say("pause.resume"), lambda _: window.pop())]
        if party.seat_of(self._opener) is None and self._opener.connected and party.has_room:
            rows.append(Row(say("pause.join"), self._join))
        if run.teaching:
            rows.append(Row(say("pause.skip"), lambda _: run.leave_tutorial()))
        if (seat := party.solo_seat) is not None and party.allied_bots(seat):
            rows.append(Row(say("pause.swap"), None if seat in run.fallen else partial(self._swap, seat)))
        if party.people and destinations(run.scene):
            rows.append(Row(say("pause.travel"), self._open_travel))
        rows += [
            *self.relics_row(),
            Row(say("pause.players"), lambda _: self.open_players()),
            *view_row(window, len(self.run.people)),
            Row(say("pause.look"), lambda _: window.push(LookAround(window, run.scene))),
            Row(say("pause.options"), lambda _: window.push(Settings(window))),
        ]
        if run.teaching:
            return [*rows, Row(say("pause.quit"), lambda _: window.go_home())]
        rows.append(Row(say("pause.retry"), lambda _: window.push(Question(window, "retry", run.retry))))
        if run.play.match.can_be_saved:
            return [*rows, Row(say("pause.save_and_quit"), lambda _: self.quit(window.go_home))]
        return [*rows, Row(say("pause.quit"), lambda _: self.quit(window.go_home, "quit"))]

    def hints(self) -> list[Hint]:
        hints = super().hints()[:-1] + ([] if self.session.party.lost else [self.hint("back", "resume")])
        more = len(self.items()) > ITEMS_PER_PAGE
        return [*hints, self.hint("other", "more_relics")] if more else hints

    def on_press(self, press: Press) -> None:
        if press.action == "pause" and (press.control == "start" or not press.menu):
            self.back(press.device)
        else:
            super().on_press(press)

    def back(self, device: Device) -> None:
        if self.session.party.lost:
            self.window.audio.play("menu_refuse")
        else:
            super().back(device)

    def other(self, device: Device) -> None:
        self._item_page += 1

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        heading(canvas, self.heading_text, y=54)
        side = SIDE
        caption(canvas, self._so_far, 102)
        canvas.panel(44, side.y, 360, side.height)
        if self.session.party.lost:
            self._draw_lost(canvas)
        else:
            if items := self.items():
                used = draw_item_panel(canvas, items, self._item_page, side)
                side = side._replace(height=side.height - used - PANEL_GAP)
            self.draw_overview(canvas, side)
        self._draw_controls(canvas)

    def draw_overview(self, canvas: Canvas, box: Box) -> None:
        """Draw the map in the large panel. Subclasses draw something else there."""
        draw_map_panel(canvas, self.window.renderer, box)

    def items(self) -> tuple[ItemView, ...]:
        """The items to explain under the large panel: the relics of the player in charge, newest first."""
        held = next((view.relics for view in self.run.scene.seats if view.seat == self._seat_in_charge), ())
        return tuple(translated("relic", relic) for relic in reversed(held))

    def relics_row(self) -> list[Row]:
        """The row that opens everyone's relics, once anyone has one."""
        row = Row(
            say("builds.title"),
            lambda _: self.window.push(Builds(self.window, self.run, self._seat_in_charge)),
        )
        return [row] if any(seat.relics for seat in self.run.scene.seats) else []

    @property
    def _seat_in_charge(self) -> int | None:
        return next((seat for seat, each in self.run.people.items() if each is self.player_in_charge), None)

    def open_players(self) -> None:
        """Show the page for joining and leaving."""
        self.window.push(Players(self.window, self.run.fallen))

    @property
    def player_in_charge(self) -> Device:
        """The seated device that was touched last, so that each player can call up their own controls."""
        seated, latest = list(self.session.party.people.values()), self.window.devices.latest
        return seated[0] if seated and latest not in seated else latest

    def quit(self, leave: Callable[[], object], question: str = "") -> None:
        """Leave the run, once any question is answered. A knight down on the last life brings a warning."""
        checkpoint = self.run.play.match.checkpoint
        if checkpoint and not checkpoint.lives:
            warning = Question(self.window, "quit_and_lose", leave)
            warning.focus = 1  # On "no", so that a double press cannot lose the run.
            self.window.push(warning)
        elif question:
            self.window.push(Question(self.window, question, leave))
        else:
            leave()

    def _go_on(self, device: Device) -> None:
        party = self.session.party
        if len(party.people) == 1:
            party.hand_over(party.lost[0], device)
        else:
            party.leave(party.lost[0])
        if not party.lost:
            self.window.pop()

    def _join(self, _: Device) -> None:
        self.session.party.join(self._opener)
        self.focus = 0
        self.open_players()

    def _open_travel(self, _: Device) -> None:
        self.window.push(Travel(self.window, self.run, self.player_in_charge))

    def _swap(self, seat: int, _: Device) -> None:
        self.session.party.swap_with_bot(seat)
        self.window.pop()

    def _draw_lost(self, canvas: Canvas) -> None:
        party, devices = self.session.party, self.window.devices
        colour, middle = party.colour_of(party.lost[0]), SIDE.x + SIDE.width / 2
        canvas.panel(*SIDE, accent=SEATS[colour].body)
        canvas.sprite("device_pad", middle, 260, size=130)
        words, room = say("pause.lost", colour=colour_name(colour)), SIDE.width - 40
        canvas.text(words, middle, 370, size=36, colour=SEATS[colour].hot, align="center", max_width=room)
        canvas.text(say("pause.lost_text"), middle, 424, size=23, align="center", bold=False, max_width=room)
        unseated = [device for device in (devices.keyboard, devices.arrows) if party.seat_of(device) is None]
        if keys := [keycap(join_label(device, self.session.options)) for device in unseated]:
            caption(canvas, say("pause.lost_keys", keys=say("pause.or").join(keys)), 462, middle)

    def _draw_controls(self, canvas: Canvas) -> None:
        controls = level_controls(self.run.scene, play_labels(self.player_in_charge, self.session.options))
        canvas.panel(44, CONTROLS_Y - 28, 1192, 56)
        hint_line(canvas, controls, CONTROLS_Y, room=1170)
