"""The one place that states the order of the systems."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from systems.ai.brains import BrainSystem
from systems.ai.crowd import CrowdSystem
from systems.ai.stun import StunSystem
from systems.ai.targeting import TargetingSystem
from systems.cleanup.cleanup import CleanupSystem
from systems.cleanup.waking import WakeSystem
from systems.damage.damage import DamageSystem
from systems.damage.impacts import ImpactSystem
from systems.damage.statuses import StatusSystem
from systems.dash.dash import DashSystem
from systems.dash.traversal import TraversalSystem
from systems.fire.melee import MeleeSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.blasts import BlastSystem
from systems.hits.bullets import BulletSystem
from systems.hits.dash_strikes import DashStrikeSystem
from systems.hits.swings import SwingSystem
from systems.hits.water import WaterSystem
from systems.input.commands import InputSystem
from systems.input.seats import SeatSystem
from systems.lives import LivesSystem
from systems.movement.aiming import AimSystem
from systems.movement.walking import MovementSystem
from systems.pickups.buffs import BuffSystem
from systems.pickups.cards import CardSystem
from systems.pickups.hoard import HoardSystem
from systems.pickups.orb import OrbSystem
from systems.pickups.pickups import PickupSystem
from systems.pickups.score import ScoreSystem
from systems.pickups.switches import SwitchSystem
from systems.pickups.use import UseSystem
from systems.placement.placement import PlacementSystem
from systems.placement.view import ViewSystem
from systems.presentation import SceneSystem
from systems.spawning.arrivals import ArrivalSystem
from systems.spawning.remains import RemainsSystem
from systems.spawning.respawn import RespawnSystem
from systems.spawning.waves import WaveSystem
from systems.support.system import System
from systems.zones.director import DirectorSystem
from systems.zones.encounters import EncounterSystem
from systems.zones.fixtures import FixtureSystem
from systems.zones.prompts import PromptSystem
from systems.zones.quests import QuestSystem
from systems.zones.sky import SkySystem
from systems.zones.travel import TravelSystem
from systems.zones.triggers import TriggerSystem
from systems.zones.whereabouts import WhereaboutsSystem


@dataclass(frozen=True)
class Step:
    """A system's place. A higher priority runs first."""

    priority: int
    stage: str
    system: type[System]
    after: Mapping[type[System], str] = field(default_factory=dict)
    """Each system that it must follow, and why."""
    either_way: Mapping[type[System], str] = field(default_factory=dict)
    """Each earlier system that it conflicts with only on paper, and why their order cannot matter."""


PIPELINE = (
    Step(1400, "input", SeatSystem),
    Step(1390, "input", InputSystem),
    Step(1300, "ai", TargetingSystem),
    Step(
        1290,
        "ai",
        BrainSystem,
        after={
            InputSystem: "a knight that is given a brain obeys it",
            TargetingSystem: "a target that died is dropped before the enemy next acts",
        },
    ),
    Step(
        1280,
        "ai",
        StunSystem,
        after={BrainSystem: "no thought slips past a stun", InputSystem: "no press slips past a stun"},
    ),
    Step(1270, "ai", CrowdSystem),
    Step(
        1200,
        "dash",
        DashSystem,
        after={InputSystem: "a dash starts on the tick of the press", StunSystem: "the stunned cannot dash"},
    ),
    Step(
        1190, "dash", TraversalSystem, after={DashSystem: "a dash at an arch is a slide from its first tick"}
    ),
    Step(
        1100,
        "movement",
        MovementSystem,
        after={
            DashSystem: "a dash moves on its first tick",
            TraversalSystem: "a vault leaves the ground before rubble can stop it",
            CrowdSystem: "a jostle is felt on the tick that it is worked out",
        },
    ),
    Step(1090, "movement", AimSystem, after={MovementSystem: "an enemy aims at where its target is now"}),
    Step(1000, "fire", WeaponSystem, after={AimSystem: "a shot takes this tick's aim"}),
    Step(990, "fire", MeleeSystem, after={AimSystem: "a swing takes this tick's aim"}),
    Step(
        900,
        "hits",
        SwingSystem,
        after={
            MeleeSystem: "an attack with no wind-up hits on the tick of the press",
            WeaponSystem: "a shot can be turned back as it leaves the muzzle",
        },
    ),
    Step(
        890,
        "hits",
        BulletSystem,
        after={
            WeaponSystem: "a shot flies on the tick that it is fired",
            SwingSystem: "a shot is turned back before it can land",
        },
    ),
    Step(
        880, "hits", BlastSystem, after={AimSystem: "a blast meets hurtboxes where the body has turned them"}
    ),
    Step(
        870,
        "hits",
        DashStrikeSystem,
        after={
            AimSystem: "a dash meets hurtboxes where the body has turned them",
            MovementSystem: "a dash hits along the path of this tick",
        },
    ),
    Step(
        860,
        "hits",
        WaterSystem,
        after={MovementSystem: "a step back on the last tick of grace saves a knight"},
        either_way={AimSystem: "water asks where a body is, and aiming only turns it"},
    ),
    Step(
        800,
        "damage",
        DamageSystem,
        after={
            DashSystem: "a dash protects the tick on which it starts",
            BulletSystem: "a shot hurts on the tick that it touches",
            BlastSystem: "a blast hurts on the tick that it goes off",
            DashStrikeSystem: "a dash kills on the tick that it passes",
            WaterSystem: "water hurts on the tick after its grace",
        },
    ),
    Step(790, "damage", ImpactSystem, after={DamageSystem: "only a shot that was not ignored is spent"}),
    Step(
        780, "damage", StatusSystem, after={DamageSystem: "a status takes hold with the hit that carries it"}
    ),
    Step(
        700,
        "lives",
        LivesSystem,
        after={
            SeatSystem: "a bot's death is free from the tick on which a person joins",
            DamageSystem: "a death is paid for on its own tick",
        },
    ),
    Step(
        600,
        "pickups",
        PickupSystem,
        after={
            DamageSystem: "the dead collect nothing",
            LivesSystem: "nothing is collected once the last life is gone",
        },
    ),
    Step(
        590,
        "pickups",
        UseSystem,
        after={PickupSystem: "an ember can be spent on the tick that it is collected"},
    ),
    Step(
        580,
        "pickups",
        OrbSystem,
        after={UseSystem: "a press that uses something does not also throw the orb"},
    ),
    Step(570, "pickups", SwitchSystem, after={OrbSystem: "a receptacle is powered as the orb lands"}),
    Step(560, "pickups", CardSystem, after={UseSystem: "a shrine judges the hand that the player saw"}),
    Step(550, "pickups", HoardSystem, after={UseSystem: "a purchase is paid for at once"}),
    Step(
        540,
        "pickups",
        BuffSystem,
        after={
            DamageSystem: "a buff that runs out on the tick of a death is not announced",
            PickupSystem: "a pickup takes effect as it is collected",
            CardSystem: "a card takes effect as it is played",
            HoardSystem: "a relic is worn as it is found",
        },
    ),
    Step(
        530,
        "pickups",
        ScoreSystem,
        after={
            DamageSystem: "a kill is paid before its body is gone",
            PickupSystem: "a matchstick is paid as it is collected",
        },
    ),
    Step(500, "spawning", RemainsSystem, after={DamageSystem: "the dead split before they are gone"}),
    Step(
        490,
        "spawning",
        WaveSystem,
        after={
            RemainsSystem: "offspring hold back the next wave",
            CardSystem: "a cleared wave's card cannot be played before it has been seen",
        },
    ),
    Step(
        480,
        "spawning",
        ArrivalSystem,
        after={
            BulletSystem: "an enemy is seen for a tick before it can be hit",
            RemainsSystem: "offspring appear on the tick of the death",
            WaveSystem: "an enemy with no warning appears as it is sent in",
        },
    ),
    Step(
        470,
        "spawning",
        RespawnSystem,
        after={
            LivesSystem: "nobody respawns on the tick of defeat",
            ArrivalSystem: "a fresh knight keeps clear of an enemy that has just arrived",
        },
    ),
    Step(
        400,
        "zones",
        WhereaboutsSystem,
        after={
            RespawnSystem: "a fresh knight is in its zone at once",
            ScoreSystem: "points go to the zone in which the tick began",
        },
    ),
    Step(
        390,
        "zones",
        EncounterSystem,
        after={
            LivesSystem: "the last life and the last enemy on one tick is defeat",
            HoardSystem: "an ember that is collected with the winning kill counts",
            ImpactSystem: "spent shots are found before hostile ones vanish",
            WaveSystem: "the first wave begins on the tick after the start",
            WhereaboutsSystem: "an encounter starts on the tick that a knight enters",
        },
    ),
    Step(380, "zones", DirectorSystem, after={EncounterSystem: "the scale moves as a zone is cleared"}),
    Step(
        370,
        "zones",
        FixtureSystem,
        after={
            SwitchSystem: "a door opens as its switch goes on",
            EncounterSystem: "barriers shut on the tick that a fight starts",
            DirectorSystem: "a tide follows the director's new scale at once",
        },
    ),
    Step(
        360, "zones", SkySystem, after={WeaponSystem: "a tick's shots belong to the sky that the players saw"}
    ),
    Step(
        350,
        "zones",
        TriggerSystem,
        after={
            StatusSystem: "a status that a trigger gives begins on the next tick",
            BuffSystem: "a shield that a trigger gives is raised on the next tick",
            EncounterSystem: "triggers hear that a room is cleared",
            SkySystem: "triggers hear the Eclipse come",
        },
    ),
    Step(
        340,
        "zones",
        QuestSystem,
        after={
            TriggerSystem: "a trigger speaks before the quest that ends on the same event",
            EncounterSystem: "quests hear that a room is cleared",
            SkySystem: "quests hear the Eclipse come",
            FixtureSystem: "a quest is dropped as a door shuts on its last chance",
        },
    ),
    Step(
        330,
        "zones",
        PromptSystem,
        after={
            TriggerSystem: "a trigger's prompt shows at once",
            QuestSystem: "a quest's prompt shows at once",
        },
    ),
    Step(
        320,
        "zones",
        TravelSystem,
        after={
            TriggerSystem: "using stairs sets off the triggers of the board that is left",
            QuestSystem: "using stairs counts for the quest of the board that is left",
            DirectorSystem: "a zone cleared on the tick that the stairs are taken is counted",
        },
    ),
    Step(
        300,
        "placement",
        PlacementSystem,
        after={
            FixtureSystem: "a tide pushes enemies ashore as it floods",
            TravelSystem: "the party arrives with the new board",
        },
    ),
    Step(290, "placement", ViewSystem, after={PlacementSystem: "the view shows knights where they were put"}),
    Step(
        200,
        "cleanup",
        CleanupSystem,
        after={
            LivesSystem: "a dead knight is counted before it is deleted",
            ViewSystem: "what the view leaves behind sleeps at once",
        },
    ),
    Step(
        190,
        "cleanup",
        WakeSystem,
        after={CleanupSystem: "a new board's things are not swept up with the old board's"},
    ),
    Step(
        100,
        "presentation",
        SceneSystem,
        after={
            PromptSystem: "a prompt shows on the tick that it is set",
            CleanupSystem: "the dead are not drawn",
            WakeSystem: "what wakes is drawn at once",
        },
    ),
)

OPENING = (RespawnSystem, WhereaboutsSystem, ViewSystem, WakeSystem, SceneSystem)
"""Run once before the first tick, so that a match begins with knights, props and a Scene."""
