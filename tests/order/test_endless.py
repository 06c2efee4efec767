from functools import partial

from components import events
from components.board import SOLID, Ground
from components.run import Director, Ledger, LedgerEntry, Lives
from game.testing import both_ways
from systems.difficulty.director import DirectorSystem
from systems.doors.ground import GroundSystem
from systems.endless.compaction import INTERVAL, CompactionSystem
from systems.endless.layouts import LayoutSystem
from systems.endless.rounds import RoundSystem
from systems.physics.ground import flags_at
from systems.triggers import Trigger
from systems.triggers.actions import GiveLife
from systems.triggers.trigger_system import TriggerSystem
from tests.order.stages import kinds
from tests.systems.endless.staging import endless, strike_all, win_round, win_until

quick = partial(endless, warning=2 / 60, rest=2 / 60)


@both_ways(DirectorSystem, RoundSystem)
def test_the_next_round_is_announced_and_not_the_last(arena, in_order):
    quick(arena)

    (announced,) = (each for each in win_round(arena) if isinstance(each, events.RoundAnnounced))

    assert announced.name == ("pools" if in_order else "walls")


@both_ways(RoundSystem, LayoutSystem)
def test_the_arena_starts_to_change_as_the_round_is_announced(arena, in_order):
    quick(arena)

    assert (events.TideWarned in kinds(win_round(arena))) == in_order


@both_ways(LayoutSystem, GroundSystem)
def test_cover_is_solid_as_it_rises(arena, in_order):
    quick(arena).until(events.FixtureChanged)

    assert bool(flags_at(arena.state[Ground], (10.5, 4.5)) & SOLID) == in_order


@both_ways(LayoutSystem, TriggerSystem)
def test_triggers_hear_the_eclipse_of_a_round(arena, in_order):
    arena.define("triggers", gift=Trigger(when="eclipse", do=(GiveLife(),)))
    quick(arena, opening={"triggers": ("gift",)})

    win_until(arena, events.SkyChanged)
    arena.step()

    assert arena.state[Lives].gained == in_order


@both_ways(DirectorSystem, CompactionSystem)
def test_a_fight_is_judged_by_its_own_kills_alone(arena, in_order):
    quick(arena, opening={"dynamic": True}).until(events.Arrived)
    arena.state.now = INTERVAL
    arena.state[Ledger].entries.append(LedgerEntry(0, 0, "hall", "effigy", 0, kill=True))
    strike_all(arena)

    assert events.ZoneCleared in kinds(arena.step())
    assert (arena.state[Director].scale > 1) == in_order
