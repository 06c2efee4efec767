"""Random keys, clicks and pads on every screen: `python -m tests.window.monkey SEED ROUNDS`."""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from game.content.new_mod import write_mod
from game.replay.track import Track
from game.replay.verify import verify
from tests.window.driver import Game, x_server

KEYS = """Return Return Return Escape Up Down Down Left Right Tab space w a s d f g q r e p k l j m
    BackSpace F3 F11 Prior Next Home End comma period minus 0 1 2 3 5 6 7 8 9"""
BUTTONS = """a a a b x y start back dpup dpdown dpdown dpleft dpright
    lefttrigger righttrigger leftshoulder rightshoulder"""
MAX_PADS = 5
STEPS_A_VISIT = 20
MAX_STEPS_AWAY = 6
"""So long on other screens, and it is put back on the one that it is visiting."""
LEVELS = ("temple", "temple", "sanctum", "descent", "tutorial")

JUMPS = {
    "Title": "None",
    "CoopLobby": "lobby(level)",
    "Journal": "choose('Journal')",
    "VowPicker": "lobby('temple'), session.progress.file.win('temple', 0), choose('Vows')",
    "StoryScreen": "choose('Credits')",
    "Records": "choose('Records')",
    "Replays": "choose('Replays')",
    "Mods": "choose('Mods')",
    "Settings": "choose('Options')",
    "Controls": "choose('Options'), choose('Rebind controls')",
    "Listening": "choose('Options'), choose('Rebind controls'), press_row(cell)",
    "SeedEntry": "lobby('descent'), choose('Seed')",
    "KnightPicker": "lobby(level), choose('Knights')",
    "Run": "begin(level, seats)",
    "Pause": "begin(level, seats), top.on_focus_lost()",
    "Players": "begin(level, seats), top.on_focus_lost(), choose('Players')",
    "Builds": (
        "begin('temple', seats), mark_debugged(), give_relics('prism'), top.on_focus_lost(), choose('Relics')"
    ),
    "LookAround": "begin(level, seats), top.on_focus_lost(), choose('Look around')",
    "Question": "begin('temple', seats), top.on_focus_lost(), choose('Start again')",
    "Results": "lose()",
    "ReplayScreen": "lose(), choose('Watch replay')",
    "VersusLobby": "choose('Versus')",
    "Travel": (
        "begin('descent', seats), frames_until('scene.tick > 1', 900), mark_debugged(), "
        "stand_in_room('shrine'), frames(3), top.on_focus_lost(), choose('Travel')"
    ),
    "VersusPause": "begin_versus(), top.on_focus_lost()",
    "VersusPlayers": "begin_versus(), top.on_focus_lost(), choose('Players')",
    "VersusResults": "finish_versus()",
    "TextEntry": "choose('Options'), choose('Your name')",
    "Join": "lan.host(), take_name(), choose('Join')",
    "Connecting": "lan.host().port.close(), dial()",
    "GuestLobby": "lan.host(), join()",
    "HostLobby": "host(), lan.guest()",
    "Roster": "host(), lan.guest(), frames(20, draw=False), choose('Players')",
    "NetworkRun": "lan.host().start(), join(), frames_until('link.play', 600)",
    "NetworkPause": "start_hosted(), top.on_focus_lost()",
    "NetworkVersusPause": "start_hosted('versus'), top.on_focus_lost()",
    "NetworkResults": "finish_hosted('coop')",
    "NetworkVersusResults": "finish_hosted('versus')",
    "SandboxScreen": "sandbox()",
}
"""From the title to each screen, since chance alone would seldom reach some. A new screen needs a line."""

IN_FIRST_PERSON = "window.renderer.eye is not None"
PICKING = "screen == 'Run' and bool(scene.hud.offers)"
SITUATIONS = {
    "a pick": (PICKING, "begin('descent', seats), open_a_pick()"),
    "a pick in first person": (
        f"{PICKING} and {IN_FIRST_PERSON}",
        "begin_first_person('descent'), open_a_pick()",
    ),
    "a closing": (
        "screen == 'StoryScreen' and not top.shows_credits",
        "reach_a_closing()",
    ),
    "the opening": ("screen == 'Title' and top.opening is not None", "play_opening()"),
    "first person": (f"screen == 'Run' and {IN_FIRST_PERSON}", "begin_first_person(level)"),
    "a pause in first person": (
        f"screen == 'Pause' and {IN_FIRST_PERSON}",
        "begin_first_person(level), top.on_focus_lost()",
    ),
    "hexagons": ("screen == 'Run' and scene.terrain.name == 'causeway'", "begin('causeway', seats)"),
    "the journal's stories": (
        "screen == 'Journal' and top.page == 'story'",
        "choose('Journal'), top._open('story')",
    ),
}
"""Where a screen takes input in another way: how to tell that it is there, and the way from the title."""

PLACES = SITUATIONS | {screen: (f"screen == {screen!r}", jump) for screen, jump in JUMPS.items()}


class Monkey:
    """Counts what it did on which screen."""

    def __init__(self, game, seed):
        self.game, self.random = game, Random(seed)
        self.done = Counter()
        self._plugged, self._unplugged = [], []
        write_mod(game.home / "mods/starter")
        (game.home / "mods/broken.zip").touch()
        self._read = set()
        game(f"never_quit(), seed_runs({seed}), session.load_mods()")

    def visit(self, places):
        for place in places:
            for act in self._plug, self._unplug, self._tap_key, self._click, self._tap_button:
                if act == self._plug or not self._is_at(place):
                    self._jump(place)
                self._step(act, place)
            away = 0
            for _ in range(STEPS_A_VISIT):
                away = 0 if self._is_at(place) else away + 1
                if away > MAX_STEPS_AWAY:
                    self._jump(place)
                self._step(self._any_act(), place)

    def unverified_replays(self):
        """Whatever it did to the party in mid-run, each run must play again as it was recorded."""
        tracks = {path.name: Track(path) for path in self.game.home.glob("replays/*/*.replay")}
        reports = {
            name: verify(track, places=[self.game.home / "mods"])
            for name, track in tracks.items()
            if not track.header.debugged
        }
        assert reports
        return {name: each.report for name, each in reports.items() if not each.passed}

    def _is_at(self, place):
        return self.game(PLACES[place][0])

    def _jump(self, place):
        random = self.random
        seats = ["keyboard", "arrows", "bot", "bot", *range(len(self._plugged))]
        party = random.sample(seats, random.randint(1, 4))
        values = f"level={random.choice(LEVELS)!r}, seats={party}, cell={random.randrange(44)}"
        self.game(f"jump({PLACES[place][1]!r}, {values})")
        assert self._is_at(place), f"no way to {place}, on {self.game('screen')}"
        if place not in self._read:
            self._read.add(place)
            assert self.game("text_faults()") == [], place

    def _step(self, act, place):
        game = self.game
        screen, window, is_there = game(f"screen, window._window, {PLACES[place][0]}")
        self.done[place if is_there else screen, act.__name__.strip("_")] += 1
        act()
        _, faults, window_now = game(f"frames({self.random.choice([1, 1, 2, 12])}), faults(), window._window")
        assert not faults, f"{faults} after {act.__name__} on {screen}"
        if window_now != window:  # Going full screen makes a new one.
            game.focus()

    def _any_act(self):
        weights = {
            self._tap_key: 35,
            self._tap_button: 23,
            self._click: 12,
            self._tilt: 7,
            self._plug: 6,
            self._unplug: 6,
            self._hold_keys: 5,
            self._drag: 4,
            self._look_away: 2,
        }
        return self.random.choices(list(weights), list(weights.values()))[0]

    def _tap_key(self):
        self.game.xdotool("key", "--delay", 0, self.random.choice(KEYS.split()))

    def _hold_keys(self):
        self.game.hold(*self.random.sample(KEYS.replace("F11", "").split(), self.random.randrange(3)))

    def _click(self):
        button = self.random.choice([1, 1, 1, 1, 2, 3, 4, 5])
        self.game.xdotool("mousemove", *self._spot(), "click", "--delay", 0, button)

    def _drag(self):
        self.game.xdotool(
            "mousemove", *self._spot(), "mousedown", 1, "mousemove", *self._spot(), "mouseup", 1
        )

    def _look_away(self):
        self.game.unfocus()
        self.game("frames()")
        self.game.focus()

    def _plug(self):
        if len(self._plugged) == MAX_PADS:
            self._unplug()
        pad = self.game(f"hub.plug({self.random.choice([None, *self._unplugged])})")
        self._plugged.append(pad)
        self._unplugged = [each for each in self._unplugged if each != pad]

    def _unplug(self):
        pad = self._pad()
        self.game(f"hub.unplug({pad})")
        self._plugged.remove(pad)
        self._unplugged.append(pad)

    def _tap_button(self):
        pad, button = self._pad(), self.random.choice(BUTTONS.split())
        self.game(f"pads[{pad}].set({button!r}, True), pads[{pad}].set({button!r}, False)")

    def _tilt(self):
        choice = self.random.choice
        side, x, y = choice(["left", "right"]), choice([-1, 0, 0, 0.5]), choice([-1, 0, 0, 1])
        self.game(f"pads[{self._pad()}].tilt({side!r}, {x}, {y})")

    def _pad(self):
        if not self._plugged:
            self._plug()
        return self.random.choice(self._plugged)

    def _spot(self):
        return self.random.randrange(640), self.random.randrange(360)


def main(seed, rounds):
    with tempfile.TemporaryDirectory() as home, x_server() as display:
        monkey = Monkey(Game(display, Path(home), watched=True), seed)
        try:
            for _ in range(rounds):
                monkey.visit(PLACES)
        finally:
            status = monkey.game.close()
        unverified = monkey.unverified_replays()
    print(f"{monkey.done.total()} steps on {len({screen for screen, _ in monkey.done})} screens")
    return unverified or status


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
