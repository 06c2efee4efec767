"""The orb, and the switches that work doors, bridges and tides."""

import pytest
from pytest import approx

from components import Command, Switch, events
from components.level import Link, Mechanism, Prop, Rect, Tide
from components.run import Inventory
from components.units import ticks
from game.testing.arena import aim, move
from tests.systems.staging import IDLE, MIDDLE, USE, collect, floor, knight_dies, of, part

THROW = aim(1, 0, use=True)
SPAN = Rect(20, 1, 1, 15)


def orb(arena):
    return next(each for each in arena.scene.actors if each.role == "orb")


def wired(arena, kind, *, switches=1, rows=None, link=None, doors=1, **level):
    """Switches down the line x = 15.5, from y = 8.5 on, that work doors."""
    props = tuple(Prop(archetype=kind, at=(15.5, 8.5 + 4 * n), name=f"s{n}") for n in range(switches))
    link = Link(switches=tuple(prop.name for prop in props), **(link or {}))
    level.setdefault(
        "mechanisms",
        tuple(Mechanism(kind="door", area=SPAN._replace(x=20 + 2 * n), link=link) for n in range(doors)),
    )
    arena.open(rows or floor(), start=MIDDLE, props=props, orb=True, **level)


def visit(arena, at, command=IDLE):
    arena.knight(at=at)
    arena.step(command)
    arena.knight(at=MIDDLE)
    arena.step()


def shut(arena):
    return [fixture.active for fixture in arena.scene.fixtures]


def test_the_use_button_throws_the_orb_over_water_and_recalls_it(arena):
    arena.open(floor(("~", 12, 1, 15, 15)), start=MIDDLE, orb=True).step(THROW)
    arena.step(ticks=60)
    assert (orb(arena).x, orb(arena).marks) == (approx(10.5 + arena.content.rules.orb.range), ("resting",))

    arena.step(USE)
    arena.step(ticks=60)

    assert (orb(arena).x, orb(arena).marks) == (10.5, ("carried",))


def test_a_wall_stops_the_orb_and_nothing_stops_its_return(arena):
    arena.open(floor(("#", 13, 1, 1, 15)), start=MIDDLE, orb=True).step(THROW)
    arena.step(ticks=40)
    assert 12 < orb(arena).x < 13

    arena.knight(at=(20, 8))
    arena.step(USE)
    arena.step(ticks=40)

    assert (orb(arena).x, orb(arena).marks) == (20, ("carried",))


@pytest.mark.parametrize("how", ["dies", "leaves", "dies alone"])
def test_the_orb_is_not_lost_with_its_bearer(arena, how):
    arena.open(start=MIDDLE, orb=True, players=1 if how == "dies alone" else 2).step()

    arena.step(Command(leave=True)) if how == "leaves" else knight_dies(arena)
    arena.step(ticks=170)

    assert orb(arena).marks == ("carried",)
    assert (orb(arena).x, orb(arena).y) == arena.position(arena.knight(seat=orb(arena).seat))


@pytest.mark.parametrize(
    ("thing", "embers", "reason"),
    [("shrine_life", 1, "embers"), ("hoard", 1, "keys"), ("shop_bell", 100, "sold_out")],
)
def test_a_press_that_is_refused_does_not_throw_the_orb(arena, thing, embers, reason):
    arena.open(start=MIDDLE, orb=True).spawn(thing, (11, 8.5))
    arena.state[Inventory].currencies["embers"] = embers

    happened = arena.step(USE)

    assert [event.reason for event in of(happened, events.Refused)] == [reason]
    assert not of(happened, events.OrbThrown)


def test_a_refused_pickup_does_not_stop_the_orb_being_thrown(arena):
    collect(arena.open(start=MIDDLE, orb=True), "shield")
    arena.spawn("shield", MIDDLE)

    happened = arena.step(USE)

    assert of(happened, events.Refused)
    assert of(happened, events.OrbThrown)


def test_a_receptacle_is_powered_only_while_the_orb_rests_in_it(arena):
    wired(arena, "receptacle", link={"latches": False})

    arena.step(THROW)
    arena.step(ticks=40)
    assert shut(arena) == [False]
    arena.step(USE)
    assert shut(arena) == [True]


def test_a_lever_toggles_several_doors(arena):
    wired(arena, "lever", link={"latches": False}, doors=2)

    visit(arena, (15, 8.5), USE)
    assert shut(arena) == [False, False]
    visit(arena, (15, 8.5), USE)
    assert shut(arena) == [True, True]


@pytest.mark.parametrize(("needs", "after_one"), [("all", [True]), ("any", [False])])
def test_several_switches_work_one_door(arena, needs, after_one):
    wired(arena, "lever", switches=2, link={"needs": needs})

    visit(arena, (15, 8.5), USE)
    assert shut(arena) == after_one
    visit(arena, (15, 12.5), USE)
    assert shut(arena) == [False]


@pytest.mark.parametrize("in_time", [True, False])
def test_one_knight_can_work_two_plates_while_the_first_holds(arena, in_time):
    wired(arena, "plate", switches=2)
    visit(arena, (15.5, 8.5))
    arena.step(ticks=ticks(part(arena, "plate", Switch).holds) - 1 - in_time)

    visit(arena, (15.5, 12.5))
    arena.step(ticks=10)

    assert shut(arena) == [not in_time]


def test_a_door_does_not_shut_on_a_knight(arena):
    wired(arena, "receptacle", link={"latches": False})
    arena.step(THROW)
    arena.step(ticks=40)
    arena.knight(at=(20.5, 8.5))

    arena.step(USE)
    assert shut(arena) == [False]
    arena.step(move(1, 0), ticks=30)
    assert shut(arena) == [True]


@pytest.mark.parametrize("pulled", [False, True])
@pytest.mark.parametrize("kind", ["door", "bridge", "tide"])
def test_a_door_a_bridge_or_a_tide_lets_a_knight_by_only_when_powered(arena, kind, pulled):
    link = Link(switches=("s0",))
    mechanisms = () if kind == "tide" else (Mechanism(kind=kind, area=SPAN, link=link),)
    tides = (Tide(area=SPAN, period=0, link=link),) if kind == "tide" else ()
    wired(
        arena,
        "lever",
        rows=floor(("~" if kind == "bridge" else ".", *SPAN)),
        mechanisms=mechanisms,
        tides=tides,
    )
    visit(arena, (15, 8.5), Command(use=pulled))
    knight = arena.knight(at=(19, 8.5))

    arena.step(move(1, 0), ticks=35)

    assert (arena.is_alive(knight) and arena.position(knight)[0] > 21) == pulled


@pytest.mark.parametrize(("auto_aim", "lands_in_it"), [(True, True), (False, False)])
def test_with_keys_alone_a_throw_finds_the_receptacle(arena, auto_aim, lands_in_it):
    arena.open(start=(10.5, 8.5), orb=True, props=(Prop(archetype="receptacle", at=(16.5, 4.5), name="a"),))
    arena.step(move(-1, 0, auto_aim=auto_aim), ticks=3)

    arena.step(Command(use=True, auto_aim=auto_aim))
    arena.step(ticks=60)

    assert bool(arena.seen(events.Switched)) == lands_in_it
