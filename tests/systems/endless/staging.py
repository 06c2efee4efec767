"""A short endless run against effigies, and a way to win its waves."""

from dataclasses import replace

from components import EncounterMember, events
from components.endless import EndlessEnemy, EndlessRound, Ramp
from components.level import ArenaPiece, Rect
from components.requests import Attacker, Hit, Hits
from systems.support.query import query
from tests.systems.staging import fight

WALL = ArenaPiece(kind="cover", area=Rect(10, 4, 2, 2), layouts=("walls",))
POOL = ArenaPiece(kind="flood", area=Rect(10, 10, 3, 3), layouts=("pools",))
ROUNDS = (
    EndlessRound(title="walls", layout="walls", reward="none"),
    EndlessRound(title="pools", layout="pools", eclipse=True, waves=2, reward="none"),
)


def steady(value):
    return Ramp(first=value, limit=value)


def endless(arena, *, opening=None, **rules):
    """Open an endless run whose waves are each one effigy. `rules` replace the `[endless]` table's."""
    mode = arena.content.modes["endless"]
    quick = {
        "rounds": ROUNDS,
        "enemies": (EndlessEnemy(archetype="effigy", cost=1),),
        "budget": steady(1),
        "elites": (),
        "wave_seconds": 0,
        "warning": 0.1,
        "rest": 0.2,
    }
    arena.define("modes", endless=replace(mode, endless=replace(mode.endless, **quick | rules)))
    figures = arena.content.rules
    arena.content = replace(arena.content, rules=replace(figures, waves=replace(figures.waves, arrival=0)))
    return arena.open(mode="endless", zones=(fight(),), pieces=(WALL, POOL), **opening or {})


def strike_all(arena):
    """Have the first seat hit every enemy of the fight, hard, on the next tick."""
    state, by = arena.state, Attacker(archetype="knight", seat=0, team=0)
    state[Hits] += [
        Hit(entity, by, "blast", 10_000, arena.position(entity), breaks_guard=True)
        for entity, _ in query(EncounterMember)
    ]


def win_until(arena, kind, limit=3000):
    """Kill enemies as they appear, until a tick has an event of this type. Returns that tick's events."""
    for _ in range(limit):
        strike_all(arena)
        happened = arena.step()
        if any(isinstance(each, kind) and getattr(each, "fought", True) for each in happened):
            return happened
    raise AssertionError(f"no {kind.__name__} in {limit} ticks")


def win_round(arena):
    return win_until(arena, events.ZoneCleared)
