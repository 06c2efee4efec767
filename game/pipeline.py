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


PIPELINE = (
    Step(1400, "input", SeatSystem),
    Step(1390, "input", InputSystem),
    Step(1300, "ai", TargetingSystem),
    Step(1290, "ai", BrainSystem),
    Step(1280, "ai", StunSystem),
    Step(1270, "ai", CrowdSystem),
    Step(1200, "dash", DashSystem),
    Step(1190, "dash", TraversalSystem),
    Step(1100, "movement", MovementSystem),
    Step(1090, "movement", AimSystem),
    Step(1000, "fire", WeaponSystem),
    Step(990, "fire", MeleeSystem),
    Step(900, "hits", SwingSystem),
    Step(890, "hits", BulletSystem),
    Step(880, "hits", BlastSystem),
    Step(870, "hits", DashStrikeSystem),
    Step(860, "hits", WaterSystem),
    Step(800, "damage", DamageSystem),
    Step(790, "damage", ImpactSystem),
    Step(780, "damage", StatusSystem),
    Step(700, "lives", LivesSystem),
    Step(600, "pickups", PickupSystem),
    Step(590, "pickups", UseSystem),
    Step(580, "pickups", OrbSystem),
    Step(570, "pickups", SwitchSystem),
    Step(560, "pickups", CardSystem),
    Step(550, "pickups", HoardSystem),
    Step(540, "pickups", BuffSystem),
    Step(530, "pickups", ScoreSystem),
    Step(500, "spawning", RemainsSystem),
    Step(490, "spawning", WaveSystem),
    Step(480, "spawning", ArrivalSystem),
    Step(470, "spawning", RespawnSystem),
    Step(400, "zones", WhereaboutsSystem),
    Step(390, "zones", EncounterSystem),
    Step(380, "zones", DirectorSystem),
    Step(370, "zones", FixtureSystem),
    Step(360, "zones", SkySystem),
    Step(350, "zones", TriggerSystem),
    Step(340, "zones", QuestSystem),
    Step(330, "zones", PromptSystem),
    Step(320, "zones", TravelSystem),
    Step(300, "placement", PlacementSystem),
    Step(290, "placement", ViewSystem),
    Step(200, "cleanup", CleanupSystem),
    Step(190, "cleanup", WakeSystem),
    Step(100, "presentation", SceneSystem),
)

OPENING = (RespawnSystem, WhereaboutsSystem, ViewSystem, WakeSystem, SceneSystem)
"""Run once before the first tick, so that a match begins with knights, props and a Scene."""
