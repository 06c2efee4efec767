import esper
import pytest

from components import (
    Brain,
    Command,
    Intent,
    Knockback,
    Motion,
    ShoreSteering,
    Targeting,
    Transform,
    events,
)
from game.testing import both_ways
from game.testing.arena import move
from systems.ai.brains import BrainSystem
from systems.ai.separation import SeparationSystem
from systems.ai.stun import StunSystem
from systems.ai.targeting import TargetingSystem
from systems.camera.leash import LeashSystem
from systems.dash.dash import DashSystem
from systems.dash.traversal import TraversalSystem
from systems.input.commands import InputSystem
from systems.movement.aiming import AimSystem
from systems.movement.knockback import KnockbackSystem
from systems.movement.movement import MovementSystem
from systems.movement.spacing import KnightSpacingSystem
from systems.movement.velocity import VelocitySystem
from systems.support.query import attach
from systems.water.edge_assist import EdgeAssistSystem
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


@both_ways(DashSystem, VelocitySystem)
def test_a_dash_moves_on_its_first_tick(arena, in_order):
    knight = arena.knight(at=(5, 5))

    arena.step(move(1, 0, dash=True))

    assert (arena.position(knight)[0] == pytest.approx(5 + 26 / 60)) == in_order


@both_ways(TraversalSystem, VelocitySystem)
def test_a_vault_leaves_the_ground_before_rubble_can_stop_it(arena, in_order):
    arena.open(with_row("...r"))
    knight = arena.knight(at=(3.58, 2.5))

    arena.step(move(1, 0))

    assert (arena.position(knight)[0] > 3.6) == in_order


@both_ways(SeparationSystem, VelocitySystem)
def test_a_crowds_push_is_felt_on_the_tick_that_it_is_worked_out(arena, in_order):
    left, _ = (arena.spawn("crawler", (x, 9), Motion(speed=0)) for x in (20, 20.2))

    arena.step(ticks=4)

    assert (arena.position(left)[0] < 20) == in_order


@both_ways(MovementSystem, AimSystem)
def test_an_enemy_aims_at_where_its_target_is_now(arena, in_order):
    arena.knight(at=(5, 5))
    idol = arena.spawn("idol", (10, 5))

    arena.step(move(0, 1))

    assert (arena.get(idol, Transform).aim[1] > 0) == in_order


def shove(arena, entity):
    attach(entity, Knockback())
    arena.get(entity, Knockback).shove, arena.get(entity, Knockback).until = (0.2, 0.0), 99


def at_the_end_of_the_leash(arena, players=2):
    arena.open(with_row("." * 60), players=players)
    arena.knight(at=(2, 2.5), seat=1)
    return arena.knight(at=(46, 2.5))


@both_ways(StunSystem, EdgeAssistSystem)
def test_a_stunned_body_does_not_steer_along_the_shore(arena, in_order):
    knight = arena.knight(at=(5, 5))
    stun(arena, knight)

    arena.step(move(1, 0))

    assert (arena.get(knight, ShoreSteering).move == (0, 0)) == in_order


@both_ways(EdgeAssistSystem, VelocitySystem)
def test_a_walker_is_turned_along_the_shore_before_it_steps(arena, in_order):
    arena.open(with_row("~~~~~~"), start=(2.5, 1.5))
    knight = arena.knight(at=(2.5, 1.8))

    arena.step(move(1, 0.3))

    x, y = arena.position(knight)
    assert (x > 2.5 and y == 1.8) == in_order


@both_ways(VelocitySystem, KnockbackSystem)
def test_a_shove_is_added_to_this_ticks_walk(arena, in_order):
    knight = arena.knight(at=(5, 5))
    shove(arena, knight)

    arena.step()

    assert arena.position(knight) == ((5.2, 5) if in_order else (5, 5))


@both_ways(KnockbackSystem, LeashSystem)
def test_a_shove_cannot_push_a_knight_out_of_view(arena, in_order):
    knight = at_the_end_of_the_leash(arena)
    shove(arena, knight)

    arena.step()

    assert (arena.position(knight)[0] == 46) == in_order


@both_ways(LeashSystem, MovementSystem)
def test_a_step_is_shortened_before_it_is_taken(arena, in_order):
    knight = at_the_end_of_the_leash(arena)

    arena.step(move(1, 0))

    assert (arena.position(knight)[0] == 46) == in_order


@both_ways(KnockbackSystem, KnightSpacingSystem)
def test_knights_who_are_being_shoved_still_part(arena, in_order):
    knight = arena.open(players=2).knight(at=(5, 5))
    arena.knight(at=(5, 5.2), seat=1)
    shove(arena, knight)

    arena.step()

    assert (arena.position(knight)[1] < 5) == in_order


@both_ways(KnightSpacingSystem, LeashSystem)
def test_no_knight_is_pushed_out_of_view_by_another(arena, in_order):
    knight = at_the_end_of_the_leash(arena, players=3)
    x, y = arena.position(knight)
    arena.knight(at=(x - 0.2, y), seat=2)

    arena.step()

    assert (arena.position(knight)[0] == x) == in_order
