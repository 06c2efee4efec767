"""The sandbox's screen: an arena for trying archetypes while their files are being edited."""

from components.command import Command
from components.scene import Scene, View
from components.units import TICK_RATE, Vec
from game.content.words import say, use_language
from game.devices.commands import build_command
from game.devices.device import Press
from game.devices.input_router import REPEAT_DELAY, REPEAT_INTERVAL
from game.devices.labels import control_label, play_labels
from game.play.clock import TickClock
from game.render import Canvas
from game.render.palette import CREAM, GOLD, HOSTILE, INK
from game.screens.sandbox.inspector import Inspector
from game.screens.sandbox.playground import SEAT, Playground
from game.screens.ui import chrome
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Screen, Window
from game.storage.bindings import INSPECTOR_KEY

SLOW = 0.2
RELOADED_SECONDS = 2.5
ERROR_WIDTH, ERROR_LINES = 660, 10
WHOLE_ARENA = View(16, 9.6, 32, 19.2)
BETWEEN_PANELS = View(16.6, 9, 53, 19.2)

KEYS = {
    "1": "spawn",
    "2": "next_kind",
    "3": "invulnerable",
    "4": "slow",
    "5": "pause",
    "6": "step_tick",
    "7": "step_system",
    "8": "eclipse",
    "9": "card",
    "0": "restart",
}
"""The command for each digit. They go by position on the number row, whatever the layout types there."""
DIGITS = {f"{prefix}{digit}": name for digit, name in KEYS.items() for prefix in ("_", "NUM_")}
"""The same commands, by the names of their keys on the number row and on the keypad."""
REPEATING = ("spawn", "next_kind", "step_tick", "step_system")
REWIND_KEY = "BACKSPACE"
INSPECTING = ("spawn", "slow", "pause", "step_tick", "step_system")


class SandboxScreen(Screen):
    """Shows the sandbox, and handles its keys. Nothing that happens here is recorded."""

    has_backdrop = True

    def __init__(self, window: Window, playground: Playground) -> None:
        super().__init__(window)
        self.playground = playground
        self.inspector = Inspector(window.renderer)
        self.paused = self.slow = False
        self._clock = TickClock()
        self._next_system = ""
        self._held_digit, self._seconds_to_repeat = "", 0.0
        self._reloaded, self._reloaded_for = "", 0.0
        use_language(playground.library.language)
        window.reload_assets(playground.library)
        window.renderer.jump(playground.match.scene)

    @property
    def takes_whole_keyboard(self) -> bool:
        return True

    @property
    def rewinding(self) -> bool:
        """Whether the rewind key is held."""
        return REWIND_KEY in self.window.devices.keyboard.held

    def on_close(self) -> None:
        self.playground.close()

    def on_focus_lost(self) -> None:
        """Keep playing, so that the effect of saving a file can be watched from the editor."""

    def update(self, seconds: float) -> None:
        if reload := self.playground.reload_saved_files(seconds):
            self._reloaded, self._reloaded_for = reload.files[0].name, RELOADED_SECONDS
            if reload.touches_art:
                use_language(self.playground.library.language)
                self.window.reload_assets(self.playground.library)
            self._show_change()
        self._reloaded_for -= seconds
        self.window.renderer.buttons = {SEAT: play_labels(self.window.devices.latest, self.session.options)}
        self.window.audio.set_paused(self.paused or self.rewinding)
        self._repeat_held_digit(seconds)
        if self.rewinding:
            self._rewind(self._clock.advance(seconds, SLOW if self.slow else 1.0))
        elif not self.paused:
            for _ in range(self._clock.advance(seconds, SLOW if self.slow else 1.0)):
                self._step_tick()

    def draw_backdrop(self) -> None:
        self.window.renderer.free_camera = BETWEEN_PANELS if self.inspector.shown else WHOLE_ARENA
        self.window.renderer.draw(
            1.0 if self.paused or self.rewinding else self._clock.blend, hud=not self.inspector.shown
        )

    def draw(self, canvas: Canvas) -> None:
        self.inspector.draw(canvas, self.playground.match)
        y = canvas.top + 96
        if self.playground.error:
            y += _draw_error(canvas, self.playground.error, y) + 24
        elif self._reloaded_for > 0:
            _draw_status(canvas, say("sandbox.reloaded", name=self._reloaded), y)
            y += 36
        if self.rewinding:
            left = len(self.playground.history) / TICK_RATE
            _draw_status(
                canvas, say("sandbox.rewinding" if left else "sandbox.rewound", seconds=f"{left:.1f}"), y
            )
        elif self.paused:
            tick, system = self.playground.match.scene.tick, self._next_system
            _draw_status(
                canvas, say(f"sandbox.paused{'_before' * bool(system)}", tick=tick, system=system), y
            )

    def hints(self) -> list[Hint]:
        playground = self.playground
        kinds, kind = playground.kinds, playground.kind
        values = {"name": kind, "number": kinds.index(kind) + 1, "count": len(kinds)}
        sky = playground.match.scene.hud.sky
        on = {
            "invulnerable": playground.invulnerable,
            "slow": self.slow,
            "pause": self.paused,
            "eclipse": sky is not None and sky.eclipse,
        }
        keyboard = self.window.devices.keyboard
        rewind = Hint(control_label(REWIND_KEY, keyboard), say("sandbox.rewind"))
        hints = [
            Hint(key, say(f"sandbox.{name}", **values) + (f": {say('sandbox.on')}" if on.get(name) else ""))
            for key, name in KEYS.items()
        ]
        if self.inspector.shown:  # One line, to leave its panels room.
            few = [hint for hint in hints if KEYS[hint.control] in INSPECTING]
            return [*few, rewind, Hint(INSPECTOR_KEY, say("sandbox.inspector"))]
        labels = play_labels(self.window.devices.latest, self.session.options)
        return [
            *hints,
            rewind,
            Hint(INSPECTOR_KEY, say("sandbox.inspector")),
            *(Hint(labels[name], say(f"actions.{name}")) for name in ("dash", "melee", "play_card")),
            Hint(control_label("ESCAPE", keyboard), say("sandbox.quit"), "back"),
        ]

    def on_press(self, press: Press) -> None:
        if self.inspector.on_press(press):
            return
        if name := DIGITS.get(press.control):
            self._held_digit = press.control if name in REPEATING else ""
            self._seconds_to_repeat = REPEAT_DELAY
            self._run_command(name)
        elif press.action == "pause":
            self.paused = not self.paused
        elif press.menu == "back" and press.control in ("ESCAPE", ""):
            self.window.pop()

    def on_click(self, x: float, y: float) -> None:
        self.inspector.on_click(x, y, self.playground.match.scene)
        if self.inspector.shown and self.paused:
            self.window.devices.clear_taps()

    def _repeat_held_digit(self, seconds: float) -> None:
        self._seconds_to_repeat -= seconds
        if self._held_digit in self.window.devices.keyboard.held and self._seconds_to_repeat <= 0:
            self._seconds_to_repeat = REPEAT_INTERVAL
            self._run_command(DIGITS[self._held_digit])

    def _rewind(self, ticks: int) -> None:
        self.window.devices.clear_taps()
        if self.playground.rewind(ticks):
            self._next_system = ""
            self.window.renderer.jump(self.playground.match.scene)

    def _run_command(self, name: str) -> None:
        playground = self.playground
        match name:
            case "spawn":
                playground.spawn(self._cursor() if self.window.devices.keyboard.aims_with_mouse else None)
                self._show_change()
            case "next_kind":
                playground.choose_next_kind()
            case "invulnerable":
                playground.toggle_invulnerable()
            case "slow":
                self.slow = not self.slow
            case "pause":
                self.paused = not self.paused
            case "step_tick":
                self.paused = True
                self._step_tick()
            case "step_system":
                self.paused = True
                self._step_system()
            case "eclipse":
                playground.match.debug.toggle_sky()
                self._show_change()
            case "card":
                playground.deal_card()
            case "restart":
                playground.restart()
                self._next_system, self.inspector.entity = "", None
                self.window.renderer.jump(playground.match.scene)

    def _step_tick(self) -> None:
        self._present(self.playground.step(self._command()))

    def _step_system(self) -> None:
        scene = self.playground.step_system(self._command())
        self._next_system = self.playground.match.debug.inspect(None).next_system
        if not self._next_system:
            self._present(scene)

    def _present(self, scene: Scene) -> None:
        self._next_system = ""
        self.window.renderer.observe(scene)
        self.window.audio.hear(scene)

    def _show_change(self) -> None:
        """Redraw at once if paused, since no tick will come to show the change."""
        if self.paused:
            self.window.renderer.jump(self.playground.match.scene)

    def _command(self) -> Command:
        scene = self.playground.match.scene
        return build_command(self.window.devices.latest, self.session.options, scene, SEAT, self._cursor())

    def _cursor(self) -> Vec:
        return self.window.renderer.to_world(*self.window.devices.pointer)


def _draw_status(canvas: Canvas, text: str, y: float) -> None:
    width = min(canvas.measure(text, 19, True), ERROR_WIDTH) + 32
    canvas.rect(chrome.CENTRE - width / 2, y - 15, width, 30, INK, radius=8, alpha=0.88)
    canvas.text(text, chrome.CENTRE, y, size=19, colour=GOLD, align="center", max_width=ERROR_WIDTH)


def _draw_error(canvas: Canvas, error: str, top: float) -> float:
    """Draw the panel of load errors, and return its height."""
    inner, left = ERROR_WIDTH - 40, chrome.CENTRE - ERROR_WIDTH / 2 - 14
    lines = [part for line in error.splitlines() for part in canvas.wrap(line, inner, 16, False)]
    if len(lines) > ERROR_LINES:
        lines[ERROR_LINES - 1 :] = [say("sandbox.more", count=len(lines) - ERROR_LINES + 1)]
    height = 62 + 21 * len(lines)
    canvas.rect(left, top, ERROR_WIDTH, height, INK, radius=10, alpha=0.92)
    canvas.panel(left, top, ERROR_WIDTH, height, accent=HOSTILE)
    canvas.text(say("sandbox.not_reloaded"), left + 20, top + 25, size=19, colour=GOLD, max_width=inner)
    for number, line in enumerate(lines):
        canvas.text(
            line, left + 20, top + 54 + 21 * number, size=16, colour=CREAM, bold=False, max_width=inner
        )
    return height
