"""The sandbox's way into a match. Changing anything through it voids records; looking does not."""

from time import perf_counter
from typing import TYPE_CHECKING

import esper

from components import Hand, Identity, Pilot, Scene
from components.board import IMPASSABLE
from components.bullets import BulletPool
from components.inspection import Inspection
from components.requests import Gifts
from components.units import Vec
from game.errors import BadInputError
from game.inspection import inspection
from systems.presentation import SceneSystem
from systems.support.bodies import living_knights
from systems.support.content import Content
from systems.support.geometry import clamp
from systems.support.query import delete, query
from systems.support.spawning import MOST_ENTITIES, spawn
from systems.support.spots import free_spot
from systems.support.tick import Tick

if TYPE_CHECKING:
    from game.match import Commands, Match

SMOOTHING = 0.05
FROM_KNIGHTS = 5.0
"""Tiles, for a spawn with no place given."""


class DebugPort:
    """Spawning, cheating, hot reload, single steps and inspection."""

    def __init__(self, match: "Match") -> None:
        self._match = match
        self.was_used = False
        self._timing = False
        self._next_system = 0
        self._milliseconds = {type(system).__name__: 0.0 for system in match.systems}

    @property
    def is_stepping(self) -> bool:
        """Whether systems are being run one by one, to time them or to finish a half-stepped tick."""
        return self._timing or self._next_system > 0

    def time_systems(self, on: bool) -> None:
        """Measure each system from now on, or stop."""
        self._timing = on

    def inspect(self, entity: int | None = None) -> Inspection:
        """The shapes and paths of everything, and the inside of one entity."""
        next_system = type(self._match.systems[self._next_system]).__name__ if self._next_system else ""
        return inspection(self._match.enter(), entity, tuple(self._milliseconds.items()), next_system)

    def step_system(self, commands: "Commands" = ()) -> Scene:
        """Run the next system alone, and show the half-made tick."""
        self._run_next(commands)
        if self._next_system:
            SceneSystem().process(self._match.enter())
        return self._match.scene

    def finish_tick(self, commands: "Commands" = ()) -> Scene:
        """Run the systems that are left of this tick, or all of the next."""
        self._run_next(commands)
        while self._next_system:
            self._run_next(commands)
        return self._match.scene

    def spawn(self, archetype: str, at: Vec | None = None) -> int:
        """Create an archetype on the floor nearest to a point, or a little way from the party."""
        state = self._tamper()
        if archetype not in state.content.archetypes:
            raise BadInputError(f"there is no archetype {archetype!r}")
        if len(list(esper.get_entities())) >= MOST_ENTITIES:
            raise BadInputError(f"a match holds at most {MOST_ENTITIES} entities")
        ground = state.board.ground
        keep_from = [] if at else [(knight, FROM_KNIGHTS) for _, _, knight in living_knights()]
        x, y = at or state.board.lookout.rally
        spot = free_spot(
            ground, (clamp(x, 1, ground.width - 1), clamp(y, 1, ground.height - 1)), keep_from, IMPASSABLE
        )
        entity = spawn(state, state.content.archetypes[archetype], spot)
        self._redraw()
        return entity

    def set_invulnerable(self, on: bool) -> None:
        """Have knights ignore every hit."""
        self._tamper().invulnerable = on

    def toggle_sky(self) -> None:
        """Change between Sun and Eclipse now."""
        sky = self._tamper().board.sky
        sky.eclipse, sky.elapsed = not sky.eclipse, 0
        self._redraw()

    def deal_card(self, seat: int, name: str = "") -> None:
        """Give a seat a card, or else the top of the deck."""
        self._tamper().gifts.cards.append((seat, name))

    def swap_content(self, content: Content) -> None:
        """Play on with reloaded files.

        Bodies, bullets, cards and arrivals may name what is gone, so they are cleared; knights come back
        where they stood, as their archetype now is.
        """
        state = self._tamper()
        knights = living_knights()
        state.content, state.rules = content, content.rules
        state.board.bullets = BulletPool(
            styles=state.board.bullets.styles, next_id=state.board.bullets.next_id
        )
        state.gifts = Gifts()
        for queue in state.board.arrivals, state.blasts, state.deck.cards, state.hoard.relics:
            queue.clear()
        for _, (hand,) in query(Hand):
            hand.cards, hand.selected = [card for card in hand.cards if card in content.cards], 0
        for entity, _ in query(Identity):
            delete(entity)
        for _, seat, at in knights:
            spawn(state, content.archetypes[content.rules.lives.knight], at, Pilot(seat=seat))
        self._redraw()

    def _tamper(self) -> Tick:
        if self._next_system:
            self.finish_tick()
        self.was_used = True
        return self._match.enter()

    def _redraw(self) -> None:
        """Show a change at once, even while paused. The last tick's events have been shown already."""
        state = self._match.enter()
        state.events.clear()
        SceneSystem().process(state)

    def _run_next(self, commands: "Commands") -> None:
        match = self._match
        if not self._next_system:
            match.begin_tick(commands)
        system, began = match.systems[self._next_system], perf_counter()
        system.process(match.enter())
        name = type(system).__name__
        self._milliseconds[name] += SMOOTHING * ((perf_counter() - began) * 1000 - self._milliseconds[name])
        self._next_system = (self._next_system + 1) % len(match.systems)
