"""The presentation stage: the tick becomes a Scene."""

import numpy as np

import components
from components import Scene
from components.board import (
    Board,
    Encounters,
    Fixtures,
    Journey,
    Lookout,
    Orb,
    Prompt,
    Quests,
    Signals,
    Sky,
    Waves,
    Whereabouts,
)
from components.bullets import ID, BulletPool
from components.events import EVERY_EVENT
from components.requests import Arrivals
from components.run import Hoard, Ledger, Lives, Outcome
from components.scene import Shots
from systems.support.bullets.pool import live
from systems.support.scene.actors import actors_and_telegraphs
from systems.support.scene.hud import hud, seat_views
from systems.support.scene.places import fixtures, rooms
from systems.support.system import System
from systems.support.tick import Tick


class SceneSystem(System):
    """Copy all that there is to see and hear into plain data."""

    reads = (
        *components.BUNDLED,
        components.Pilot,
        components.Seat,
        components.Respawn,
        components.Multiplier,
        components.Hand,
        components.Stock,
        components.Statuses,
        Board,
        BulletPool,
        Arrivals,
        Encounters,
        Waves,
        Fixtures,
        Signals,
        Whereabouts,
        Prompt,
        Quests,
        Sky,
        Lookout,
        Orb,
        Journey,
        Lives,
        Ledger,
        Hoard,
        Outcome,
        *EVERY_EVENT,
    )
    writes = (Scene,)

    def process(self, tick: Tick) -> None:
        board, bullets = tick.board, live(tick.board.bullets)
        last = tick.scene if tick.scene and tick.scene.terrain is board.terrain else None
        actors, telegraphs = actors_and_telegraphs(tick)
        tick.scene = Scene(
            tick=tick.now,
            terrain=board.terrain,
            view=board.lookout.view,
            actors=actors,
            shots=Shots(bullets[ID].astype(np.int64), bullets[:ID].astype(np.float32), board.bullets.styles),
            telegraphs=telegraphs,
            fixtures=fixtures(tick, last),
            rooms=rooms(tick, last),
            seats=seat_views(tick),
            hud=hud(tick),
            events=tuple(tick.events),
            result=tick.outcome.result,
        )
