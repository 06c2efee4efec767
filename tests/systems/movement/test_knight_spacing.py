"""Knights do not stand inside each other."""

from math import dist

import pytest

from components import events
from components.level import Rect, Tide
from game.testing.arena import move
from tests.systems.staging import floor


def settle(arena, *spots, rows=None, **level):
    arena.open(rows or floor(), players=len(spots), **level)
    knights = [arena.knight(at, seat) for seat, at in enumerate(spots)]
    arena.step(ticks=60)
    return [arena.position(knight) for knight in knights]


@pytest.mark.parametrize("gap", [0.0, 0.3])
def test_two_knights_part_by_the_same_distance_each(arena, gap):
    one, other = settle(arena, (10, 8), (10 + gap, 8))

    assert dist(one, other) == pytest.approx(0.84, abs=0.011)
    assert dist(one, (10, 8)) == pytest.approx(dist(other, (10 + gap, 8)))


def test_it_makes_no_difference_who_has_which_seat(arena):
    spots = [(10, 8), (10.3, 8.1), (10.1, 8.4)]

    forward, backward = settle(arena, *spots), settle(arena, *spots[::-1])[::-1]

    assert all(dist(*pair) < 1e-9 for pair in zip(forward, backward, strict=True))


@pytest.mark.parametrize("danger", ["water", "tide", "slope"])
def test_nobody_can_be_pushed_into_danger(arena, danger):
    rows = floor(({"water": "~", "tide": ".", "slope": ">"}[danger], 12, 1, 3, 15))
    tides = (Tide(area=Rect(12, 1, 3, 15), period=600),) if danger == "tide" else ()
    arena.open(rows, players=2, tides=tides)
    victim = arena.knight((11.3, 8.5), seat=1)

    for _ in range(120):
        arena.knight((arena.position(victim)[0] - 0.2, 8.5))
        arena.step()

    assert 11.3 < arena.position(victim)[0] < 12
    assert not arena.seen(events.Died)


def test_a_knight_cannot_block_a_passage(arena):
    arena.open(floor(("#", 8, 1, 5, 7), ("#", 8, 9, 5, 7)), players=2)
    walker = arena.knight((6.5, 8.5))
    arena.knight((10.5, 8.5), seat=1)

    arena.step(move(1, 0), ticks=90)

    assert arena.position(walker)[0] > 14
