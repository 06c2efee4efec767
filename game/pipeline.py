"""The one place that states the order of the systems.

They run from the top of the list to the bottom. `game/ordering/step.py` explains the fields of a Step.
"""

from components import Health
from components.requests import Hits
from game.ordering.step import AFTER_THE_END, WHEN_WATCHED, WHILE_PLAYING, Step
from systems.ai.brains import BrainSystem
from systems.ai.following import FollowSystem
from systems.ai.separation import SeparationSystem
from systems.ai.stun import StunSystem
from systems.ai.targeting import TargetingSystem
from systems.bosses.phases import BossSystem
from systems.camera.camera import CameraSystem
from systems.camera.leash import LeashSystem
from systems.cards.cards import CardSystem
from systems.cleanup.cleanup import CleanupSystem
from systems.cleanup.waking import WakeSystem
from systems.columns.columns import ColumnSystem
from systems.damage.damage import DamageSystem
from systems.damage.healing import HealSystem
from systems.damage.impacts import ImpactSystem
from systems.damage.statuses import StatusSystem
from systems.dash.dash import DashSystem
from systems.dash.traversal import TraversalSystem
from systems.difficulty.director import DirectorSystem
from systems.doors.barriers import BarrierSystem
from systems.doors.bridges import BridgeSystem
from systems.doors.doors import DoorSystem
from systems.doors.ground import GroundSystem
from systems.doors.links import LinkSystem
from systems.doors.switches import SwitchSystem
from systems.endless.compaction import CompactionSystem
from systems.endless.layouts import LayoutSystem
from systems.endless.rounds import RoundSystem
from systems.fire.blocks import BlockSystem
from systems.fire.emitters import EmitterSystem
from systems.fire.melee import MeleeSystem
from systems.fire.orbits import OrbitSystem
from systems.fire.returns import ReturnSystem
from systems.fire.weapons import WeaponSystem
from systems.hits.blasts import BlastSystem
from systems.hits.bullets import BulletSystem
from systems.hits.dash_strikes import DashStrikeSystem
from systems.hits.flares import FlareSystem
from systems.hits.hazards import HazardSystem
from systems.hits.swings import SwingSystem
from systems.input.commands import InputSystem
from systems.input.seats import SeatSystem
from systems.interaction.orb import OrbSystem
from systems.interaction.shops import ShopSystem
from systems.interaction.use import UseSystem
from systems.lives.shared_lives import LivesSystem
from systems.lives.wicks import WickSystem
from systems.movement.aiming import AimSystem
from systems.movement.knockback import KnockbackSystem
from systems.movement.movement import MovementSystem
from systems.movement.spacing import KnightSpacingSystem
from systems.movement.teleports import TeleportSystem
from systems.movement.velocity import VelocitySystem
from systems.offers.offers import OfferSystem
from systems.outcome.match_end import MatchEndSystem
from systems.outcome.wind_down import WindDownSystem
from systems.pickups.buffs import BuffSystem
from systems.pickups.inventory import InventorySystem
from systems.pickups.pickups import PickupSystem
from systems.presence.hiding import HidingSystem
from systems.presence.lifetimes import LifetimeSystem
from systems.quests.quests import QuestSystem
from systems.scene_building.scene import SceneSystem
from systems.score.score import ScoreSystem
from systems.sky.sky import SkySystem
from systems.spawning.arrivals import ArrivalSystem
from systems.spawning.death_spawns import DeathSpawnSystem
from systems.spawning.respawn import RespawnSystem
from systems.spawning.summons import SummonSystem
from systems.spawning.waves import WaveSystem
from systems.stairs.travel import TravelSystem
from systems.triggers.trigger_system import TriggerSystem
from systems.versus.card_timer import CardTimerSystem
from systems.versus.countdown import CountdownSystem
from systems.versus.decision import DecisionSystem
from systems.versus.hit_order import HitOrderSystem
from systems.versus.kills import KillSystem
from systems.versus.spawn_protection import SpawnProtectionSystem
from systems.versus.team_respawn import TeamRespawnSystem
from systems.water.drowning import DrowningSystem
from systems.water.edge_assist import EdgeAssistSystem
from systems.water.rescue import RescueSystem
from systems.water.tides import TideSystem
from systems.zones.encounters import EncounterSystem
from systems.zones.objectives import ObjectiveSystem
from systems.zones.prompts import PromptSystem
from systems.zones.tracking import ZoneTrackerSystem

PIPELINE = (
    # Input: Commands become Intents.
    Step(1400, "input", SeatSystem),
    Step(
        1396,
        "input",
        OfferSystem,
        after={SeatSystem: "a player who leaves during a pick holds nobody up"},
        before={InputSystem: "the press that takes a relic fires no shot"},
        either_way={CountdownSystem: "no round of picks begins as early as a countdown ends"},
    ),
    Step(
        1395,
        "input",
        CountdownSystem,
        before={InputSystem: "nobody moves or attacks before the countdown ends"},
        either_way={SeatSystem: "the countdown lets joining and leaving through"},
        rule_set="versus",
    ),
    Step(1390, "input", InputSystem),
    # Ai: enemies and allies choose their Intents.
    Step(1300, "ai", TargetingSystem, run_if=WHILE_PLAYING),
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
        1285,
        "ai",
        FollowSystem,
        after={BrainSystem: "a follower that has fallen behind walks back, whatever its brain wants"},
        before={StunSystem: "a stunned follower stays where it is"},
    ),
    Step(
        1280,
        "ai",
        StunSystem,
        after={BrainSystem: "no thought slips past a stun", InputSystem: "no press slips past a stun"},
    ),
    Step(1270, "ai", SeparationSystem),
    # Dash: dashes, vaults and slides begin.
    Step(
        1200,
        "dash",
        DashSystem,
        after={InputSystem: "a dash starts on the tick of the press", StunSystem: "the stunned cannot dash"},
    ),
    Step(
        1190, "dash", TraversalSystem, after={DashSystem: "a dash at an arch is a slide from its first tick"}
    ),
    # Movement: bodies move and turn.
    Step(
        1130,
        "movement",
        EdgeAssistSystem,
        after={StunSystem: "a stunned body does not steer along the shore"},
    ),
    Step(
        1120,
        "movement",
        VelocitySystem,
        after={
            DashSystem: "a dash moves on its first tick",
            TraversalSystem: "a vault leaves the ground before rubble can stop it",
            SeparationSystem: "a crowd's push is felt on the tick that it is worked out",
            EdgeAssistSystem: "a walker is turned along the shore before it steps",
        },
    ),
    Step(1115, "movement", KnockbackSystem, after={VelocitySystem: "a shove is added to this tick's walk"}),
    Step(
        1112,
        "movement",
        KnightSpacingSystem,
        after={KnockbackSystem: "knights who are being shoved still part"},
        before={LeashSystem: "no knight is pushed out of view by another"},
    ),
    Step(1110, "movement", LeashSystem, after={KnockbackSystem: "a shove cannot push a knight out of view"}),
    Step(1100, "movement", MovementSystem, after={LeashSystem: "a step is shortened before it is taken"}),
    Step(1090, "movement", AimSystem, after={MovementSystem: "an enemy aims at where its target is now"}),
    # Fire: attacks begin.
    Step(1000, "fire", WeaponSystem, after={AimSystem: "a shot takes this tick's aim"}),
    Step(
        996,
        "fire",
        OrbitSystem,
        after={WeaponSystem: "a weapon's shots orbit from the tick that it is taken up"},
    ),
    Step(
        993,
        "fire",
        EmitterSystem,
        after={MovementSystem: "a burst aims at where its target is now"},
        before={SkySystem: "a burst belongs to the sky that the players saw"},
        either_way={
            AimSystem: "a burst asks where its target is, and aiming only turns a body",
            SpawnProtectionSystem: "a burst is fired by no body, so it ends no protection",
            WeaponSystem: "each only adds shots of its own",
            OrbitSystem: "each only adds shots of its own",
        },
    ),
    Step(
        992,
        "fire",
        ReturnSystem,
        after={WeaponSystem: "a shot that is caught can be thrown again from the next tick"},
        before={SwingSystem: "a returning shot is caught before it can be turned away"},
        either_way={
            OrbitSystem: "each handles only its own shots",
            EmitterSystem: "a burst's shots are not yet on their way back",
        },
    ),
    Step(
        991,
        "fire",
        BlockSystem,
        after={MovementSystem: "a block is announced where the knight is now"},
        either_way={AimSystem: "raising a block does not ask which way it points"},
        before={SwingSystem: "a block turns shots back on the tick of the press"},
    ),
    Step(990, "fire", MeleeSystem, after={AimSystem: "a swing takes this tick's aim"}),
    # Hits: whatever touches a body queues a Hit.
    Step(
        900,
        "hits",
        SwingSystem,
        after={
            MeleeSystem: "an attack with no wind-up hits on the tick of the press",
            WeaponSystem: "a shot can be turned back as it leaves the muzzle",
            OrbitSystem: "an orbiting shot can be turned back as it forms",
            EmitterSystem: "a burst can be turned back as it opens",
        },
    ),
    Step(
        895,
        "hits",
        FlareSystem,
        after={SwingSystem: "a shot that is turned back is not burnt up"},
        before={BulletSystem: "a flare burns a shot up before it can land"},
        rule_set="shared_lives",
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
        875,
        "hits",
        HazardSystem,
        after={
            EmitterSystem: "a burst's beam has a warning line from its first tick",
            WeaponSystem: "a beam has a warning line from its first tick",
        },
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
        DrowningSystem,
        after={MovementSystem: "a step back on the last tick of grace saves a knight"},
        either_way={AimSystem: "water asks where a body is, and aiming only turns it"},
    ),
    # Damage: the Hits are resolved.
    Step(
        820,
        "damage",
        SpawnProtectionSystem,
        after={
            WeaponSystem: "protection ends on the tick of a shot",
            MeleeSystem: "protection ends on the tick of a swing",
        },
        before={DamageSystem: "a knight who attacks can be hit on that same tick"},
        rule_set="versus",
    ),
    Step(
        810,
        "damage",
        HitOrderSystem,
        after={
            BulletSystem: "shots are sorted with the other hits",
            BlastSystem: "blasts are sorted with the other hits",
            DashStrikeSystem: "dashes are sorted with the other hits",
            HazardSystem: "beams are sorted with the other hits",
        },
        before={DamageSystem: "hits are sorted before any is resolved"},
        either_way={
            DrowningSystem: "the hits of water come last, whether they are sorted or added afterwards"
        },
        rule_set="versus",
    ),
    Step(
        800,
        "damage",
        DamageSystem,
        after={
            DashSystem: "a dash protects the tick on which it starts",
            BulletSystem: "a shot hurts on the tick that it touches",
            BlastSystem: "a blast hurts on the tick that it goes off",
            HazardSystem: "a beam hurts on the tick that it lights",
            DashStrikeSystem: "a dash kills on the tick that it passes",
            DrowningSystem: "water hurts on the tick after its grace",
        },
        run_if=WHILE_PLAYING,
    ),
    Step(790, "damage", ImpactSystem, after={DamageSystem: "only a shot that was not ignored is spent"}),
    Step(
        780, "damage", StatusSystem, after={DamageSystem: "a status takes hold with the hit that carries it"}
    ),
    Step(770, "damage", RescueSystem, after={DamageSystem: "a knight whom a shield saves is ashore at once"}),
    Step(
        760,
        "damage",
        BossSystem,
        after={ImpactSystem: "spent shots are found before a change of phase clears the air"},
        after_changes_to={Health: "a phase ends on the tick that its health runs out"},
    ),
    # Lives: deaths are paid for.
    Step(
        710,
        "lives",
        WickSystem,
        after={DamageSystem: "a friend who falls relights nobody"},
        before={LivesSystem: "a life is spent on the tick that its wick goes out"},
        either_way={SeatSystem: "a friend who leaves can as well be missed a tick later"},
        run_if=WHILE_PLAYING,
        rule_set="shared_lives",
    ),
    Step(
        700,
        "lives",
        LivesSystem,
        after={
            SeatSystem: "a bot's death is free from the tick on which a person joins",
            DamageSystem: "a death is paid for on its own tick",
        },
        run_if=WHILE_PLAYING,
        rule_set="shared_lives",
    ),
    Step(
        690,
        "lives",
        KillSystem,
        after={
            SeatSystem: "a seat that is left must wait for its next knight",
            DamageSystem: "a death scores on its own tick",
        },
        run_if=WHILE_PLAYING,
        rule_set="versus",
    ),
    Step(
        680,
        "lives",
        DecisionSystem,
        after={KillSystem: "a kill on the last tick counts"},
        before={PickupSystem: "nothing is collected once the match is won"},
        run_if=WHILE_PLAYING,
        rule_set="versus",
    ),
    # Pickups: things are collected, used, bought and scored.
    Step(
        600,
        "pickups",
        PickupSystem,
        after={
            DamageSystem: "the dead collect nothing",
            LivesSystem: "nothing is collected once the last life is gone",
        },
        run_if=WHILE_PLAYING,
    ),
    Step(
        590,
        "pickups",
        UseSystem,
        after={PickupSystem: "an ember can be spent on the tick that it is collected"},
        run_if=WHILE_PLAYING,
    ),
    Step(
        585,
        "pickups",
        ShopSystem,
        after={UseSystem: "a pedestal is emptied on the tick of the sale"},
        before={InventorySystem: "a relic is handed over as it is paid for"},
        run_if=WHILE_PLAYING,
    ),
    Step(
        580,
        "pickups",
        OrbSystem,
        after={UseSystem: "a press that uses something does not also throw the orb"},
    ),
    Step(570, "pickups", SwitchSystem, after={OrbSystem: "a receptacle is powered as the orb lands"}),
    Step(
        560,
        "pickups",
        CardSystem,
        after={UseSystem: "a shrine judges the hand that the player saw"},
        run_if=WHILE_PLAYING,
    ),
    Step(
        555,
        "pickups",
        CardTimerSystem,
        after={CardSystem: "the timer runs again on the tick that a full hand is played from"},
        run_if=WHILE_PLAYING,
        rule_set="versus",
    ),
    Step(
        550,
        "pickups",
        InventorySystem,
        after={UseSystem: "a purchase is paid for at once"},
        run_if=WHILE_PLAYING,
    ),
    Step(
        540,
        "pickups",
        BuffSystem,
        after={
            DamageSystem: "a buff that runs out on the tick of a death is not announced",
            PickupSystem: "a pickup takes effect as it is collected",
            CardSystem: "a card takes effect as it is played",
            InventorySystem: "a relic is worn as it is found",
        },
    ),
    Step(
        530,
        "pickups",
        ScoreSystem,
        after={
            DamageSystem: "a kill is paid before its body is gone",
            BossSystem: "the multiplier stops draining as a boss begins to rest",
            PickupSystem: "a matchstick is paid as it is collected",
        },
        run_if=WHILE_PLAYING,
        rule_set="score",
    ),
    # Spawning: enemies and knights appear.
    Step(500, "spawning", DeathSpawnSystem, after={DamageSystem: "the dead split before they are gone"}),
    Step(
        490,
        "spawning",
        WaveSystem,
        after={
            DeathSpawnSystem: "offspring hold back the next wave",
            CardSystem: "a cleared wave's card cannot be played before it has been seen",
        },
        run_if=WHILE_PLAYING,
        rule_set="encounters",
    ),
    Step(
        480,
        "spawning",
        ArrivalSystem,
        after={
            BulletSystem: "an enemy is seen for a tick before it can be hit",
            DeathSpawnSystem: "offspring appear on the tick of the death",
            WaveSystem: "an enemy with no warning appears as it is sent in",
        },
        run_if=WHILE_PLAYING,
    ),
    Step(
        470,
        "spawning",
        RespawnSystem,
        after={
            LivesSystem: "nobody respawns on the tick of defeat",
            ArrivalSystem: "a fresh knight keeps clear of an enemy that has just arrived",
        },
        run_if=WHILE_PLAYING,
        rule_set="shared_lives",
    ),
    Step(
        460,
        "spawning",
        TeamRespawnSystem,
        after={
            ImpactSystem: "a spent shot is no danger to a spawn",
            ArrivalSystem: "a fresh knight keeps clear of an enemy that has just arrived",
        },
        before={ZoneTrackerSystem: "a fresh knight is in its area at once"},
        either_way={BossSystem: "a shot that is about to vanish only makes a spawn look less safe"},
        run_if=WHILE_PLAYING,
        rule_set="versus",
    ),
    # Zones: rooms, terrain, triggers and stairs react, and the match may end.
    Step(
        400,
        "zones",
        ZoneTrackerSystem,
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
            InventorySystem: "an ember that is collected with the winning kill counts",
            ImpactSystem: "spent shots are found before hostile ones vanish",
            WaveSystem: "the first wave begins on the tick after the start",
            ZoneTrackerSystem: "an encounter starts on the tick that a knight enters",
        },
        run_if=WHILE_PLAYING,
        rule_set="encounters",
    ),
    Step(
        385,
        "zones",
        ObjectiveSystem,
        after={EncounterSystem: "a guarded flame pays as its room is cleared"},
        before={TravelSystem: "a fight that is won as the stairs are used still counts"},
        after_changes_to={Health: "an objective shows the health that this tick has left"},
        run_if=WHILE_PLAYING,
        rule_set="encounters",
    ),
    Step(
        380,
        "zones",
        DirectorSystem,
        after={EncounterSystem: "the scale moves as a zone is cleared"},
        rule_set="encounters",
    ),
    Step(
        379,
        "zones",
        RoundSystem,
        after={DirectorSystem: "the round that is announced is the one after the round just won"},
        either_way={
            ObjectiveSystem: "an endless round has no objective",
            TideSystem: "a tide asks about the active fight, and a round that is opened is not yet active",
            BarrierSystem: "barriers move only as a fight starts or ends",
            CompactionSystem: "it asks only about the active fight",
        },
        run_if=WHILE_PLAYING,
        rule_set="endless",
    ),
    Step(
        378,
        "zones",
        LayoutSystem,
        after={RoundSystem: "the arena starts to change as its round is announced"},
        before={
            GroundSystem: "cover is solid on the tick that it rises",
            TriggerSystem: "triggers hear a round's Eclipse come",
        },
        either_way={SkySystem: "an endless arena has no cycle of its own"},
        run_if=WHILE_PLAYING,
        rule_set="endless",
    ),
    Step(
        377,
        "zones",
        CompactionSystem,
        after={DirectorSystem: "a fight is judged before its kills are merged with older ones"},
        either_way={
            TriggerSystem: "merging keeps the latest death, and the lives",
            QuestSystem: "merging keeps the latest death, and the lives",
            LifetimeSystem: "an old pickup can as well vanish a tick later",
        },
        rule_set="endless",
    ),
    Step(376, "zones", LinkSystem, after={SwitchSystem: "a fixture is powered as its switch goes on"}),
    Step(
        374,
        "zones",
        TideSystem,
        after={
            LinkSystem: "a tide drains as it is powered",
            DirectorSystem: "a tide follows the director's new scale at once",
        },
    ),
    Step(
        373,
        "zones",
        ColumnSystem,
        after={MovementSystem: "a knight who steps onto a column at the last moment holds it down"},
        either_way={
            AimSystem: "a column asks where a body is, and aiming only turns it",
            DrowningSystem: "water follows the ground's flags, which change after both",
            ArrivalSystem: "an arrival holds a column, and so does the body that it becomes",
            DeathSpawnSystem: "an arrival moves to free ground when it is due",
            WaveSystem: "an arrival moves to free ground when it is due",
            TriggerSystem: "an arrival moves to free ground when it is due",
            EncounterSystem: "a fight's columns start with a whole warning on either tick",
            RoundSystem: "a fight's columns start with a whole warning on either tick",
        },
    ),
    Step(372, "zones", DoorSystem, after={LinkSystem: "a door opens as it is powered"}),
    Step(371, "zones", BridgeSystem, after={LinkSystem: "a bridge rises as it is powered"}),
    Step(
        370,
        "zones",
        BarrierSystem,
        after={EncounterSystem: "barriers shut on the tick that a fight starts"},
        rule_set="encounters",
    ),
    Step(
        365,
        "zones",
        GroundSystem,
        after={
            TideSystem: "a tide is wet on the tick that it floods",
            ColumnSystem: "a column is cover on the tick that it rises",
            DoorSystem: "a door can be passed on the tick that it opens",
            BridgeSystem: "a bridge is dry on the tick that it rises",
            BarrierSystem: "a barrier is solid on the tick that it shuts",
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
        after_changes_to={Health: "a trigger's conditions see the health that this tick has left"},
        either_way={GroundSystem: "the spot for a teleport is checked again when the body is put there"},
        run_if=WHILE_PLAYING,
    ),
    Step(
        340,
        "zones",
        QuestSystem,
        after={
            TriggerSystem: "a trigger speaks before the quest that ends on the same event",
            EncounterSystem: "quests hear that a room is cleared",
            SkySystem: "quests hear the Eclipse come",
            GroundSystem: "a quest is dropped as a door shuts on its last chance",
        },
        after_changes_to={Health: "a quest's conditions see the health that this tick has left"},
        run_if=WHILE_PLAYING,
        rule_set="encounters",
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
            RescueSystem: "a knight who is saved from water as the stairs are used goes with the party",
            PromptSystem: "a prompt that stairs set off stays on the board that is left",
            TriggerSystem: "using stairs sets off the triggers of the board that is left",
            QuestSystem: "using stairs counts for the quest of the board that is left",
        },
        run_if=WHILE_PLAYING,
        rule_set="stairs",
    ),
    Step(
        316,
        "zones",
        MatchEndSystem,
        after={TravelSystem: "the last stairs win on the tick that they are used"},
    ),
    Step(
        313,
        "zones",
        WindDownSystem,
        after={TravelSystem: "nothing is left highlighted on the tick of the end"},
        after_changes_to={Hits: "no hit is left waiting once the match has ended"},
        run_if=AFTER_THE_END,
    ),
    # Placement: the last changes to bodies, which the camera then follows.
    Step(
        300,
        "placement",
        TeleportSystem,
        after={
            GroundSystem: "a tide pushes enemies ashore as it floods",
            TravelSystem: "the party arrives with the new board",
        },
    ),
    Step(
        298,
        "placement",
        SummonSystem,
        after={TeleportSystem: "a companion appears beside where its owner was put"},
        before={LifetimeSystem: "helpers vanish on the tick that their owner dies"},
    ),
    Step(
        297,
        "placement",
        HealSystem,
        after={TeleportSystem: "a heal is shown where the body was put"},
        after_changes_to={Health: "healing never undoes a killing hit"},
    ),
    Step(295, "placement", HidingSystem, after={TeleportSystem: "a body comes up where it was put"}),
    Step(
        290, "placement", CameraSystem, after={TeleportSystem: "the view shows knights where they were put"}
    ),
    # Cleanup: entities are deleted, put to sleep and woken.
    Step(
        210,
        "cleanup",
        LifetimeSystem,
        after={TeleportSystem: "a body vanishes from where it was put"},
        before={CleanupSystem: "a body is gone on the tick that its time runs out"},
    ),
    Step(
        200,
        "cleanup",
        CleanupSystem,
        after={
            LivesSystem: "a dead knight is counted before it is deleted",
            CameraSystem: "what the view leaves behind sleeps at once",
        },
    ),
    Step(
        190,
        "cleanup",
        WakeSystem,
        after={CleanupSystem: "a new board's things are not swept up with the old board's"},
    ),
    # Presentation: the Scene is built.
    Step(
        100,
        "presentation",
        SceneSystem,
        after={
            PromptSystem: "a prompt shows on the tick that it is set",
            CleanupSystem: "the dead are not drawn",
            WakeSystem: "what wakes is drawn at once",
        },
        run_if=WHEN_WATCHED,
    ),
)

OPENING_SPAWNS = (RespawnSystem, TeamRespawnSystem)
"""Run once before the first tick, so that a match begins with knights."""
OPENING_SETUP = (ZoneTrackerSystem, CameraSystem, WakeSystem, SceneSystem)
"""Run once after those, when a saved run's knights are back in their places, to build the first Scene."""
