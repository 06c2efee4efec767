"""A co-op match with relighting and the flare."""

from dataclasses import replace

from components import events
from components.requests import Attacker, Hit, Hits
from components.teamwork import FlareCharge
from game.testing.arena import OPEN_FLOOR
from tests.systems.staging import fight

HERE, FAR = (8.5, 8.5), (14.5, 8.5)


def together(arena, rows=OPEN_FLOOR, *, players=2, burn=0.5, **opening):
    """The first knight stands at `HERE`, and the second at `FAR`. Wicks are quick, to keep the tests so."""
    arena.define("modes", coop=replace(arena.content.modes["coop"], teamwork=True))
    rules = arena.content.rules
    wick = replace(rules.wick, burn=burn, min_burn=0.2, shortening=0.1, relight=0.1)
    arena.content = replace(
        arena.content, rules=replace(rules, wick=wick, lives=replace(rules.lives, respawn=0.3))
    )
    arena.open(rows, players=players, **opening)
    for seat, at in zip(range(players + opening.get("bots", 0)), (HERE, FAR), strict=False):
        arena.knight(at, seat)
    return arena


def strike(arena, *seats):
    """Have a Scorpion hit these seats' knights on the next tick."""
    for seat in seats:
        knight = arena.knight(seat=seat)
        arena.state[Hits].append(
            Hit(knight, Attacker(archetype="scorpion"), "swing", 1, arena.position(knight))
        )


def fell(arena, *seats):
    strike(arena, *seats)
    return arena.step()


def ready_to_flare(arena, **opening):
    """A fight in which the flare is charged, and the second knight stands a short dash east of the first."""
    together(arena, zones=(fight(1, spawns=((27.5, 14.5),)),), **opening).until(events.EncounterStarted)
    arena.state[FlareCharge].damage = arena.content.rules.flare.charge
    arena.knight((HERE[0] + 2, HERE[1]), seat=1)
    return arena
