"""Look for faults in what the game holds and draws, and take pictures."""

import pkgutil
from importlib import import_module

from PIL import Image

from game import screens
from tests.window.probe import Probe

BASE_SCREENS = {"Screen", "Menu", "SeatMenu", "TeamMenu", "LocalLobby", "NetworkLobby", "Gallery"}


class Inspections(Probe):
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
