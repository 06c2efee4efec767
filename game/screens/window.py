"""The window: a stack of screens, and the devices, renderer and sound that they share."""

import sys
from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from PIL import Image

from game.audio.audio import Audio
from game.content import Library
from game.content.words import colour_name, say
from game.devices.device import MenuAction, Press
from game.devices.input_router import InputRouter
from game.devices.mouse_motion import unscaled_motion
from game.play.clock import MAX_FRAME_SECONDS
from game.play.session import Session
from game.render import Canvas, Renderer, RenderSettings
from game.render.layout import Box
from game.screens.desktop.desktop_window import DesktopWindow
from game.screens.progress.entries import announcement
from game.screens.ui.hints import hint_bar
from game.screens.ui.notice_board import NoticeBoard
from game.screens.ui.screen import Screen, Window
from game.storage.bindings import FULL_SCREEN_KEY
from game.storage.options import Options

ICON_SIZE = (64, 64)
"""pyglet converts an icon a pixel at a time, so a large one would delay the start."""


class GameWindow(DesktopWindow):
    """The game's window.

    Input goes to the top screen. Each frame draws the nearest backdrop, and then the top screen over it.
    """

    def __init__(self, session: Session, show_home: Callable[[Window, bool], None]) -> None:
        self._show_home = show_home
        self.screens: list[Screen] = []
        self._had_focus = self._focus_just_lost = self._in_background = False
        self.pointer_captured = self._just_captured = False
        super().__init__(say("title.name"), vsync=session.options.vsync)
        self.set_icon(_icon(session.library.sprites["icon"]))
        self.session = session
        library = self._library = session.library
        self.renderer = Renderer(self, library.sprites, library.biomes, _render_settings(session.options))
        self.audio = Audio(library.sounds, library.music)
        self.notices = NoticeBoard()
        self.devices = InputRouter(
            self, lambda: session.options.bindings, self._hear_press, self.notices.post
        )
        self.seconds = 0.0
        """Since it opened, for animating menus."""
        self._hint_buttons: list[tuple[Box, MenuAction]] = []
        self._pointer_shown = True
        self._hud_drawn = False
        self.renderer.overlay = self._draw_with_hud
        self._apply_options()
        self._apply_full_screen()

    def push(self, screen: Screen) -> None:
        """Open a screen over the present one."""
        self.screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        """Close the top screen. Closing the last one quits."""
        self.screens.pop().on_close()
        self._show_top()

    def switch(self, make: Callable[[], Screen]) -> None:
        """Close every screen, and only then make and open another."""
        self.close_screens()
        self.push(make())

    def go_home(self, *, to_lobby: bool = False) -> None:
        """Close every screen and show the title, or the lobby over it."""
        self._show_home(self, to_lobby)

    def quit(self) -> None:
        """Close every screen, and end the program."""
        self.close_screens()
        self._show_top()

    def close_screens(self) -> None:
        """Close every screen from the top down, so that each can save what it must."""
        while self.screens:
            self.screens.pop().on_close()

    def set_options(self, options: Options) -> None:
        """Save options, and put them into effect."""
        self.session.set_options(options)
        self._apply_options()

    def reload_assets(self, library: Library | None = None) -> None:
        """Load a library's sprites and sounds, by default the session's, unless they are loaded already."""
        library = library or self.session.library
        if library is self._library:
            return
        self._library = library
        self.renderer.load(library.sprites, library.biomes)
        self.audio.load(library.sounds, library.music)

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, MAX_FRAME_SECONDS)
        self.seconds += seconds
        self._apply_full_screen()
        if self._focus_just_lost and self.screens:
            self._focus_just_lost = False
            self.screens[-1].on_focus_lost()
        self.devices.update(seconds)
        if backdrop := self._backdrop():
            backdrop.update_backdrop(seconds)
        for covered in self.screens[:-1]:
            if covered in self.screens:  # One below it may have just closed it.
                covered.update_covered(seconds)
        if self.screens:
            self.screens[-1].update(seconds)
        for notice in self.session.take_notices():
            self.notices.post(notice)
        for feat in self.session.progress.take_announcements():
            content = self.session.library.content
            self.notices.post(announcement(feat, content), content.feats[feat].icon)
            self.audio.play("feat")
        self.notices.update(seconds)
        self.renderer.update(seconds)
        self._apply_pointer_capture()

    def on_draw(self) -> None:
        if not self.screens:
            return
        top = self.screens[-1]
        width, height = self.get_framebuffer_size()
        self.viewport = 0, 0, width, height
        self.renderer.canvas.layout.clear()
        self._hud_drawn = False
        if backdrop := self._backdrop():
            self.renderer.max_hud_size = backdrop.max_hud_size
            backdrop.draw_backdrop()
        else:
            self.clear()
        with self.renderer.canvas as canvas:
            notice = None if self._hud_drawn else self.notices.place(canvas)
            top.draw(canvas)
            self._hint_buttons = hint_bar(canvas, top.hints())
            self.notices.draw(canvas, notice)
        if top.shows_pointer != self._pointer_shown:
            self._pointer_shown = top.shows_pointer
            self.set_mouse_visible(self._pointer_shown)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.devices.set_key(
            symbol, True, shared=not (self.screens and self.screens[-1].takes_whole_keyboard)
        )

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.devices.set_key(symbol, False)

    def on_text(self, text: str) -> None:
        if self.screens:
            self.screens[-1].on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.pointer_captured:
            self._look(dx, dy, dragging=False)
        else:
            self._point(x, y, dragging=False)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self.pointer_captured:
            self._look(dx, dy, dragging=True)
        else:
            self._point(x, y, dragging=bool(buttons & arcade.MOUSE_BUTTON_LEFT))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.pointer_captured:
            self.devices.move_captured_mouse(0, 0)
            self.devices.set_mouse_button(button, True)
            return
        before, spot = self.screens[-1:], self.renderer.canvas.from_window(x, y)
        is_left = button == arcade.MOUSE_BUTTON_LEFT
        self.devices.move_pointer(x, y)
        if is_left and (action := next((its for box, its in self._hint_buttons if box.holds(*spot)), None)):
            self._hear_press(Press(self.devices.keyboard, "", action, ""))
            return
        self.devices.set_mouse_button(button, True)
        if is_left and before and self.screens[-1:] == before:
            before[0].on_click(*spot)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.devices.set_mouse_button(button, False)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.devices.turn_wheel(scroll_y)

    def on_deactivate(self) -> None:
        self._let_go_of_keys()
        # With no window manager, X11 reports a loss of focus to a window that is only just opening.
        self._focus_just_lost = self._in_background = self._had_focus

    def on_activate(self) -> None:
        # Going full screen can take the focus away and give it back within one frame.
        self._had_focus, self._focus_just_lost, self._in_background = True, False, False

    def on_close(self) -> None:
        self.quit()

    def on_shutdown(self) -> None:
        self.quit()
        self.audio.close()

    def _draw_with_hud(self, canvas: Canvas) -> None:
        self._hud_drawn = True
        self.notices.draw(canvas, self.notices.place(canvas))
        self.screens[-1].draw_with_hud(canvas)

    def _let_go_of_keys(self) -> None:
        self.devices.release_keys()
        # On X11 pyglet would take the next press of each for a repeat, and swallow it.
        getattr(self, "pressed_keys", set()).clear()

    def _look(self, dx: float, dy: float, *, dragging: bool) -> None:
        if self._just_captured:  # The first movement can be the pointer's jump to the middle of the window.
            self._just_captured = False
        else:
            motion = unscaled_motion(dx, dy, platform=sys.platform, scale=self.scale, dragging=dragging)
            self.devices.move_captured_mouse(*motion)

    def _apply_pointer_capture(self) -> None:
        wanted = bool(self.screens) and self.screens[-1].captures_pointer
        self._capture_pointer(wanted and not self._in_background)

    def _capture_pointer(self, captured: bool) -> None:
        if captured == self.pointer_captured:
            return
        self.pointer_captured = self._just_captured = captured
        self.set_exclusive_mouse(captured)
        self.set_mouse_visible(self._pointer_shown)
        self.devices.pointer = self.width / 2, self.height / 2

    def _point(self, x: float, y: float, *, dragging: bool) -> None:
        self.devices.move_pointer(x, y)
        if self.screens:
            self.screens[-1].on_pointer(*self.renderer.canvas.from_window(x, y), dragging)

    def _hear_press(self, press: Press) -> None:
        options = self.session.options
        if press.control == FULL_SCREEN_KEY:
            self.set_options(options.changed("full_screen", not options.full_screen))
        elif (seat := self.session.party.reclaim(press)) is not None:
            self.audio.play("menu_join")
            colour = colour_name(self.session.party.colour_of(seat))
            self.notices.post(say("party.reclaimed", colour=colour))
        elif self.screens:
            self.screens[-1].on_press(press)

    def _backdrop(self) -> Screen | None:
        return next((screen for screen in reversed(self.screens) if screen.has_backdrop), None)

    def _show_top(self) -> None:
        self._hint_buttons = []
        self.devices.stop_repeats()
        self._capture_pointer(False)
        if self.screens:
            self.screens[-1].on_show()
        else:
            self.loop.exit()

    def _apply_options(self) -> None:
        options = self.session.options
        self.renderer.settings = _render_settings(options)
        volumes = (options.master_volume, options.music_volume, options.effects_volume)
        self.audio.set_volumes(*(volume / 100 for volume in volumes))
        if options.vsync != self.vsync:
            self.set_vsync(options.vsync)

    def _apply_full_screen(self) -> None:
        """Apply the full-screen option.

        This recreates the system's window, so never call it from a handler.
        """
        if self.session.options.full_screen != self.fullscreen:
            self._capture_pointer(False)
            self.set_full_screen(not self.fullscreen)
            self._let_go_of_keys()


def _icon(path: Path) -> pyglet.image.ImageData:
    with Image.open(path) as picture:
        small = picture.convert("RGBA").resize(ICON_SIZE).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return pyglet.image.ImageData(*ICON_SIZE, "RGBA", small.tobytes())


def _render_settings(options: Options) -> RenderSettings:
    return RenderSettings(
        quality=options.quality,
        shake=options.shake / 100,
        flashes=options.flashes,
        hud_size=options.hud_size / 100,
    )
