"""Quick ways to each screen, without pressing keys."""

from dataclasses import replace

from components.command import Occupant
from components.run import Lives
from tests.window.cheats import Cheats
from tests.window.fake_lan import CODE


class Routes(Cheats):
    def __init__(self, *args):
        super().__init__(*args)
        self._reached = set()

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
        from components.stories import OPENING
        from game.screens.story.playback import StoryPlayback

        self.top.opening = StoryPlayback(self.window, OPENING)

    def reach_a_closing(self):
        self.begin()
        assert self.frames_until("scene.tick > 1", 900)
        self.mark_debugged()
        self.win()
        assert self.frames_until("screen == 'StoryScreen'", 900)

    def open_a_pick(self):
        """Bots pick at once, so a person takes the first seat if there is none."""
        if not self.session.party.people:
            self.begin(self.run.settings.level)
        assert self.frames_until("scene.tick > 1", 900)
        self.mark_debugged()
        self.ask_for_a_pick()
        assert self.frames_until("scene.hud.offers and scene.tick > scene.hud.offers[0].opened_at + 40", 900)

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
