"""Bots between fights."""

from dataclasses import replace

import pytest

from components.events import Collected, Died, EncounterStarted, ShotFired, Switched
from components.level import Link, Mechanism, Prop, Rect, Zone
from game.testing.arena import move

BEYOND = Zone(name="beyond", area=Rect(18, 1, 7, 7), waves=((("effigy", 1),),), spawns=((23.5, 4.5),))


def hall(middle="."):
    """A hall with a band across it, ending at column 14."""
    return "\n".join(["#" * 26, *["#" + middle.rjust(14, ".") + "." * 10 + "#"] * 7, "#" * 26])


@pytest.mark.parametrize("band", ["~~", "~~~", "r", "RR", "n"])
def test_it_crosses_what_cannot_be_walked(arena, let_play, band):
    arena.open(hall(band), players=0, bots=1, zones=(BEYOND,))

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=8)
    assert not arena.seen(Died)


def test_it_does_not_try_water_too_wide_to_dash(arena, let_play):
    arena.open(hall("~~~~~~"), players=0, bots=1, zones=(BEYOND,))

    assert not let_play(lambda: arena.seen(EncounterStarted) or arena.seen(Died), seconds=5)


@pytest.mark.parametrize("bots", [1, 2])
@pytest.mark.parametrize(
    "switches", [("lever", "lever"), ("plate", "plate"), ("receptacle",), ("plate", "lever")], ids="+".join
)
def test_it_works_the_switches_of_a_door(arena, let_play, switches, bots):
    spots = (10.5, 1.5), (6.5, 6.5)
    props = [Prop(archetype=kind, at=at, name=str(at)) for kind, at in zip(switches, spots, strict=False)]
    door = Mechanism(kind="door", area=Rect(14, 1, 1, 7), link=Link(switches=tuple(p.name for p in props)))
    arena.open(hall(), players=0, bots=bots, zones=(BEYOND,), mechanisms=(door,), props=(*props,), orb=True)

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=15)
    assert len(arena.seen(Switched)) >= len(switches)


def test_it_throws_the_orb_to_a_receptacle_far_out_in_water(arena, let_play):
    socket = Prop(archetype="receptacle", at=(14.5, 6.5), name="socket")
    bridge = Mechanism(kind="bridge", area=Rect(8, 1, 7, 2), link=Link(switches=("socket",)))
    arena.open(
        hall("~" * 7), players=0, bots=1, zones=(BEYOND,), mechanisms=(bridge,), props=(socket,), orb=True
    )

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=15)


def test_a_pickup_that_is_near_only_as_the_crow_flies_does_not_hold_it_for_ever(arena, let_play):
    rows = """
        ##########################
        #........................#
        #.#################......#
        #.#################......#
        #........##########......#
        ##########################
    """
    zone = Zone(name="end", area=Rect(19, 1, 6, 4), waves=((("effigy", 1),),), spawns=((23.5, 3.5),))
    ember = Prop(archetype="ember", at=(8.5, 4.5))
    arena.open(rows, players=0, bots=1, start=(16.5, 1.5), zones=(zone,), props=(ember,))

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=20)


def test_an_ally_leaves_the_next_fight_to_its_person(arena, let_play):
    bait = Prop(archetype="shield", at=(19.5, 4.5))
    arena.open(hall(), players=1, bots=1, start=(15.5, 4.5), zones=(BEYOND,), props=(bait,))

    assert not let_play(lambda: arena.seen(EncounterStarted), seconds=4)


@pytest.mark.parametrize("costs_lives", [False, True])
def test_an_ally_leaves_a_practice_lesson_to_its_person(arena, let_play, costs_lives):
    lesson = replace(BEYOND, prompt="shield", quest="take_a_shield")
    shield = Prop(archetype="shield", at=(23.5, 6.5))
    arena.open(
        hall(),
        players=1,
        bots=1,
        start=(20.5, 2.5),
        zones=(lesson,),
        props=(shield,),
        costs_lives=costs_lives,
    )

    let_play(lambda: False, seconds=10)

    assert bool(arena.seen(Collected)) == bool(arena.seen(ShotFired)) == costs_lives


def test_an_ally_follows_its_person(arena, let_play):
    arena.open(hall(), players=1, bots=1)
    arena.step(move(1, 0), ticks=120)
    person, ally = arena.knight(seat=0), arena.knight(seat=1)
    assert arena.position(person)[0] - arena.position(ally)[0] > 10

    assert let_play(lambda: arena.position(person)[0] - arena.position(ally)[0] < 3, seconds=4)


@pytest.mark.parametrize(
    "start", [(14.499, 6.499), (14.6, 6.5), (14.8, 6.5), (15.0, 6.5), (15.2, 6.5), (15.0, 6.6)]
)
def test_it_does_not_throw_the_orb_for_ever_at_a_corner_that_it_can_just_see_past(arena, let_play, start):
    rows = """
        ####################
        ###~~~~~~~~~~~######
        ###~~~~...~~~~######
        ###~~~~~~~~~~~######
        ###~~~~~~~~~~~######
        ###...........######
        #..................#
        #..................#
        ####################
    """
    socket = Prop(archetype="receptacle", at=(8.5, 2.5), name="socket")
    door = Mechanism(kind="door", area=Rect(16, 6, 1, 2), link=Link(switches=("socket",)))
    zone = Zone(name="end", area=Rect(17, 6, 2, 2), waves=((("effigy", 1),),), spawns=((18.5, 6.5),))
    arena.open(
        rows, players=0, bots=1, start=start, zones=(zone,), mechanisms=(door,), props=(socket,), orb=True
    )

    assert let_play(lambda: arena.seen(Switched), seconds=6)
