"""Builds the Scene at the end of a tick."""

import numpy as np

from components import (
    Block,
    Boss,
    Brain,
    Buffs,
    Dash,
    Elite,
    Footing,
    Guard,
    Hand,
    Health,
    Hidden,
    Hurtboxes,
    Identity,
    Intent,
    Look,
    Marked,
    Melee,
    Multiplier,
    PickupState,
    PlayerControlled,
    Protection,
    Respawn,
    Scene,
    Seat,
    Shield,
    Stairs,
    Statuses,
    Stock,
    Summoned,
    Switch,
    Team,
    Transform,
    Traversal,
    Usable,
    Weapon,
)
from components.board import (
    BoardStack,
    Encounters,
    Ground,
    ObjectiveProgress,
    Prompt,
    Quests,
    SharedCamera,
    Sky,
    SwitchStates,
    Waves,
    ZoneTracker,
)
from components.bullets import ID, TEAM, BulletPool
from components.columns import Columns
from components.events import Events
from components.fixtures import GroundPatch, LayoutMember, Orb, SwitchLink, TideCycle
from components.hazards import Emitters, Hazards
from components.level import Level
from components.offers import Offers
from components.requests import Arrivals, Teleports
from components.run import Director, Inventory, Ledger, Lives, Outcome
from components.scene import LatestScene, Shots, Terrain
from components.teamwork import FlareCharge, Wicks
from components.units import PARTY_TEAM
from components.versus import CardTimers, Decision, Scoreboard
from systems.bullets.pool import live
from systems.scene_building.actors import actors_and_telegraphs
from systems.scene_building.hazards import hazard_views
from systems.scene_building.hud import hud, seat_views
from systems.scene_building.places import fixtures, rooms
from systems.support.system import System
from systems.support.tick import Tick


class SceneSystem(System):
    """Copy all that there is to see and hear into plain data."""

    reads = (
        Marked,
        ObjectiveProgress,
        Transform,
        Look,
        Identity,
        Health,
        Hurtboxes,
        Intent,
        Statuses,
        PlayerControlled,
        Elite,
        Footing,
        Summoned,
        Team,
        Buffs,
        PickupState,
        Usable,
        Switch,
        Orb,
        Shield,
        Protection,
        Guard,
        Block,
        Brain,
        Weapon,
        Dash,
        Traversal,
        Melee,
        TideCycle,
        LayoutMember,
        Wicks,
        FlareCharge,
        Director,
        SwitchLink,
        GroundPatch,
        Seat,
        Respawn,
        Multiplier,
        Hand,
        Boss,
        Stairs,
        Terrain,
        Arrivals,
        SharedCamera,
        BulletPool,
        Hazards,
        Columns,
        Hidden,
        Teleports,
        Emitters,
        Ground,
        SwitchStates,
        Encounters,
        ZoneTracker,
        Level,
        Ledger,
        Outcome,
        Lives,
        Prompt,
        Quests,
        Sky,
        Inventory,
        Offers,
        Stock,
        BoardStack,
        Waves,
        Scoreboard,
        Decision,
        CardTimers,
        Events,
    )
    writes = (LatestScene,)

    def process(self, tick: Tick) -> None:
        latest, terrain = tick[LatestScene], tick[Terrain]
        last = latest.scene
        if last and not (last.terrain is terrain and last.tick == tick.now - 1):
            last = None  # Parts of it can be reused only if it is the previous tick's, on the same board.
        actors, telegraphs = actors_and_telegraphs(tick)
        latest.scene = Scene(
            tick=tick.now,
            terrain=terrain,
            view=tick[SharedCamera].view,
            actors=actors,
            shots=_shots(tick),
            telegraphs=telegraphs,
            fixtures=fixtures(tick, last),
            rooms=rooms(tick, last),
            seats=seat_views(tick),
            hud=hud(tick),
            events=tuple(tick[Events]),
            result=tick[Outcome].result,
            columns=tuple(tick[Columns].values()),
            hazards=hazard_views(tick) if tick[Hazards] else (),
        )


def _shots(tick: Tick) -> Shots:
    pool = tick[BulletPool]
    bullets = live(pool)
    table = bullets[:ID].astype(np.float32)
    if pool.count:
        # The Scene has no team numbers: this row becomes `ShotRow.HOSTILE`.
        teams = bullets[TEAM]
        table[TEAM] = (
            teams != PARTY_TEAM if tick.mode.teams == 1 else (teams < 0) | (teams >= tick.mode.teams)
        )
    return Shots(bullets[ID].astype(np.int64), table, pool.styles)
