import esper
import pytest

from components import (
    Brain,
    Command,
    Intent,
    Motion,
    Targeting,
    Transform,
    events,
)
from systems.ai.brains import BrainSystem
from systems.ai.crowd import CrowdSystem
from systems.ai.stun import StunSystem
from systems.ai.targeting import TargetingSystem
from systems.dash.dash import DashSystem
from systems.dash.traversal import TraversalSystem
from systems.input.commands import InputSystem
from systems.movement.aiming import AimSystem
from systems.movement.walking import MovementSystem
from tests.arena import move
from tests.order.both_ways import both_ways
from tests.order.stages import kinds, stun, with_row


@both_ways(InputSystem, BrainSystem)
def test_a_knight_that_is_given_a_brain_obeys_it(arena, in_order):
    knight = arena.knight(at=(5, 5))
    esper.add_component(knight, Targeting())
    esper.add_component(knight, Brain(tree="turret"))

    arena.step(move(1, 0))

    assert (arena.position(knight) == (5, 5)) == in_order


@both_ways(TargetingSystem, BrainSystem)
def test_an_enemy_whose_target_died_next_goes_for_a_survivor(arena, in_order):
    arena.open(players=2)
    arena.knight(at=(5, 5))
    arena.knight(at=(25, 5), seat=1)
    crawler = arena.spawn("crawler", (10, 5), Brain(tree="rusher", interval=2.0))
    arena.step(ticks=2)
    arena.hostile_shot(at=(5, 5))
    arena.step()

    arena.step()

    assert (arena.get(crawler, Intent).move[0] > 0) == in_order


@both_ways(BrainSystem, StunSystem)
def test_no_thought_slips_past_a_stun(arena, in_order):
    crawler = arena.spawn("crawler", (10, 5), Brain(tree="rusher", interval=0.02))
    stun(arena, crawler)

    arena.step()

    assert (arena.get(crawler, Intent).move == (0, 0)) == in_order


@both_ways(InputSystem, StunSystem)
def test_no_press_slips_past_a_stun(arena, in_order):
    knight = arena.knight(at=(5, 5))
    stun(arena, knight)

    arena.step(move(1, 0))

    assert (arena.position(knight) == (5, 5)) == in_order


@both_ways(InputSystem, DashSystem)
def test_a_dash_starts_on_the_tick_of_the_press(arena, in_order):
    assert (events.Dashed in kinds(arena.step(Command(dash=True)))) == in_order


@both_ways(StunSystem, DashSystem)
def test_the_stunned_cannot_dash(arena, in_order):
    stun(arena, arena.knight())

    assert (events.Dashed not in kinds(arena.step(Command(dash=True)))) == in_order


@both_ways(DashSystem, TraversalSystem)
def test_a_dash_at_an_arch_is_a_slide_from_its_first_tick(arena, in_order):
    arena.open(with_row("...n"))
    arena.knight(at=(3.55, 2.5))

    assert (events.Slid in kinds(arena.step(move(1, 0, dash=True)))) == in_order


@both_ways(DashSystem, MovementSystem)
def test_a_dash_moves_on_its_first_tick(arena, in_order):
    knight = arena.knight(at=(5, 5))

    arena.step(move(1, 0, dash=True))

    assert (arena.position(knight)[0] == pytest.approx(5 + 26 / 60)) == in_order


@both_ways(TraversalSystem, MovementSystem)
def test_a_vault_leaves_the_ground_before_rubble_can_stop_it(arena, in_order):
    arena.open(with_row("...r"))
    knight = arena.knight(at=(3.58, 2.5))

    arena.step(move(1, 0))

    assert (arena.position(knight)[0] > 3.6) == in_order


@both_ways(CrowdSystem, MovementSystem)
def test_a_jostle_is_felt_on_the_tick_that_it_is_worked_out(arena, in_order):
    left, _ = (arena.spawn("crawler", (x, 9), Motion(speed=0)) for x in (20, 20.2))

    arena.step(ticks=4)

    assert (arena.position(left)[0] < 20) == in_order


@both_ways(MovementSystem, AimSystem)
def test_an_enemy_aims_at_where_its_target_is_now(arena, in_order):
    arena.knight(at=(5, 5))
    idol = arena.spawn("idol", (10, 5))

    arena.step(move(0, 1))

    assert (arena.get(idol, Transform).aim[1] > 0) == in_order
