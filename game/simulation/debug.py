"""Lets the sandbox change and inspect a match. A change disqualifies the run from the records."""

from time import perf_counter

from components import Hand, Identity, Scene, Transform
from components.board import IMPASSABLE, Ground, SharedCamera, Sky
from components.bullets import BulletPool
from components.definitions import Archetype
from components.inspection import Inspection
from components.requests import ALL_GRANTS, Arrivals, Blasts, CardGrants
from components.run import Cheats, Deck, Inventory
from components.units import Vec
from game.errors import BadInputError
from game.simulation.inspection import inspection
from game.simulation.world import Commands, World
from systems.bodies.lookups import living_knights
from systems.bullets.pool import empty
from systems.content import Content
from systems.physics.free_spots import free_spot
from systems.physics.geometry import clamp
from systems.spawning.spawn import MAX_ENTITIES, spawn, spawn_knight
from systems.support.query import delete, query
from systems.support.tick import Tick
from systems.weapons.hazards import remove_hazards

SMOOTHING = 0.05
"""The weight of the latest tick in the running average of each system's time."""
SPAWN_DISTANCE = 5.0
"""How far from the knights something is spawned when no place is given, in tiles."""


class DebugPort:
    """Spawning, cheating, hot reload, single steps and inspection."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.was_used = False
        self._timing = False
        self._next_system = 0
        self._milliseconds = {step.system.__name__: 0.0 for step, _ in world.schedule}

    @property
    def is_stepping(self) -> bool:
        """Whether systems are being run one by one, to time them or to finish a half-stepped tick."""
        return self._timing or self._next_system > 0

    @property
    def is_mid_tick(self) -> bool:
        """Whether some of the current tick's systems have run, and others have not."""
        return self._next_system > 0

    def time_systems(self, on: bool) -> None:
        """Measure each system from now on, or stop."""
        self._timing = on

    def inspect(self, entity: int | None = None) -> Inspection:
        """The shapes and paths of everything, and the inside of one entity."""
        next_system = self._world.schedule[self._next_system][0].system.__name__ if self._next_system else ""
        return inspection(self._world.enter(), entity, tuple(self._milliseconds.items()), next_system)

    def step_system(self, commands: Commands = ()) -> Scene:
        """Run only the next system, and return a Scene of the unfinished tick."""
        self._run_next(commands)
        if self._next_system:
            self._world.build_scene()
        return self._world.scene

    def finish_tick(self, commands: Commands = ()) -> Scene:
        """Run the systems that are left of this tick, or all of the next."""
        self._run_next(commands)
        while self._next_system:
            self._run_next(commands)
        return self._world.scene

    def spawn(self, archetype: str, at: Vec | None = None) -> int:
        """Create an archetype on the floor nearest to a point, or a little way from the party."""
        state = self._enter_to_change()
        if archetype not in state.definitions[Archetype]:
            raise BadInputError(f"there is no archetype {archetype!r}")
        if len(query(Transform)) >= MAX_ENTITIES:
            raise BadInputError(f"a match holds at most {MAX_ENTITIES} entities")
        ground = state[Ground]
        keep_from = [] if at else [(knight, SPAWN_DISTANCE) for _, _, knight in living_knights()]
        x, y = at or state[SharedCamera].respawn_anchor
        spot = free_spot(
            ground, (clamp(x, 1, ground.width - 1), clamp(y, 1, ground.height - 1)), keep_from, IMPASSABLE
        )
        entity = spawn(state, state.definitions[Archetype][archetype], spot)
        self._redraw()
        return entity

    def set_invulnerable(self, on: bool) -> None:
        """Have knights ignore every hit."""
        self._enter_to_change()[Cheats].invulnerable = on

    def toggle_sky(self) -> None:
        """Change between Sun and Eclipse now."""
        sky = self._enter_to_change()[Sky]
        sky.eclipse, sky.elapsed = not sky.eclipse, 0
        self._redraw()

    def deal_card(self, seat: int, name: str = "") -> None:
        """Give a seat a card, or else the top of the deck."""
        self._enter_to_change()[CardGrants].append((seat, name))

    def swap_content(self, content: Content) -> None:
        """Play on with reloaded files.

        Bodies, bullets, cards and arrivals may name what is gone, so they are cleared; knights come back
        where they stood, as their archetype now is.
        """
        state = self._enter_to_change()
        knights = living_knights()
        state.definitions, state.rules = content.by_type(), content.rules
        empty(state[BulletPool])
        remove_hazards(state)
        state.add(*(kind() for kind in ALL_GRANTS))
        for queue in state[Arrivals], state[Blasts], state[Deck].cards:
            queue.clear()
        for held in state[Inventory].relics:
            held.clear()
        for _, (hand,) in query(Hand):
            hand.cards, hand.selected = [card for card in hand.cards if card in content.cards], 0
        for entity, _ in query(Identity):
            delete(entity)
        for _, seat, at in knights:
            spawn_knight(state, seat, at)
        self._redraw()

    def finish_half_tick(self) -> None:
        """Run what is left of a tick that has been half stepped, if there is one."""
        if self._next_system:
            self.finish_tick()

    def _enter_to_change(self) -> Tick:
        """Get to the end of a tick, and mark the run as debugged."""
        self.finish_half_tick()
        self.was_used = True
        return self._world.enter()

    def _redraw(self) -> None:
        """Show a change at once, even while paused. The last tick's events have been shown already."""
        self._world.build_scene()
        self._world.scene.events = ()

    def _run_next(self, commands: Commands) -> None:
        world = self._world
        if not self._next_system:
            world.begin_tick(commands)
        (step, processor), began = world.schedule[self._next_system], perf_counter()
        processor.process(world.enter())
        name = step.system.__name__
        self._milliseconds[name] += SMOOTHING * ((perf_counter() - began) * 1000 - self._milliseconds[name])
        self._next_system = (self._next_system + 1) % len(world.schedule)
