"""Random keys, clicks and pads on every screen: `python -m tests.window.monkey SEED STEPS`."""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.window.driver import Game, x_server

KEYS = (
    "Return Return Return Escape Up Down Down Left Right Tab space w a s d f g q r e p k l j m 7 BackSpace F3"
)
BUTTONS = "a a a b x y start back dpup dpdown dpdown dpleft dpright lefttrigger righttrigger leftshoulder"
MOST_PADS = 5
STEPS_BETWEEN_JUMPS = 25
JUMPS = {
    "Title": "window.go_home()",
    "Lobby": "lobby('temple')",
    "Records": "window.go_home(), choose('Records')",
    "Replays": "window.go_home(), choose('Replays')",
    "Mods": "window.go_home(), choose('Mods')",
    "Settings": "window.go_home(), choose('Options')",
    "Controls": "window.go_home(), choose('Options'), choose('Rebind controls')",
    "SeedEntry": "lobby('descent'), choose('Seed')",
    "Run": "begin()",
    "Pause": "begin(), top.on_focus_lost()",
    "Players": "begin(), top.on_focus_lost(), choose('Players')",
    "LookAround": "begin(), top.on_focus_lost(), choose('Look around')",
    "Results": "lose()",
    "ReplayScreen": "lose(), choose('Watch replay')",
}
"""Chance alone would seldom reach some screens, so the monkey is put on each in turn."""
HEALTHY = """(
    len({it.colour for it in session.party.seats if it}) == sum(map(bool, session.party.seats))
    and len(set(session.party.people.values())) == len(session.party.people)
)"""


def monkey(game, seed, steps):
    """Returns how many steps were taken on each screen."""
    dice, seen = Random(seed), Counter()
    game(f"never_quit(), seed_runs({seed})")
    for step in range(steps):
        if step % STEPS_BETWEEN_JUMPS == 0:
            game(list(JUMPS.values())[step // STEPS_BETWEEN_JUMPS % len(JUMPS)])
        seen[game("screen")] += 1
        window = game("window._window")
        _act(game, dice)
        game(f"frames({dice.choice([1, 1, 2, 12])})")
        if game("window._window") != window:
            game.focus()
        assert game(HEALTHY), f"step {step}"
    return seen


def _act(game, dice):
    count, plugged = game("len(pads), [it.pads.index(pad) for pad in socket.plugged]")
    roll = dice.random()
    if roll < 0.35:
        game.xdotool("key", "--delay", 0, dice.choice(KEYS.split()))
    elif roll < 0.4:
        game.hold(*dice.sample(KEYS.split(), dice.randrange(3)))
    elif roll < 0.55:
        spot = dice.randrange(640), dice.randrange(360)
        game.xdotool("mousemove", *spot, "click", "--delay", 0, dice.choice([1, 1, 1, 1, 2, 3, 4, 5]))
    elif roll < 0.57:
        game.unfocus()
        game("frames()")
        game.focus()
    elif roll < 0.63 and plugged:
        game(f"socket.unplug({dice.choice(plugged)})")
    elif (roll < 0.7 or not plugged) and len(plugged) < MOST_PADS:
        game(f"socket.plug({dice.choice([None, *(pad for pad in range(count) if pad not in plugged)])})")
    elif roll < 0.77:
        side, x, y = dice.choice(["left", "right"]), dice.choice([-1, 0, 0, 0.5]), dice.choice([-1, 0, 0, 1])
        game(f"pads[{dice.choice(plugged)}].tilt({side!r}, {x}, {y})")
    else:
        pad, button = dice.choice(plugged), dice.choice(BUTTONS.split())
        game(f"pads[{pad}].set({button!r}, True), pads[{pad}].set({button!r}, False)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, x_server() as display:
        played = Game(display, Path(home))
        try:
            print(dict(monkey(played, *map(int, sys.argv[1:]))))
        finally:
            status = played.close()
    sys.exit(status)
