from components import events
from components.board import SOLID, Ground
from components.level import Barrier, Link, Mechanism, Prop, Rect, Tide
from game.testing import both_ways
from systems.doors.barriers import BarrierSystem
from systems.doors.bridges import BridgeSystem
from systems.doors.doors import DoorSystem
from systems.doors.ground import GroundSystem
from systems.doors.links import LinkSystem
from systems.physics.ground import flags_at
from systems.water.tides import TideSystem
from tests.order.stages import hall, kinds

AREA, LINK = Rect(9, 9, 1, 1), Link(switches=("plate",))
DOOR = {"mechanisms": (Mechanism(kind="door", area=AREA, link=LINK),)}
BRIDGE = {"mechanisms": (Mechanism(kind="bridge", area=AREA, link=LINK),)}
TIDE = {"tides": (Tide(area=AREA, period=0, link=LINK),)}


def step_on_the_plate(arena, fixtures):
    """Whether the fixture was announced to change, and whether it did."""
    arena.open(props=(Prop(archetype="plate", at=(2.5, 2.5), name="plate"),), **fixtures)
    before = arena.scene.fixtures[0].active
    announced = events.FixtureChanged in kinds(arena.step())
    return announced, arena.scene.fixtures[0].active != before


@both_ways(LinkSystem, TideSystem)
def test_a_tide_drains_as_it_is_powered(arena, in_order):
    assert step_on_the_plate(arena, TIDE) == (in_order, in_order)


@both_ways(LinkSystem, DoorSystem)
def test_a_door_opens_as_it_is_powered(arena, in_order):
    assert step_on_the_plate(arena, DOOR) == (in_order, in_order)


@both_ways(LinkSystem, BridgeSystem)
def test_a_bridge_rises_as_it_is_powered(arena, in_order):
    assert step_on_the_plate(arena, BRIDGE) == (in_order, in_order)


@both_ways(TideSystem, GroundSystem)
def test_the_ground_follows_a_tide_at_once(arena, in_order):
    assert step_on_the_plate(arena, TIDE) == (True, in_order)


@both_ways(DoorSystem, GroundSystem)
def test_a_door_can_be_passed_on_the_tick_that_it_opens(arena, in_order):
    assert step_on_the_plate(arena, DOOR) == (True, in_order)


@both_ways(BridgeSystem, GroundSystem)
def test_a_bridge_is_dry_on_the_tick_that_it_rises(arena, in_order):
    assert step_on_the_plate(arena, BRIDGE) == (True, in_order)


@both_ways(BarrierSystem, GroundSystem)
def test_a_barrier_is_solid_on_the_tick_that_it_shuts(arena, in_order):
    arena.open(zones=(hall(),), barriers=(Barrier(area=AREA),))

    arena.match.step()

    assert bool(flags_at(arena.state[Ground], (9.5, 9.5)) & SOLID) == in_order
