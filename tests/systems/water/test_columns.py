"""Columns that rise and sink on a hexagonal board."""

import pytest

from components import Transform
from components.board import SOLID, WET, Ground
from components.events import ColumnChanged, Died
from components.level import ColumnWave, Decal, Rect
from components.requests import Arrival, Arrivals
from components.units import ticks
from game.bots import make_bot
from game.testing.arena import move
from systems.physics.grids import make_grid
from systems.physics.ground import flags_at, in_sight

ROWS = "\n".join(["#" * 12, *["#" + "." * 10 + "#"] * 7, "#" * 12])
GRID = make_grid("odd_rows", 12, 9)
CELL = 4 * 12 + 5
ON, WEST, EAST = GRID.centre(CELL), GRID.centre(CELL - 2), GRID.centre(CELL + 2)
ONE_COLUMN = Rect(int(ON[0]), int(ON[1]), 1, 1)
WARNING = ticks(1.5)


def open_columns(arena, motion, start=WEST, rows=ROWS, area=ONE_COLUMN, density=1, **level):
    """The first wave's warning begins on tick 1."""
    wave = ColumnWave(area=area, motion=motion, offset=-1 / 60, density=density, period=6, lasts=1, speed=4)
    return arena.open(rows, shape="odd_rows", start=start, column_waves=(wave,), **level)


def wait(arena, count):
    for _ in range(count):
        arena.step()


def states(arena):
    return [event.state for event in arena.events if isinstance(event, ColumnChanged)]


@pytest.mark.parametrize(("motion", "flag", "height"), [("rise", SOLID, 1), ("sink", WET, -1)])
def test_a_column_warns_for_as_long_as_a_tide_then_moves_and_comes_back(arena, motion, flag, height):
    open_columns(arena, motion)
    wait(arena, WARNING)
    (column,) = arena.scene.columns
    assert column.warning(arena.scene.tick) > 0.98 and column.height(arena.scene.tick) == 0
    assert not flags_at(arena.state[Ground], ON) & flag
    wait(arena, 30)
    assert flags_at(arena.state[Ground], ON) == flag and column.height(arena.scene.tick) == height
    assert in_sight(arena.state[Ground], WEST, EAST) == (motion == "sink")
    wait(arena, 31)
    assert (flags_at(arena.state[Ground], ON), arena.scene.columns) == (0, ())
    assert states(arena) == ["warned", "moved", "returned"]


def test_a_knight_who_stays_on_a_sinking_column_is_told_what_killed_it(arena):
    open_columns(arena, "sink", start=ON)
    wait(arena, WARNING + 20)
    assert [event.cause for event in arena.events if isinstance(event, Died)] == ["sunken_column"]


@pytest.mark.parametrize("at", [ON, (ON[0] - 1.2, ON[1])])
def test_a_column_does_not_rise_under_a_knight_or_against_one(arena, at):
    open_columns(arena, "rise", start=at)
    wait(arena, WARNING + 20)
    body = arena.get(arena.knight(), Transform)
    assert states(arena) == ["warned", "held"] and (body.x, body.y) == at


def test_a_column_does_not_sink_under_a_pickup(arena):
    open_columns(arena, "sink").spawn("shield", ON)
    wait(arena, WARNING + 1)
    assert states(arena) == ["warned", "held"]


def test_a_column_does_not_sink_under_a_knight_who_has_nowhere_to_step(arena):
    rows = [list(row.replace(".", "~")) for row in ROWS.split()]
    rows[4][5] = "."
    open_columns(arena, "sink", start=ON, rows="\n".join(map("".join, rows)))
    wait(arena, WARNING + 1)
    assert states(arena) == ["warned", "held"]


def test_a_column_with_a_decal_stays_still(arena):
    open_columns(arena, "rise", decals=(Decal(sprite="brazier", at=ON),))
    wait(arena, 5)
    assert not states(arena)


def test_a_wave_travels_and_picks_other_columns_each_time(arena):
    open_columns(arena, "rise", area=Rect(0, 0, 26, 17), density=0.5)
    turns = []
    for _ in range(2):
        arena.events.clear()
        wait(arena, ticks(6))
        turns.append([e.at for e in arena.events if isinstance(e, ColumnChanged) and e.state == "warned"])
    assert all(20 < len(turn) < 50 and turn == sorted(turn, key=lambda at: at[0]) for turn in turns)
    assert turns[0] != turns[1] and arena.match.violations() == []


@pytest.mark.parametrize("name", ["novice", "skilled"])
def test_a_bot_steps_off_a_column_that_warns(arena, name):
    open_columns(arena, "sink", start=ON)
    bot = make_bot(name, 0, 1)
    for _ in range(WARNING + 30):
        arena.step(bot.command(arena.scene))
    assert "moved" in states(arena) and not [event for event in arena.events if isinstance(event, Died)]


def test_a_snapshot_returns_to_the_same_columns(arena):
    open_columns(arena, "rise", area=Rect(0, 0, 26, 17), density=0.5)
    wait(arena, WARNING + 10)
    snapshot, hashes = arena.match.snapshot(), []
    for _ in range(2):
        arena.match.restore(snapshot)
        for _ in range(60):
            arena.step(move(1, 0.3, fire=True))
        hashes.append(arena.match.state_hash())
    assert hashes[0] == hashes[1]


@pytest.mark.parametrize("motion", ["rise", "sink"])
def test_a_column_stays_where_an_enemy_is_about_to_arrive(arena, motion):
    open_columns(arena, motion)
    arena.state[Arrivals].append(Arrival(archetype="effigy", at=ON, begins_at=0, due_at=2 * WARNING))

    wait(arena, WARNING + 2)

    assert states(arena) == ["warned", "held"]
