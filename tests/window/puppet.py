"""The real program, with fake pads, answering a test's questions: `python -m tests.window.puppet ARGS`.

Each line of stdin is a Python expression, and its value goes back as a line of JSON. Frames pass only when
the test asks for them, unless it calls `run_free`, so a loaded machine cannot change what happens.
"""

import ctypes
import json
import pkgutil
import secrets
import select
import sys
import time
import traceback
from concurrent.futures import wait
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from PIL import Image

from components.command import Occupant
from components.level import centre
from components.offers import OfferRequests
from components.requests import Attacker, EndRequests, Hit, Hits, RelicGrants, Teleport, Teleports
from components.run import Lives
from game import screens
from game.cli.main import main
from game.screens.launch import import_arcade
from tests.repeatable import fix_seeds_and_date
from tests.window.fake_lan import CODE, FakeLan

TICK = 1 / 60 + 1e-9
BAKING_STEP_SECONDS = 0.001
BASE_SCREENS = {"Screen", "Menu", "SeatMenu", "TeamMenu", "NetworkLobby", "Gallery"}


class Probe:
    """What an expression can name."""

    def __init__(self, window, socket):
        self.window, self.socket, self.session = window, socket, window.session
        self.pads = socket.pads
        self.coaches = {}
        self.free = False
        self._reached = set()
        self.quit = window.quit
        if self.session.is_preview:  # A probe can leave the title without a frame or a press.
            self.top._finish_loading()

    def __getitem__(self, name):
        if name not in vars(self) and not hasattr(Probe, name):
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

    def frames_until(self, condition, most):
        code = compile(condition, "<condition>", "eval")
        for _ in range(most):
            if eval(code, {}, self):
                self.frames(0)
                return True
            self.frames(draw=False)
        return False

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

    def advice_now(self):
        """What a bot would do in this machine's first seat."""
        from game.bots import make_bot

        if self.top is not self.run or not self.run.people:
            return {}
        coach = self.coaches.get(id(self.run.play)) or make_bot("skilled", min(self.run.people), 1)
        self.coaches = {id(self.run.play): coach}
        advised = coach.command(self.scene)
        return {"move": advised.move, "fire": advised.fire, "use": advised.use}

    def pixel(self, x, y):
        """Where a spot of the canvas is on the X screen."""
        canvas, (left, top) = self.window.renderer.canvas, self.window.get_location()
        return round(left + (x - canvas.left) * canvas.density), round(
            top + (y - canvas.top) * canvas.density
        )

    def row_pixel(self, label, share=0.5):
        rows = self.top.rows()
        box = self.top.boxes(len(rows))[[row.label for row in rows].index(label)]
        return self.pixel(box.x + box.width * share, box.y + box.height / 2)

    def advice(self, ticks):
        """Play some ticks, and return what a bot in the first seat would now do."""
        from game.bots import make_bot

        run, command = self.run, None
        coach = self.coaches.get(id(run.play)) or make_bot("skilled", 0, 1)
        self.coaches = {id(run.play): coach}
        for _ in range(ticks):
            self.frames(draw=False)
            if self.top is not run:
                return None
            advised = coach.command(run.scene)
            dash = advised.dash or bool(command and command["dash"])
            command = {"move": advised.move, "aim": advised.aim, "fire": advised.fire, "dash": dash}
        return command

    def choose(self, label):
        """Press a row without walking to it."""
        row = next(row for row in self.top.rows() if row.label.startswith(label))
        row.activate(self.window.devices.keyboard)

    def press_row(self, index):
        self.top.rows()[index].activate(self.window.devices.keyboard)

    def jump(self, expression, **values):
        """Go to the title, and on from there."""
        self.window.go_home()
        self.lan.clear()
        self.session.view_flag = None
        self.window.renderer.free_camera = None
        eval(expression, values, self)

    def lobby(self, level):
        self.session.choose_mode("coop")
        self.window.go_home(to_lobby=True)
        self.session.choices.tutorial = level == "tutorial"
        self.session.choices.level = "temple" if level == "tutorial" else level

    def begin(self, level="temple", party=("keyboard",)):
        """Start a run from anywhere. A seat holds keyboard, arrows, bot, or the index of a plugged pad."""
        devices, session = self.window.devices, self.session
        known = {"keyboard": devices.keyboard, "arrows": devices.arrows} | dict(
            enumerate(devices.pads.connected)
        )
        self.lobby(level)
        occupants = [Occupant(colour=seat, bot=who == "bot") for seat, who in enumerate(party)]
        session.party.restore(occupants, [known[who] for who in party if who != "bot"])
        session.options = session.options.changed("tutorial_offered", True)
        self.choose("Start")

    def begin_first_person(self, level):
        self.session.view_flag = "first-person"
        self.begin(level)
        assert self.frames_until("scene.tick > 1 and window.renderer.eye", 900)

    def play_opening(self):
        from game.screens.title.screen import OPENING, StoryPlayback

        self.top.opening = StoryPlayback(self.window, OPENING)

    def stand_in_room(self, kind):
        """Put the first knight in the middle of a room of this kind."""
        area = next(room.area for room in self.scene.rooms if room.kind == kind)
        self.run.play.match.enter()[Teleports].append(Teleport(body=self.knight().id, near=centre(area)))

    def win(self):
        """End the run in victory on its next tick."""
        self.run.play.match.enter()[EndRequests].append("victory")

    def mark_debugged(self):
        """For a run that is changed from outside, whose replay therefore cannot play the same."""
        self.run.play.match.debug.was_used = True

    def reach_a_closing(self):
        self.begin()
        assert self.frames_until("scene.tick > 1", 900)
        self.mark_debugged()
        self.win()
        assert self.frames_until("screen == 'StoryScreen'", 900)

    def give_up(self):
        """End the run in defeat on its next tick."""
        self.run.play.match.enter()[EndRequests].append("defeat")

    def fall_on_the_last_life(self):
        """Strike the first knight until it leaves a wick."""
        match, knight = self.run.play.match, self.knight()
        match.enter()[Lives].left = 1
        while self.knight():
            match.enter()[Hits].append(Hit(knight.id, Attacker(archetype="scorpion"), "swing", 1, (0, 0)))
            self.frames(draw=False)

    def ask_for_a_pick(self):
        self.run.play.match.enter()[OfferRequests].append("relic")

    def open_a_pick(self):
        """Bots pick at once, so a person takes the first seat if there is none."""
        if not self.session.party.people:
            self.begin(self.run.settings.level)
        assert self.frames_until("scene.tick > 1", 900)
        self.mark_debugged()
        self.ask_for_a_pick()
        assert self.frames_until("scene.hud.offers and scene.tick > scene.hud.offers[0].opened_at + 40", 900)

    def card_pixel(self, row, index):
        """The middle of one of the relics on offer."""
        from game.render.hud.offer_layout import offer_rows

        left, top, width, height = offer_rows(self.scene)[row].boxes[index]
        return self.pixel(left + width / 2, top + height / 2)

    def give_relics(self, *names, seat=0):
        self.run.play.match.enter()[RelicGrants].extend((seat, name) for name in names)
        self.frames_until(f"len(scene.seats[{seat}].relics) >= {len(names)}", 900)

    def _play_to(self, results):
        """The first run to each screen of results is played out. The monkey's many returns are hurried."""
        if results in self._reached:
            assert self.frames_until("scene.tick > 1", 900)
            self.mark_debugged()
            if "Versus" in results:
                assert self.frames_until("scene.result or strike_first_knight()", 900)
            else:
                lives = self.run.play.match.enter()[Lives]
                lives.left, lives.gained = 1, lives.gained + 1 - lives.left  # The invariants add these up.
        assert self.frames_until(f"screen == {results!r} and top.age > 0.5", 30_000)
        self._reached.add(results)

    def strike_first_knight(self):
        if knight := self.knight():
            rival = Attacker(archetype="knight", seat=1, team=1)
            self.run.play.match.enter()[Hits].append(Hit(knight.id, rival, "swing", 99, (knight.x, knight.y)))

    def lose(self):
        """Reach the results by standing still in the Temple."""
        self.window.devices.release_keys()
        self.session.options = replace(self.session.options, auto_fire=False, game_speed=100)
        self.begin(party=("keyboard", "arrows"))
        self._play_to("Results")

    def begin_versus(self, kill_limit=30):
        """Start a match from the title, with whoever is seated and bots in the other seats."""
        self.choose("Versus")
        self.session.choices.kill_limit = kill_limit
        self.choose("Start")

    def finish_versus(self):
        """Reach the results of a match to one kill, in which the bots do the fighting."""
        self.window.devices.release_keys()
        self.session.options = replace(self.session.options, game_speed=100)
        self.session.choose_mode("coop")
        self.session.party.restore([], [])
        self.begin_versus(kill_limit=1)
        self._play_to("VersusResults")

    def take_name(self):
        self.session.options = self.session.options.changed("player_name", "Ann")

    def host(self, mode="coop", **choices):
        """Reach the host's lobby from the title."""
        self.take_name()
        self.session.choose_mode(mode)
        self.session.choices = replace(self.session.choices, **choices)
        self.choose("Host")
        self.frames(draw=False)

    def start_hosted(self, mode="coop", **choices):
        self.host(mode, **choices)
        self.choose("Start")
        self.frames(draw=False)

    def finish_hosted(self, mode):
        """Reach the results by standing still: alone in the Temple, or among bots in a match to one kill."""
        self.window.devices.release_keys()
        self.session.options = replace(self.session.options, auto_fire=False)
        self.session.party.restore([], [])
        self.host(mode, **({"kill_limit": 1} if mode == "versus" else {"level": "temple"}))
        self.link.seats = None
        self.link.fill_with_bots(mode == "versus")
        self.choose("Start")
        self.frames(draw=False)
        self._play_to("NetworkVersusResults" if mode == "versus" else "NetworkResults")

    def dial(self):
        """Ask to join the fake network's host, from the title."""
        self.take_name()
        self.choose("Join")
        self.frames(draw=False)
        self.press_row(0)
        self.top.text = CODE
        self.choose("Done")

    def join(self):
        self.dial()
        assert self.frames_until("screen in ('GuestLobby', 'NetworkRun')", 600)

    def sandbox(self):
        """Over the title, so that leaving it does not end the program."""
        from game.screens.sandbox.playground import Playground
        from game.screens.sandbox.screen import SandboxScreen

        self.window.push(SandboxScreen(self.window, Playground([], ["crawler", "scorpion"])))

    def every_screen(self):
        """The names of the classes that can be shown."""
        from game.screens.ui.screen import Screen

        modules = pkgutil.walk_packages(screens.__path__, f"{screens.__name__}.")
        found = (each for module in modules for each in vars(import_module(module.name)).values())
        names = {each.__name__ for each in found if isinstance(each, type) and issubclass(each, Screen)}
        return sorted(names - BASE_SCREENS)

    def faults(self):
        """What should never be so, whatever was pressed."""
        party = self.session.party
        colours, devices = [it.colour for it in party.seats if it], list(party.people.values())
        faults = ["a colour is worn twice"] * (len(set(colours)) < len(colours))
        faults += ["a device has two seats"] * (len(set(devices)) < len(devices))
        sides = [party.seats[team :: party.teams] for team in range(party.teams)]
        faults += ["a side is empty"] * (party.teams > 1 and not all(map(any, sides)))
        if any(type(screen).__name__ == "Run" for screen in self.window.screens):
            faults += ["the run has no party"] * (not colours) + self.run.play.match.violations()
        return faults

    def text_faults(self):
        from tests.render.drawn_text import text_faults

        return text_faults(self.window)

    def drawn_text(self):
        from tests.render.drawn_text import recording_text

        with recording_text() as drawn:
            self.window.on_draw()
        return [each.text for each in drawn]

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

    def photograph_off_screen(self, path):
        """Draw into a texture of as many pixels as the window has, which no desktop's scale can affect."""
        ctx, size = self.window.ctx, self.window.get_framebuffer_size()
        film = ctx.framebuffer(color_attachments=[ctx.texture(size, components=4)])
        with film.activate():
            self.window.on_draw()
        picture = Image.frombytes("RGBA", size, film.read(components=4)).convert("RGB")
        picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(path)

    def photograph(self, path):
        self.window.on_draw()
        self.window.renderer.screenshot().save(path)


def serve(real_sockets=False):
    """Only a program in a network namespace of its own may have `real_sockets`."""
    import_arcade()
    import arcade
    from pyglet.libs.x11 import xlib

    from game.play import session
    from game.render.first_person import ground
    from game.render.illustration import Illustration
    from game.render.terrain import cache
    from game.screens.desktop import desktop_window
    from game.screens.desktop.frame_loop import FrameLoop
    from tests.window.fake_pads import Socket, hide_real_pads

    fix_seeds_and_date(setattr, seed=1)
    # A story's clock waits for its picture, which another thread decodes.
    Illustration.is_decoded = property(lambda it: not wait(it._pending.values()).not_done)
    # Terrain is baked for so many seconds a frame. By this clock, a load always takes the same frames.
    cache.perf_counter = ground.perf_counter = partial(next, count(step=BAKING_STEP_SECONDS))
    hide_real_pads(setattr)
    if not real_sockets:
        session.Sockets = FakeLan
    probes = []

    def answer(_):
        window = arcade.get_window()
        if not probes:
            probes.append(Probe(window, Socket(window.devices.pads)))
        if not select.select([sys.stdin], [], [], 0 if probes[0].free else 0.05)[0]:
            return
        if not (line := sys.stdin.readline()):
            probes[0].quit()
            return
        # Whatever xdotool has sent by now is heard before the question.
        xlib.XSync(window._x_display, False)
        window.dispatch_events()
        if not window.screens:
            return
        try:
            reply = {"value": eval(json.loads(line), {"it": probes[0]}, probes[0])}
        except Exception:
            reply = {"error": traceback.format_exc()}
        print(json.dumps(reply, default=str), flush=True)

    def run_frame(seconds):
        if probes and probes[0].free:
            probes[0].window.run_frame(seconds)
        answer(seconds)

    # The loop runs this in place of the window, so that frames pass only on request.
    target = SimpleNamespace(run_frame=run_frame, frame_seconds=0.001)
    desktop_window.FrameLoop = lambda _: FrameLoop(target)
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(serve())
