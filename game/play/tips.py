"""Prompts that teach melee, cards and Eclipse on generated floors, where no map has placed any."""

import math
from collections.abc import Collection
from dataclasses import replace

from components.events import CardPlayed, Swung
from components.scene import Scene
from components.units import ticks
from game.storage.progress_file import ProgressFile
from systems.content import Content

SHOWN_TICKS = ticks(7.0)
MIN_SHOWN_TICKS = ticks(2.5)
"""Doing what a tip says ends it early, but not before it can have been read."""
GAP_TICKS = ticks(4.0)
"""Between two tips."""
MELEE_RANGE = 4.0
"""In tiles. An enemy that is this near makes melee matter."""
OBEYED_BY = {"melee": Swung, "cards": CardPlayed}


class Tips:
    """Shows each tip once, the first time that it matters. It cannot change a run."""

    def __init__(self, progress: ProgressFile, content: Content) -> None:
        self._progress, self._content = progress, content
        self.showing = ""
        self._shown_ticks = self._wait_ticks = 0
        self._obeyed = False

    def with_tip(self, scene: Scene, seats: Collection[int]) -> Scene:
        """Follow one tick for the people in these seats, and return the Scene to draw."""
        hud = scene.hud
        is_generated = scene.terrain.name in self._content.boards or hud.endless
        is_busy = hud.prompt or hud.offers or scene.result or (hud.boss and hud.boss.entrance < 1)
        if is_busy or not (is_generated and seats):
            return scene
        self._wait_ticks -= 1
        if not (name := self.showing or self._due(scene, seats)):
            return scene
        self.showing = name
        self._shown_ticks += 1
        if event := OBEYED_BY.get(name):
            self._obeyed |= any(isinstance(each, event) and each.seat in seats for each in scene.events)
        if self._shown_ticks >= (MIN_SHOWN_TICKS if self._obeyed else SHOWN_TICKS):
            self._finish()
        return replace(scene, hud=hud._replace(prompt=f"{name}_tip"))

    def _due(self, scene: Scene, seats: Collection[int]) -> str:
        hud, is_rested = scene.hud, self._wait_ticks <= 0
        if self._is_new("eclipse") and hud.sky and (hud.sky.warning or hud.sky.eclipse):
            return "eclipse"
        if not (hud.fighting and is_rested):
            return ""
        if self._is_new("melee") and hud.melee and _is_enemy_near(scene, seats):
            return "melee"
        has_card = any(view.hand and view.body for view in scene.seats if view.seat in seats)
        has_target = any(actor.role == "enemy" for actor in scene.actors)
        return "cards" if self._is_new("cards") and hud.cards and has_card and has_target else ""

    def _is_new(self, name: str) -> bool:
        return f"tips/{name}" not in self._progress.state.seen

    def _finish(self) -> None:
        self._progress.mark_seen(f"tips/{self.showing}")
        self.showing, self._shown_ticks, self._wait_ticks, self._obeyed = "", 0, GAP_TICKS, False


def _is_enemy_near(scene: Scene, seats: Collection[int]) -> bool:
    """Whether one is near a knight who can strike it."""
    knights = [actor for actor in scene.actors if actor.role == "knight" and actor.seat in seats]
    knights = [knight for knight in knights if not knight.blocks]
    return any(
        math.hypot(actor.x - knight.x, actor.y - knight.y) <= MELEE_RANGE
        for actor in scene.actors
        if actor.role == "enemy"
        for knight in knights
    )
