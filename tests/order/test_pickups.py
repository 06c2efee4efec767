from components import (
    Buffs,
    Command,
    Usable,
    events,
)
from components.level import Prop
from components.requests import CardGrants, RelicGrants
from components.run import Inventory
from game.testing import both_ways
from systems.cards.cards import CardSystem
from systems.damage.damage import DamageSystem
from systems.doors.switches import SwitchSystem
from systems.interaction.orb import OrbSystem
from systems.interaction.use import UseSystem
from systems.pickups.buffs import BuffSystem
from systems.pickups.inventory import InventorySystem
from systems.pickups.pickups import PickupSystem
from systems.score.score import ScoreSystem
from tests.order.stages import kinds


def shrine(arena, embers):
    arena.open(cards=True, orb=True)
    arena.step()
    arena.state[Inventory].currencies["embers"] = embers
    return arena.spawn("shrine_card", arena.position(arena.knight()), Usable(cost=3))


@both_ways(DamageSystem, PickupSystem)
def test_the_dead_collect_nothing(arena, in_order):
    arena.knight(at=(5, 5))
    arena.spawn("shield", (5, 5))
    arena.hostile_shot(at=(5, 5))

    assert (events.Collected not in kinds(arena.step())) == in_order


@both_ways(PickupSystem, UseSystem)
def test_an_ember_can_be_spent_on_the_tick_that_it_is_collected(arena, in_order):
    shrine(arena, embers=2)
    arena.spawn("ember", arena.position(arena.knight()))

    assert (events.Used in kinds(arena.step(Command(use=True)))) == in_order


@both_ways(UseSystem, OrbSystem)
def test_a_press_that_uses_something_does_not_also_throw_the_orb(arena, in_order):
    shrine(arena, embers=3)

    assert (events.OrbThrown not in kinds(arena.step(Command(use=True)))) == in_order


@both_ways(OrbSystem, SwitchSystem)
def test_a_receptacle_is_powered_as_the_orb_lands(arena, in_order):
    arena.open(orb=True, props=(Prop(archetype="receptacle", at=(2.5, 3), name="socket"),))

    assert (events.Switched in kinds(arena.step(Command(use=True)))) == in_order


@both_ways(UseSystem, CardSystem)
def test_a_shrine_judges_the_hand_that_the_player_saw(arena, in_order):
    shrine(arena, embers=3)
    arena.state[CardGrants] += [(0, ""), (0, "")]
    arena.step()

    assert (events.Refused in kinds(arena.step(Command(use=True, play_card=True)))) == in_order


@both_ways(UseSystem, InventorySystem)
def test_a_purchase_is_paid_for_at_once(arena, in_order):
    shrine(arena, embers=3)

    arena.step(Command(use=True))

    assert arena.scene.hud.embers == (0 if in_order else 3)


@both_ways(DamageSystem, BuffSystem)
def test_a_buff_that_runs_out_on_the_tick_of_a_death_is_not_announced(arena, in_order):
    knight = arena.knight(at=(5, 5))
    arena.spawn("power_shot", (5, 5))
    arena.step(ticks=2)
    arena.get(knight, Buffs).running[0].until = arena.match.tick + 1
    arena.hostile_shot(at=(5, 5))

    assert (events.BuffEnded not in kinds(arena.step())) == in_order


@both_ways(PickupSystem, BuffSystem)
def test_a_pickup_takes_effect_as_it_is_collected(arena, in_order):
    arena.spawn("shield", arena.position(arena.knight()))

    arena.step()

    assert arena.scene.seats[0].shield == (1 if in_order else 0)


@both_ways(CardSystem, BuffSystem)
def test_a_card_takes_effect_as_it_is_played(arena, in_order):
    arena.open(cards=True)

    arena.until(events.CardPlayed, Command(play_card=True))

    assert len(arena.scene.seats[0].buffs) == (1 if in_order else 0)


@both_ways(InventorySystem, BuffSystem)
def test_a_relic_is_worn_as_it_is_found(arena, in_order):
    arena.state[RelicGrants].append((0, "twin_wick"))

    arena.step()

    assert arena.scene.seats[0].dash_capacity == (2 if in_order else 1)


@both_ways(DamageSystem, ScoreSystem)
def test_a_kill_is_paid_before_its_body_is_gone(arena, in_order):
    arena.spawn("crawler", (9, 9))
    arena.friendly_shot(at=(9, 9), damage=99)

    arena.step(ticks=2)

    assert arena.scene.seats[0].score == (50 if in_order else 0)


@both_ways(PickupSystem, ScoreSystem)
def test_a_matchstick_is_paid_as_it_is_collected(arena, in_order):
    arena.spawn("matchstick", arena.position(arena.knight()))

    arena.step()

    assert arena.scene.seats[0].score == (25 if in_order else 0)
