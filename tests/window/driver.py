"""Drive the program from outside, with real X events."""

import json
import os
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.window.forked import ForkedPuppet

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120
NEW_PROCESS = (sys.executable, "-m", "tests.window.puppet")
"""A `program` that imports and loads everything for itself, as a player's launch does."""
UNWATCHED = {"GALLIUM_NOOP": "1", "SDL_AUDIODRIVER": "none"}
"""Mesa checks every OpenGL call but fills no pixel, and sound is mixed only for `Probe.listen`."""


@contextmanager
def x_server(width=640, height=360, percent=100):
    """A display of its own, since keys go to whichever window has the focus."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-r",  # Held keys do not repeat, since how often they did would depend on the machine's load.
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{width}x{height}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            name = f":{server.stdout.readline().strip()}"
            if percent != 100:
                resource = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
                dpi = f"Xft.dpi: {96 * percent / 100}"
                subprocess.run(["xprop", "-display", name, "-root", *resource, dpi], check=True)
            yield name
        finally:
            server.terminate()


class Game:
    """One launch. Calling it evaluates an expression there: see `puppet.Puppet`.

    The picture is blank unless it is `watched` or is a `program` of its own.
    """

    def __init__(self, display, home, *args, program=None, watched=False):
        self.env = os.environ | {"DISPLAY": display, "TIDEWICK_HOME": str(home), "LP_NUM_THREADS": "0"}
        self.env |= {} if watched or program else UNWATCHED
        self.env.pop("ARCADE_HEADLESS", None)
        self.home = home
        self._held = []
        args = [str(each) for each in args]
        if program:
            self.process = subprocess.Popen(
                [*program, *args],
                cwd=ROOT,
                env=self.env,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        else:
            self.process = ForkedPuppet(args, ROOT, self.env)
        self.focus()

    def __call__(self, expression):
        self.process.stdin.write(json.dumps(expression) + "\n")
        self.process.stdin.flush()
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], f"no answer to {expression}"
        line = self.process.stdout.readline()
        assert line, f"the game ended with status {self.process.wait()}"
        reply = json.loads(line)
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def xdotool(self, *args):
        subprocess.run(["xdotool", *map(str, args)], env=self.env, check=True)

    def focus(self):
        self.xdotool("windowfocus", self("window._window"))

    def unfocus(self):
        self.xdotool("windowfocus", self("window._get_root()"))

    def until(self, condition, frames=900):
        """Let frames pass until an expression is true."""
        assert self(f"frames_until({condition!r}, {frames})"), f"never {condition}, on {self('screen')}"

    def until_fighting(self):
        self.until("screen == 'Run' and knight() and scene.tick > 1")

    def keys(self, *names):
        """Tap each key."""
        self.xdotool("key", "--delay", 0, *names)
        self("frames()")

    def hold(self, *names):
        """Hold these keys, and let go of all others."""
        # Lists, because a set's order changes from one launch to the next.
        wanted = list(dict.fromkeys(names))
        changes = [("keyup", name) for name in self._held if name not in wanted]
        changes += [("keydown", name) for name in wanted if name not in self._held]
        self._held = wanted
        if changes:
            self.xdotool(*(word for way, name in changes for word in (way, "--delay", 0, name)))

    def click(self, pixel, button=1):
        self.xdotool("mousemove", *pixel, "click", "--delay", 0, button)
        self("frames()")

    def click_row(self, label, fraction=0.5):
        self.click(self(f"row_pixel({label!r}, {fraction})"))

    def plug(self, model="xbox_360"):
        return self(f"hub.plug(model={model!r})")

    def buttons(self, pad, *names):
        """Tap each of a pad's buttons."""
        for name in names:
            self(f"pads[{pad}].set({name!r}, True), pads[{pad}].set({name!r}, False)")
        self("frames()")

    def travel(self, seat=0, ticks=6):
        """How far a knight goes in the next few ticks."""
        where = f"knight({seat}).x, knight({seat}).y"
        before, _, after = self(where), self(f"frames({ticks}, draw=False)"), self(where)
        return round(after[0] - before[0], 2), round(after[1] - before[1], 2)

    def close(self):
        """Close the window, and return the exit status."""
        self.hold()
        try:
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()
        return self.process.returncode


class Keyboard:
    """A player with keys alone."""

    kind = "keyboard"

    def __init__(self, game):
        self.game = game

    def choose(self, label):
        labels, focus, columns = self.game("[row.label for row in top.rows()], top.focus, top.columns")
        target = labels.index(label)
        down = (target // columns - focus // columns) % -(-len(labels) // columns)
        self.press(*["down"] * down, *["right"] * ((target - focus) % columns), "accept")

    def press(self, *actions):
        names = {"accept": "Return", "back": "Escape", "pause": "Escape", "other": "Tab"}
        self.game.keys(*(names.get(action, action.title()) for action in actions))

    def play(self, move=(0, 0), aim=(0, 0), fire=False, dash=False):
        x, y = move
        threshold = 0.4 * max(abs(x), abs(y))
        wanted = {
            "d": x > threshold,
            "a": x < -threshold,
            "s": y > threshold,
            "w": y < -threshold,
            "f": fire,
            "space": dash,
        }
        self.game.hold(*(key for key, down in wanted.items() if down))


class Mouse(Keyboard):
    """Clicks through the menus, and needs the keys only to move."""

    def choose(self, label):
        self.game.click_row(label)

    def press(self, *actions):
        for action in actions:
            self.game.click(self.game("pixel(640, 20)"), button={"back": 3, "pause": 2}[action])


class Pad(Keyboard):
    """A player with a pad alone."""

    kind = "pad"

    def __init__(self, game):
        super().__init__(game)
        self.number = game.plug()

    def press(self, *actions):
        names = {"accept": "a", "back": "b", "pause": "start", "other": "x"}
        self.game.buttons(self.number, *(names.get(action, f"dp{action}") for action in actions))

    def play(self, move=(0, 0), aim=(0, 0), fire=False, dash=False):
        pad = f"pads[{self.number}]"
        self.game(
            f"{pad}.tilt('left', {move[0]} / 127, {move[1]} / 127),"
            f"{pad}.tilt('right', {aim[0]} / 4096, {aim[1]} / 4096),"
            f"{pad}.set('righttrigger', {fire}), {pad}.set('lefttrigger', {dash})"
        )
