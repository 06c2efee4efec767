"""`Match.violations` really catches each invariant that is broken."""

from math import nan

import pytest

from components import Motion, Transform, bullets, events
from components.board import BoardEntities, Ground
from components.bullets import BulletPool
from components.events import Events
from components.fixtures import GroundPatch
from components.level import Barrier, Rect
from components.run import Ledger, Lives
from tests.systems.staging import fight


def set_on_knight(kind, **values):
    def tamper(arena):
        for name, value in values.items():
            setattr(arena.get(arena.knight(), kind), name, value)

    return tamper


def spoil_a_bullet(arena):
    arena.hostile_shot((9, 9))
    arena.state[BulletPool].table[bullets.VX, 0] = nan


def open_the_ground(arena):
    ground = arena.state[Ground]
    cell = 8 * ground.width + 14
    ground.flags = ground.flags[:cell] + b"\0" + ground.flags[cell + 1 :]


def run_out_of_lives(arena):
    arena.state[Lives].left, arena.state[Lives].gained = 0, -5


@pytest.mark.parametrize(
    ("tamper", "says"),
    [
        (set_on_knight(Transform, x=nan), "has a NaN"),
        (set_on_knight(Motion, velocity=(0.0, nan)), "has a NaN"),
        (set_on_knight(Transform, x=0.5), "inside a wall"),
        (set_on_knight(Transform, x=1.1), "inside a wall"),
        (set_on_knight(Transform, x=-40.0), "inside a wall"),
        (set_on_knight(Transform, x=14.5), "inside a wall"),
        (spoil_a_bullet, "bullet has a NaN"),
        (lambda arena: setattr(arena.state[Lives], "left", 4), "lives spent"),
        (lambda arena: setattr(arena.state[Ledger], "totals", [1, 0, 0, 0]), "ledger"),
        (
            lambda arena: setattr(arena.state[BoardEntities].having(GroundPatch)[0], "active", False),
            "barrier is open",
        ),
        (lambda arena: arena.state[Events].append(events.MatchEnded(result="victory")), "exactly once"),
        (open_the_ground, "barrier is open"),
        (run_out_of_lives, "has not lost"),
    ],
)
def test_a_broken_invariant_is_named(arena, tamper, says):
    arena.open(
        zones=(fight(1, area=(1, 1, 13, 15), spawns=((9.5, 9.5),)),),
        barriers=(Barrier(area=Rect(14, 1, 1, 15)),),
    ).step()

    tamper(arena)

    (violation,) = arena.match.violations()
    assert says in violation
