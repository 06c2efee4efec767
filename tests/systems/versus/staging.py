"""Short ways to set up a versus match in the test arena."""

from dataclasses import replace

from components import Command, Health
from components.requests import Attacker, Hit, Hits
from game.testing.arena import OPEN_FLOOR
from tests.systems.staging import floor

SUN, MOON = 0, 1
POND = floor(("~", 14, 6, 4, 5))
"""The open floor, with water from x = 14 to 18 and y = 6 to 11."""


def versus(arena, players=2, rows=OPEN_FLOOR, level=None, **rules):
    """Open a match with some of the mode's figures changed. It has no countdown unless one is given."""
    mode = arena.content.modes["versus"]
    arena.define("modes", versus=replace(mode, versus=replace(mode.versus, **{"countdown": 0.0} | rules)))
    return arena.open(rows, mode="versus", players=players, cards=True, melee=True, **level or {})


def hit(arena, seat, *, by, damage=99.0, **more):
    """Queue a swing's hit on a seat's knight, for the next tick."""
    knight, attacker = arena.knight(seat=seat), Attacker(archetype="knight", seat=by, team=by % 2)
    arena.state[Hits].append(Hit(knight, attacker, "swing", damage, arena.position(knight), **more))


def only(seat, command):
    """Commands in which just one seat does anything."""
    return [Command()] * seat + [command]


def health(arena, seat):
    return arena.get(arena.knight(seat=seat), Health).points


def scores(arena):
    return arena.scene.hud.versus.team_scores


def feed(arena):
    return [kill[:3] for kill in arena.scene.hud.versus.feed]


def figures(arena, name):
    return [getattr(seat, name) for seat in arena.scene.seats]
