"""A zone waits for its quest for as long as the quest can be done, and no longer."""

import pytest

from components import Shield, events
from components.level import Area, Barrier, Link, Mechanism, Prop, Rect
from systems.support.query import attach
from systems.triggers import Quest, Trigger, actions, conditions
from systems.triggers.event_table import EVENTS
from tests.systems.staging import MIDDLE, fight, kill_enemies, knight_dies, of

WEST, EAST = (5.5, 3.5), (25.5, 3.5)
DIVIDE = Rect(15, 1, 1, 15)
REWARD = (actions.GiveEmbers(count=7),)


def begin(arena, when, *waves, if_=(), count=1, area=(1, 1, 28, 15), **level):
    arena.define("quests", task=Quest(when=when, text="task", count=count, if_=if_, do=REWARD))
    zone = fight(*waves, quest="task", area=area, spawns=((7.5, 12.5),))
    arena.open(start=MIDDLE, zones=(zone,), **level).step()


def clears(arena):
    arena.step(ticks=65)
    return bool(arena.seen(events.ZoneCleared))


def named(*names):
    return (conditions.Named(names=names),)


@pytest.mark.parametrize(("difficulty", "players"), [("easy", 1), ("easy", 2), ("medium", 1), ("hard", 4)])
def test_killing_the_whole_wave_finishes_a_quest_for_the_whole_wave(arena, difficulty, players):
    begin(arena, "kill", 5, count=5, difficulty=difficulty, players=players)

    kill_enemies(arena)

    assert clears(arena)
    assert arena.scene.hud.embers == 7


def test_a_quest_whose_chances_were_wasted_is_dropped_with_no_reward(arena):
    begin(arena, "kill", 2, if_=(conditions.By(means=("swing",)),), melee=True)

    kill_enemies(arena)

    assert clears(arena)
    assert arena.scene.hud.embers == 0


@pytest.mark.parametrize("when", EVENTS)
def test_on_a_bare_floor_only_a_quest_to_dash_holds_the_zone(arena, when):
    begin(arena, when, count=2)

    assert clears(arena) == (when != "dash")


@pytest.mark.parametrize(
    ("when", "level"),
    [
        ("kill", {"props": (Prop(archetype="effigy", at=WEST),)}),
        ("dodge", {"props": (Prop(archetype="idol", at=EAST),)}),
        ("use", {"props": (Prop(archetype="lever", at=WEST),)}),
        ("collect", {"props": (Prop(archetype="shield", at=WEST),)}),
        ("enter_area", {"areas": (Area(name="corner", area=Rect(1, 1, 2, 2)),)}),
        ("play_card", {"cards": True}),
        ("eclipse", {"cycle": 30}),
    ],
)
def test_a_zone_waits_for_what_can_still_happen(arena, when, level):
    begin(arena, when, **level)

    assert not clears(arena)


def test_a_zone_waits_for_what_a_trigger_can_still_spawn(arena):
    arena.define("triggers", shed=Trigger(when="dash", do=(actions.SpawnAction(archetype="ember"),)))
    begin(arena, "collect", if_=named("ember"), triggers=("shed",))

    assert not clears(arena)


@pytest.mark.parametrize(("at", "waits"), [(WEST, True), (EAST, False)])
def test_what_lies_beyond_the_barriers_does_not_hold_the_zone(arena, at, waits):
    props = (Prop(archetype="shield", at=at),)
    begin(arena, "collect", area=(1, 1, 14, 15), barriers=(Barrier(area=DIVIDE),), props=props)

    assert clears(arena) != waits


@pytest.mark.parametrize(("lever", "waits"), [(WEST, True), (EAST, False)])
def test_what_lies_beyond_a_door_holds_the_zone_if_the_door_can_be_opened(arena, lever, waits):
    door = Mechanism(kind="door", area=DIVIDE, link=Link(switches=("lever",)))
    props = Prop(archetype="shield", at=(20.5, 8.5)), Prop(archetype="lever", at=lever, name="lever")
    begin(arena, "collect", mechanisms=(door,), props=props)

    assert clears(arena) != waits


def test_a_pickup_that_waits_for_a_wave_that_will_never_come_does_not_hold_the_zone(arena):
    begin(arena, "collect", count=2, props=(Prop(archetype="matchstick", at=WEST),))
    assert not clears(arena)

    arena.knight(at=WEST)

    assert clears(arena)


def test_a_shield_that_can_only_be_refused_does_not_hold_the_zone(arena):
    begin(arena, "collect", props=(Prop(archetype="shield", at=WEST),))

    attach(arena.knight(), Shield())

    assert clears(arena)


def test_a_quest_to_stay_unscathed_is_dropped_at_the_first_death(arena):
    begin(arena, "dash", if_=(conditions.Unscathed(),))
    assert not clears(arena)

    knight_dies(arena)

    assert clears(arena)


def test_an_optional_quest_is_never_dropped(arena):
    arena.open(quest="card_sharp")

    assert not of(arena.step(ticks=65), events.QuestAdvanced)
    assert arena.scene.hud.quests == (("card_sharp", 0, 8, True),)
