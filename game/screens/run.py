"""The screen that shows a run while it is being played."""

import math
from dataclasses import replace

from components.run import RunSettings
from components.scene import Scene
from components.units import Vec, ticks
from game.content.words import say
from game.devices.device import Device, Press
from game.devices.labels import play_labels
from game.devices.rumble import play_rumble
from game.play.choices import COOP, TUTORIAL
from game.play.closings import closing_of
from game.play.local_run import LocalRun
from game.play.loop import PlayLoop, Seats
from game.play.party_seats import PartySeats
from game.play.run_source import RunSource
from game.play.tips import Tips
from game.render import Canvas
from game.render.first_person.eye import knight_of
from game.render.hud.offer_layout import choice_at
from game.screens.first_person.leash import draw_leash
from game.screens.first_person.player_view import PlayerView
from game.screens.joining import sides_fit
from game.screens.loading import BoardLoader
from game.screens.newcomers import Newcomers
from game.screens.pause.look_around import LookAround
from game.screens.pause.screen import Pause
from game.screens.play_hints import draw_opening_hints
from game.screens.progress.entries import announcement
from game.screens.results.screen import Results
from game.screens.sandbox.inspector import Inspector
from game.screens.story.screen import StoryScreen
from game.screens.ui.chrome import placed_heading
from game.screens.ui.input_guard import is_tap
from game.screens.ui.screen import Screen, Window
from game.screens.versus.pause import VersusPause
from game.screens.versus.results import VersusResults
from game.storage.saved_runs import SavedRun
from systems.camera.leash import leash_size

LINGER_TICKS = ticks(2.0)
"""How long the match stays on screen after it ends, before the results."""
READY_SECONDS = 1.5
"""The first frame is held this long, or until someone acts, for the players to find their knights."""


def start_run(window: Window, settings: RunSettings, resumed: SavedRun | None = None) -> None:
    """Replace every screen with a run, or with the tutorial that leads into it."""
    window.switch(lambda: Run(window, settings, resumed, teaching=settings.tutorial and not resumed))


class Run(Screen):
    """Shows the Scenes of a `PlayLoop`, and tells it when the players are away from the match."""

    has_backdrop = True

    def __init__(
        self,
        window: Window,
        settings: RunSettings,
        resumed: SavedRun | None = None,
        teaching: bool = False,
        at_once: bool = False,
    ) -> None:
        """With `teaching`, the tutorial is played first. `at_once` skips the wait on the first frame."""
        super().__init__(window)
        self.settings, self.teaching = settings, teaching
        session = self.session
        self.play, seats = self._open(resumed)
        self.loop = PlayLoop(seats, self.play, self._is_paused)
        self.inspector = Inspector(window.renderer)
        self.view = PlayerView(window)
        self._leash = leash_size(self.play.match.enter().rules.view)
        self.tips = Tips(session.progress.file, session.library.content)
        self.last_tap = -math.inf
        """When someone last fired or dashed, by the window's clock."""
        self._ticks_since_end = 0
        self.loader = BoardLoader(window.renderer)
        has_countdown = self.scene.hud.versus is not None
        self._ready_seconds = (
            0.0 if at_once or teaching or has_countdown or not session.party.people else READY_SECONDS
        )
        self._newcomers = Newcomers(window)
        window.renderer.jump(self.scene)

    @property
    def scene(self) -> Scene:
        """The latest tick."""
        return self.play.scene

    @property
    def shows_pointer(self) -> bool:
        return self.inspector.shown

    @property
    def captures_pointer(self) -> bool:
        has_mouse = self.view.seat is not None and self.window.devices.keyboard in self.people.values()
        return has_mouse and not (self.scene.hud.offers or self.scene.result or self.inspector.shown)

    @property
    def takes_whole_keyboard(self) -> bool:
        return len(self.session.party.people) == 1

    @property
    def people(self) -> dict[int, Device]:
        """The device of each person on this machine, by seat."""
        return self.session.party.people

    @property
    def names(self) -> dict[int, str]:
        """The players' names, by seat. Local players have none, and are known by their colours."""
        return {}

    @property
    def fallen(self) -> set[int]:
        """The seats whose knights wait to respawn."""
        return {view.seat for view in self.scene.seats if not view.body}

    def retry(self) -> None:
        """Begin again with the same party and choices, and no tutorial."""
        self.play.finish(abandon=True)
        if sides_fit(self.window):
            self.window.switch(lambda: Run(self.window, self.session.next_run(), at_once=True))
        else:
            self.window.go_home(to_lobby=True)

    def leave_tutorial(self) -> None:
        """Go on to the run that was chosen, with whoever is in the party now."""
        settings = replace(self.settings, party=self.session.party.occupants)
        self.window.switch(lambda: Run(self.window, settings))

    def on_show(self) -> None:
        self.window.devices.clear_taps()
        self.window.audio.set_paused(False)

    def on_close(self) -> None:
        self.window.renderer.crosshair = None
        self.view.close()
        self.window.audio.set_paused(False)
        self.play.close()

    def on_focus_lost(self) -> None:
        if not self.scene.result:
            self._pause()

    def on_press(self, press: Press) -> None:
        party = self.session.party
        if not press.action and self.inspector.on_press(press):
            return
        if is_tap(press):
            self.last_tap = self.window.seconds
        pauses = press.action == "pause" or press.control == "ESCAPE"
        if pauses and self.scene.result:
            self._leave_finished_match()
        elif pauses:
            self._pause()
        elif press.action:
            self._ready_seconds = 0.0
            if party.seat_of(press.device) is None:
                self._newcomers.on_press(press)

    def on_click(self, x: float, y: float) -> None:
        self.inspector.on_click(x, y, self.scene)

    def update_backdrop(self, seconds: float) -> None:
        top = self.window.screens[-1]
        overhead = isinstance(top, LookAround)
        self.view.update(self.scene, self.people, seconds, playing=top is self, overhead=overhead)
        self.loader.update(self.scene, seconds)

    def update(self, seconds: float) -> None:
        if self.session.party.lost and not self.scene.result:
            self._pause()
        elif self._ready_seconds > 0 and self.loader.is_done:
            self._ready_seconds -= seconds
        self._advance(seconds)

    def update_covered(self, seconds: float) -> None:
        if self.scene.result:  # The results announce the feats, so they need not cover a closing story.
            content, earned = self.session.library.content, self.session.progress.earned_in_run
            self.window.notices.withdraw([announcement(feat, content) for feat in earned])
        self._advance(seconds)

    def draw_backdrop(self) -> None:
        if not self.loader.is_done:
            self.window.clear()
            return
        renderer, devices, people = self.window.renderer, self.window.devices, self.people
        playing = self.window.screens[-1] is self
        aiming = playing and devices.keyboard.aims_with_mouse and devices.keyboard in people.values()
        renderer.crosshair = devices.pointer if aiming and not self.captures_pointer else None
        seat = next((seat for seat, device in people.items() if device is devices.keyboard), None)
        pointer = renderer.canvas.from_window(*devices.pointer)
        devices.keyboard.hovered_choice = choice_at(self.scene, seat, *pointer)
        renderer.buttons = {seat: play_labels(it, self.session.options) for seat, it in people.items()}
        renderer.draw(self.loop.blend, hud=playing)

    def draw(self, canvas: Canvas) -> None:
        if not self.loader.is_done:
            self.loader.draw(canvas)
        else:
            self.inspector.draw(canvas, self.play.match)

    def draw_with_hud(self, canvas: Canvas) -> None:
        if self._ready_seconds > 0:
            placed_heading(canvas, say("pause.ready"), y=190)
        versus = self.scene.hud.versus
        if self.view.seat is not None and not versus and (knight := knight_of(self.scene, self.view.seat)):
            draw_leash(canvas, self.window.renderer, self.scene, knight, self._leash)
        draw_opening_hints(canvas, self.window, self.scene, self.people.values(), teaching=self.teaching)

    def _open(self, resumed: SavedRun | None) -> tuple[RunSource, Seats]:
        """Create the match, and the source of each seat's Commands."""
        session, settings = self.session, self.settings
        tutorial = replace(settings, mode=COOP, level=TUTORIAL, vows=(), twist="")
        play = LocalRun(session, tutorial if self.teaching else settings, resumed)
        bot = session.choices.bot
        return play, PartySeats(session.party, settings, lambda: session.options, self._cursor, bot)

    def _cursor(self) -> Vec:
        return self.window.renderer.to_world(*self.window.devices.pointer)

    def _is_paused(self) -> bool:
        return self not in self.window.screens[-1:] or not self.loader.is_done or self._ready_seconds > 0

    def _speed(self) -> float:
        return self.session.options.game_speed / 100

    def _advance(self, seconds: float) -> None:
        before = self.scene
        for scene in self.loop.advance(seconds, self._speed()):
            self._show(scene, is_new_board=scene.terrain.key != before.terrain.key)
            before = scene

    def _show(self, scene: Scene, *, is_new_board: bool) -> None:
        window = self.window
        window.renderer.observe(self.tips.with_tip(scene, self.people))
        window.audio.hear(scene)
        play_rumble(window.devices.pads, self.people, scene.events, self.session.options.rumble / 100)
        if is_new_board:
            self.loader.begin(scene)
        if scene.result:
            self._ticks_since_end += 1
            if self._ticks_since_end >= LINGER_TICKS and self in window.screens[-1:]:
                self._leave_finished_match()

    def _pause(self) -> None:
        self.window.audio.play("pause")
        self.window.audio.set_paused(True)
        self.window.push((VersusPause if self.scene.hud.versus else Pause)(self.window, self))

    def _leave_finished_match(self) -> None:
        if self.teaching:
            self.leave_tutorial()
        elif story := closing_of(self.settings.level, self.scene, self.session.library.content):
            self.play.finish()
            self.window.push(StoryScreen(self.window, story, self._end_closing, self.last_tap))
        else:
            self._show_results()

    def _end_closing(self, last_tap: float) -> None:
        # A player who taps through the pages must not tap Retry too.
        self.last_tap = last_tap
        self._show_results()

    def _show_results(self) -> None:
        self.window.push((VersusResults if self.scene.hud.versus else Results)(self.window, self))
