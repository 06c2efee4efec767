"""What every window test can ask of the running game. The puppet evaluates its expressions against this."""

import ctypes
import secrets
import time
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from tests.window.fake_lan import FakeLan

TICK = 1 / 60 + 1e-9


class Probe:
    """The game's state, the passing of frames, where things are on screen, and stand-ins for hardware."""

    def __init__(self, window, hub):
        self.window, self.hub, self.session = window, hub, window.session
        self.pads = hub.pads
        self.free = False
        """Whether frames pass in real time."""
        self.quit = window.quit
        if self.session.is_preview:  # A probe can leave the title without a frame or a press.
            self.top._finish_loading()

    def __getitem__(self, name):
        if name not in vars(self) and not hasattr(type(self), name):
            raise KeyError(name)
        return getattr(self, name)

    @property
    def top(self):
        return self.window.screens[-1]

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def run(self):
        return next(screen for screen in self.window.screens if type(screen).__name__.endswith("Run"))

    @property
    def lan(self):
        return self.session.sockets

    @property
    def link(self):
        return self.window.screens[0].link

    @property
    def scene(self):
        return self.run.scene

    @property
    def party(self):
        """What sits in each seat, by the session."""
        return [it and getattr(it.controller, "kind", it.controller) for it in self.session.party.seats]

    def knight(self, seat=0):
        return next((it for it in self.scene.actors if it.role == "knight" and it.seat == seat), None)

    def frames(self, count=1, seconds=TICK, draw=True):
        for _ in range(count):
            if isinstance(self.lan, FakeLan):
                self.lan.advance(seconds)
            self.window.dispatch_event("on_update", seconds)
        if draw:
            self.window.draw(seconds)

    def frames_until(self, condition, max_frames):
        code = compile(condition, "<condition>", "eval")
        for _ in range(max_frames):
            if eval(code, {}, self):
                self.frames(0)
                return True
            self.frames(draw=False)
        return False

    def pixel(self, x, y):
        """Where a spot of the canvas is on the X screen."""
        canvas, (left, top) = self.window.renderer.canvas, self.window.get_location()
        return round(left + (x - canvas.left) * canvas.density), round(
            top + (y - canvas.top) * canvas.density
        )

    def row_pixel(self, label, fraction=0.5):
        rows = self.top.rows()
        box = self.top.boxes(len(rows))[[row.label for row in rows].index(label)]
        return self.pixel(box.x + box.width * fraction, box.y + box.height / 2)

    def choose(self, label):
        """Press a row without walking to it."""
        row = next(row for row in self.top.rows() if row.label.startswith(label))
        row.activate(self.window.devices.keyboard)

    def press_row(self, index):
        self.top.rows()[index].activate(self.window.devices.keyboard)

    def card_pixel(self, row, index):
        """The middle of one of the relics on offer."""
        from game.render.hud.offer_layout import offer_rows

        left, top, width, height = offer_rows(self.scene)[row].boxes[index]
        return self.pixel(left + width / 2, top + height / 2)

    def run_free(self, max_draws_a_second=None):
        """Run in real time. Fewer draws let a software renderer keep up."""
        self.free = True
        if max_draws_a_second:
            draw, due = self.window.draw, 0.0

            def draw_sparingly(seconds):
                nonlocal due
                if time.monotonic() < due:
                    time.sleep(TICK / 2)
                else:
                    draw(seconds)
                    due = time.monotonic() + 1 / max_draws_a_second

            self.window.draw = draw_sparingly

    def remember_run(self):
        """Hold on to a network run, so that its ending can be read after the link has let it go."""
        self.kept_run = self.link.play.run

    def listen(self):
        from tests.window.fake_speakers import Speakers

        self.speakers = Speakers(self.window)

    def never_quit(self):
        self.window.quit = self.window.go_home

    def seed_runs(self, seed):
        secrets.randbelow = Random(seed).randrange

    def set_monitors(self, *monitors):
        """Divide the X screen into monitors, each given as x, y, width, height and refresh rate."""
        self.window.display.get_screens = lambda: [
            SimpleNamespace(x=x, y=y, width=w, height=h, get_mode=partial(SimpleNamespace, rate=rate))
            for x, y, w, h, rate in monitors
        ]

    def draws_in_a_frame(self):
        with patch.object(self.window, "flip") as flip:
            self.window.run_frame(TICK)
        return flip.call_count

    def dispatch_through_ctypes(self, *event):
        """As Windows and macOS do."""
        ctypes.CFUNCTYPE(None)(lambda: self.window.dispatch_event(*event))()
