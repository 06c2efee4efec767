from components import Command, Stock, events
from components.offers import OfferRequests
from components.run import Inventory
from game.testing import both_ways
from systems.input.commands import InputSystem
from systems.input.seats import SeatSystem
from systems.interaction.shops import ShopSystem
from systems.interaction.use import UseSystem
from systems.offers.offers import OfferSystem
from systems.pickups.inventory import InventorySystem
from tests.order.stages import kinds


def open_round(arena, players=1):
    arena.open(players=players).state[OfferRequests].append("relic")
    arena.until(events.OfferOpened)


def pedestal(arena):
    arena.state[Inventory].currencies["embers"] = 500
    thing = arena.spawn("pedestal", arena.position(arena.knight()))
    arena.step(ticks=2)
    return thing


@both_ways(SeatSystem, OfferSystem)
def test_a_player_who_leaves_during_a_pick_holds_nobody_up(arena, in_order):
    open_round(arena, players=2)

    arena.step(Command(), Command(leave=True))

    assert len(arena.scene.hud.offers) == (1 if in_order else 2)


@both_ways(OfferSystem, InputSystem)
def test_the_press_that_takes_a_relic_fires_no_shot(arena, in_order):
    open_round(arena)
    arena.step(Command(aim=(1, 0)), ticks=60)

    happened = kinds(arena.step(Command(fire=True)))

    assert events.RelicGained in happened
    assert (events.ShotFired not in happened) == in_order


@both_ways(UseSystem, ShopSystem)
def test_a_pedestal_is_emptied_on_the_tick_of_the_sale(arena, in_order):
    thing = pedestal(arena)

    arena.step(Command(use=True))

    assert (arena.get(thing, Stock).relic == "") == in_order


@both_ways(ShopSystem, InventorySystem)
def test_a_relic_is_handed_over_as_it_is_paid_for(arena, in_order):
    pedestal(arena)

    assert (events.RelicGained in kinds(arena.step(Command(use=True)))) == in_order
