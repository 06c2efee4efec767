from components.board import SOLID, Ground
from game.testing import both_ways
from game.testing.arena import move
from systems.columns.columns import ColumnSystem
from systems.doors.ground import GroundSystem
from systems.movement.movement import MovementSystem
from systems.physics.ground import flags_at
from tests.systems.water.test_columns import ON, WARNING, open_columns, states, wait


@both_ways(MovementSystem, ColumnSystem)
def test_a_step_onto_a_column_at_the_last_moment_holds_it_down(arena, in_order):
    open_columns(arena, "rise")
    wait(arena, WARNING)
    arena.knight(at=(ON[0] - 1.485, ON[1]))
    arena.step(move(1, 0))
    assert states(arena)[-1] == ("held" if in_order else "moved")


@both_ways(ColumnSystem, GroundSystem)
def test_a_column_is_cover_on_the_tick_that_it_rises(arena, in_order):
    open_columns(arena, "rise")
    wait(arena, WARNING + 1)
    assert bool(flags_at(arena.state[Ground], ON) & SOLID) == in_order
