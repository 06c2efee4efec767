from dataclasses import replace

from components import (
    Command,
    MapObject,
    Motion,
    Shield,
    Usable,
    events,
)
from components.board import BoardEntities, Quests, Waves
from components.fixtures import GroundPatch
from components.level import Barrier, Link, Mechanism, Prop, Rect, Tide, Zone
from components.requests import Attacker, Hit, Hits
from components.run import Director
from components.units import NO_SEAT
from game.testing import both_ways
from game.testing.arena import level_from
from systems.camera.camera import CameraSystem
from systems.cleanup.cleanup import CleanupSystem
from systems.cleanup.waking import WakeSystem
from systems.damage.impacts import ImpactSystem
from systems.damage.statuses import StatusSystem
from systems.difficulty.director import DirectorSystem
from systems.doors.barriers import BarrierSystem
from systems.doors.ground import GroundSystem
from systems.doors.links import LinkSystem
from systems.doors.switches import SwitchSystem
from systems.fire.weapons import WeaponSystem
from systems.movement.teleports import TeleportSystem
from systems.outcome.match_end import MatchEndSystem
from systems.outcome.wind_down import WindDownSystem
from systems.pickups.buffs import BuffSystem
from systems.quests.quests import FORECAST_INTERVAL, QuestSystem
from systems.scene_building.scene import SceneSystem
from systems.score.score import ScoreSystem
from systems.sky.sky import SkySystem
from systems.spawning.waves import WaveSystem
from systems.stairs.travel import TravelSystem
from systems.support.query import attach
from systems.triggers import Quest, Trigger, actions
from systems.triggers.trigger_system import TriggerSystem
from systems.water.rescue import RescueSystem
from systems.water.tides import TideSystem
from systems.weapons import constraints
from systems.zones.encounters import EncounterSystem
from systems.zones.objectives import ObjectiveSystem
from systems.zones.prompts import PromptSystem
from systems.zones.tracking import ZoneTrackerSystem
from tests.order.stages import hall, kinds, with_row

EAST = Zone(name="east", area=Rect(15, 1, 14, 15), waves=((("effigy", 1),),), spawns=((20.5, 8.5),))
SAY = (actions.PromptAction(text="hello"),)


def clear_the_hall(arena, *commands):
    arena.friendly_shot(at=arena.until(events.Arrived).at, damage=99)
    return arena.step(*commands)


def prompt_at_eclipse(arena, by):
    """The prompt on the tick that Eclipse comes, which a trigger or a quest answers."""
    arena.define("triggers", say=Trigger(when="eclipse", do=SAY))
    arena.define("quests", say=Quest(when="eclipse", do=SAY, text="wait"))
    arena.open(cycle=1 / 60, **({"triggers": ("say",)} if by == "trigger" else {"quest": "say"}))
    arena.step()
    return arena.scene.hud.prompt


def stairs(arena, *extra, **level):
    """Stairs down, under the knight, to a board with a shield on it."""
    below = level_from(name="below", start=(20.5, 12.5), props=(Prop(archetype="shield", at=(24.5, 12.5)),))
    arena.define("levels", below=below)
    arena.open(**level)
    return arena.spawn("stairs_down", (2.5, 2.5), MapObject(name="", leads_to="below"), *extra)


@both_ways(ScoreSystem, ZoneTrackerSystem)
def test_points_go_to_the_zone_in_which_the_tick_began(arena, in_order):
    arena.open(zones=(Zone(name="west", area=Rect(1, 1, 14, 15)), EAST))
    arena.spawn("matchstick", arena.position(arena.knight(at=(16, 5))))

    arena.step()

    assert arena.match.summary().ledger[0].zone == ("west" if in_order else "east")


@both_ways(ImpactSystem, EncounterSystem)
def test_spent_shots_are_found_before_hostile_ones_vanish(arena, in_order):
    arena.open(zones=(hall(),))
    enemy = arena.until(events.Arrived)
    arena.state[Waves].exhausted = True
    arena.hostile_shot(at=(20, 3))
    arena.friendly_shot(at=enemy.at, damage=99)

    arena.step()

    # Swapped, the hit names a column of the pool that the vanishing has moved.
    assert len(arena.scene.shots.ids) == (0 if in_order else 1)


@both_ways(WaveSystem, EncounterSystem)
def test_the_first_wave_begins_on_the_tick_after_the_start(arena, in_order):
    arena.open(zones=(hall(),))

    arena.until(events.EncounterStarted)

    assert (not arena.seen(events.WaveBegan)) == in_order


@both_ways(ZoneTrackerSystem, EncounterSystem)
def test_an_encounter_starts_on_the_tick_that_a_knight_enters(arena, in_order):
    arena.open(zones=(EAST,))
    arena.knight(at=(16, 5))

    assert (events.EncounterStarted in kinds(arena.step())) == in_order


@both_ways(EncounterSystem, DirectorSystem)
def test_the_scale_moves_as_a_zone_is_cleared(arena, in_order):
    arena.open(dynamic=True, zones=(hall(),))

    clear_the_hall(arena)

    assert (arena.state[Director].scale > 1) == in_order


@both_ways(EncounterSystem, BarrierSystem)
def test_barriers_shut_on_the_tick_that_a_fight_starts(arena, in_order):
    arena.open(zones=(EAST,), barriers=(Barrier(area=Rect(14, 1, 1, 15)),))
    arena.knight(at=(16, 5))

    assert arena.match.step().fixtures[0].active == in_order


@both_ways(DirectorSystem, TideSystem)
def test_a_tide_follows_the_directors_new_scale_at_once(arena, in_order):
    rules = arena.content.rules
    director = replace(rules.director, scales=("hazard_uptime",))
    arena.content = replace(arena.content, rules=replace(rules, director=director))
    # 57 s into 100: too early to warn of 40 s of flood, but not of 6% more.
    arena.open(dynamic=True, zones=(hall(),), tides=(Tide(area=Rect(20, 2, 2, 2), period=100, offset=56.5),))

    assert (events.TideWarned in kinds(clear_the_hall(arena))) == in_order


@both_ways(SwitchSystem, LinkSystem)
def test_a_door_opens_as_its_switch_goes_on(arena, in_order):
    door = Mechanism(kind="door", area=Rect(9, 9, 1, 1), link=Link(switches=("plate",)))
    arena.open(mechanisms=(door,), props=(Prop(archetype="plate", at=(2.5, 2.5), name="plate"),))

    arena.step()

    assert arena.scene.fixtures[0].active != in_order


@both_ways(StatusSystem, TriggerSystem)
def test_a_status_that_a_trigger_gives_begins_on_the_next_tick(arena, in_order):
    arena.define("triggers", boost=Trigger(when="dash", do=(actions.GiveStatus(status="empowered"),)))
    arena.open(triggers=("boost",))

    assert (events.Afflicted not in kinds(arena.step(Command(dash=True)))) == in_order


@both_ways(BuffSystem, TriggerSystem)
def test_a_shield_that_a_trigger_gives_is_raised_on_the_next_tick(arena, in_order):
    arena.define("triggers", ward=Trigger(when="dash", do=(actions.GiveShield(),)))
    arena.open(triggers=("ward",))

    arena.step(Command(dash=True))

    assert arena.scene.seats[0].shield == (0 if in_order else 1)


@both_ways(TriggerSystem, QuestSystem)
def test_a_trigger_speaks_before_the_quest_that_ends_on_the_same_event(arena, in_order):
    arena.define("triggers", say=Trigger(when="dash", do=SAY))
    arena.define("quests", dash=Quest(when="dash", do=(actions.PromptAction(text="well done"),), text="dash"))
    arena.open(triggers=("say",), quest="dash")

    arena.step(Command(dash=True))

    assert arena.scene.hud.prompt == ("hello" if in_order else "well done")


@both_ways(WeaponSystem, SkySystem)
def test_a_ticks_shots_belong_to_the_sky_that_the_players_saw(arena, in_order):
    arena.define(
        "weapons",
        lance=replace(arena.content.weapons["lance"], constraints=(constraints.EclipseConstraint(),)),
    )
    arena.open(cycle=1 / 60)

    assert (events.ShotFired not in kinds(arena.step(Command(fire=True)))) == in_order


@both_ways(EncounterSystem, TriggerSystem)
def test_triggers_hear_that_a_room_is_cleared(arena, in_order):
    arena.define("triggers", say=Trigger(when="clear_room", do=SAY))
    arena.open(zones=(hall(),), triggers=("say",))

    clear_the_hall(arena)

    assert arena.scene.hud.prompt == ("hello" if in_order else "")


@both_ways(EncounterSystem, QuestSystem)
def test_quests_hear_that_a_room_is_cleared(arena, in_order):
    arena.define("quests", clear=Quest(when="clear_room", text="clear"))
    arena.open(zones=(hall(),), quest="clear")

    assert (events.QuestAdvanced in kinds(clear_the_hall(arena))) == in_order


@both_ways(SkySystem, TriggerSystem)
def test_triggers_hear_the_eclipse_come(arena, in_order):
    assert prompt_at_eclipse(arena, by="trigger") == ("hello" if in_order else "")


@both_ways(TriggerSystem, PromptSystem)
def test_a_triggers_prompt_shows_at_once(arena, in_order):
    assert prompt_at_eclipse(arena, by="trigger") == ("hello" if in_order else "")


@both_ways(PromptSystem, SceneSystem)
def test_a_prompt_shows_on_the_tick_that_it_is_set(arena, in_order):
    assert prompt_at_eclipse(arena, by="trigger") == ("hello" if in_order else "")


@both_ways(SkySystem, QuestSystem)
def test_quests_hear_the_eclipse_come(arena, in_order):
    assert prompt_at_eclipse(arena, by="quest") == ("hello" if in_order else "")


@both_ways(QuestSystem, PromptSystem)
def test_a_quests_prompt_shows_at_once(arena, in_order):
    assert prompt_at_eclipse(arena, by="quest") == ("hello" if in_order else "")


@both_ways(GroundSystem, QuestSystem)
def test_a_quest_is_dropped_as_a_door_shuts_on_its_last_chance(arena, in_order):
    door = Mechanism(kind="door", area=Rect(15, 1, 1, 15), link=Link(switches=("plate",)))
    beyond = Prop(archetype="plate", at=(20.5, 3.5), name="plate"), Prop(archetype="shield", at=(20.5, 8.5))
    zone = replace(hall(), waves=(), quest="take_a_shield")
    arena.open(zones=(zone,), mechanisms=(door,), props=beyond).step(ticks=FORECAST_INTERVAL - 1)
    arena.state[BoardEntities].having(GroundPatch)[0].active = False

    arena.step()

    assert arena.state[Quests][0].done == in_order


@both_ways(TriggerSystem, TravelSystem)
def test_using_stairs_sets_off_the_triggers_of_the_board_that_is_left(arena, in_order):
    arena.define("triggers", toll=Trigger(when="use", do=(actions.GiveEmbers(),)))
    stairs(arena, triggers=("toll",))

    arena.step(Command(use=True))
    arena.step()

    assert arena.scene.hud.embers == (1 if in_order else 0)


@both_ways(QuestSystem, TravelSystem)
def test_using_stairs_counts_for_the_quest_of_the_board_that_is_left(arena, in_order):
    arena.define("quests", leave=Quest(when="use", text="leave"))
    stairs(arena, quest="leave")

    assert (events.QuestAdvanced in kinds(arena.step(Command(use=True)))) == in_order


def test_a_zone_cleared_on_the_tick_that_the_stairs_are_taken_is_counted(arena):
    stairs(arena, Usable(in_fights=True), zones=(hall(),))

    clear_the_hall(arena, Command(use=True))

    assert arena.match.summary().zones_cleared == 1


@both_ways(GroundSystem, TeleportSystem)
def test_a_tide_pushes_enemies_ashore_as_it_floods(arena, in_order):
    arena.open(tides=(Tide(area=Rect(9, 9, 2, 2), period=3),))
    crawler = arena.spawn("crawler", (10, 10), Motion(speed=0))

    arena.until(events.FixtureChanged)

    assert (arena.position(crawler) != (10, 10)) == in_order


@both_ways(TravelSystem, TeleportSystem)
def test_the_party_arrives_with_the_new_board(arena, in_order):
    stairs(arena)

    arena.step(Command(use=True))

    assert arena.position(arena.knight()) == ((20.5, 12.5) if in_order else (2.5, 2.5))


@both_ways(TeleportSystem, CameraSystem)
def test_the_view_shows_knights_where_they_were_put(arena, in_order):
    stairs(arena)

    arena.step(Command(use=True))

    assert arena.scene.view[:2] == ((20.5, 12.5) if in_order else (2.5, 2.5))


@both_ways(CameraSystem, CleanupSystem)
def test_what_the_view_leaves_behind_sleeps_at_once(arena, in_order):
    arena.open(with_row("." * 100))
    shield = arena.spawn("shield", (5, 2.5))
    arena.knight(at=(90, 2.5))

    arena.step()

    assert arena.is_alive(shield) != in_order


@both_ways(CleanupSystem, WakeSystem)
def test_a_new_boards_things_are_not_swept_up_with_the_old_boards(arena, in_order):
    stairs(arena)

    arena.step(Command(use=True))

    assert ("shield" in [actor.archetype for actor in arena.scene.actors]) == in_order


@both_ways(WakeSystem, SceneSystem)
def test_what_wakes_is_drawn_at_once(arena, in_order):
    stairs(arena)

    arena.step(Command(use=True))

    assert ("shield" in [actor.archetype for actor in arena.scene.actors]) == in_order


@both_ways(CleanupSystem, SceneSystem)
def test_the_dead_are_not_drawn(arena, in_order):
    effigy = arena.spawn("effigy", (9, 9))
    arena.friendly_shot(at=(9, 9), damage=99)

    arena.step()

    assert (effigy not in [actor.id for actor in arena.scene.actors]) == in_order


@both_ways(RescueSystem, TravelSystem)
def test_a_knight_who_is_saved_from_water_as_the_stairs_are_used_goes_with_the_party(arena, in_order):
    stairs(arena, players=2)
    wader = arena.knight(seat=1, at=(9.5, 9.5))
    attach(wader, Shield())
    arena.state[Hits].append(Hit(wader, Attacker(archetype="water"), "water", damage=1, at=(9.5, 9.5)))

    arena.step(Command(use=True))

    assert (arena.position(wader)[0] > 18) == in_order


@both_ways(PromptSystem, TravelSystem)
def test_a_prompt_that_stairs_set_off_stays_on_the_board_that_is_left(arena, in_order):
    arena.define("triggers", say=Trigger(when="use", do=SAY))
    stairs(arena, triggers=("say",))

    arena.step(Command(use=True))

    assert arena.scene.hud.prompt == ("" if in_order else "hello")


@both_ways(TravelSystem, MatchEndSystem)
def test_the_last_stairs_win_on_the_tick_that_they_are_used(arena, in_order):
    arena.spawn("stairs_down", (2.5, 2.5))

    arena.step(Command(use=True))

    assert arena.match.result == ("victory" if in_order else None)


@both_ways(TravelSystem, WindDownSystem)
def test_nothing_is_left_highlighted_on_the_tick_of_the_end(arena, in_order):
    last_stairs = arena.spawn("stairs_down", (2.5, 2.5))

    arena.step(Command(use=True))

    assert arena.get(last_stairs, Usable).nearest_to == (NO_SEAT if in_order else 0)


@both_ways(EncounterSystem, ObjectiveSystem)
def test_a_guarded_flame_pays_as_its_room_is_cleared(arena, in_order):
    arena.open(zones=(hall(objective="guard"),)).step(ticks=60)
    arena.friendly_shot(at=(12.5, 8.5), damage=99)

    arena.step(ticks=5)

    assert bool(arena.seen(events.LivesChanged)) == in_order


@both_ways(ObjectiveSystem, TravelSystem)
def test_a_fight_that_is_won_as_the_stairs_are_used_still_counts(arena, in_order):
    arena.open(zones=(hall(objective="guard"),)).step(ticks=60)
    arena.spawn("stairs_down", (2.5, 2.5), Usable(in_fights=True))
    arena.friendly_shot(at=(12.5, 8.5), damage=99)

    arena.step(Command(use=True))

    assert (arena.seen(events.ObjectiveChanged)[-1].state == "met") == in_order
