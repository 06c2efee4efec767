"""A real match under a steady load of bullets and enemies, in the baselines' arena."""

from collections.abc import Collection
from dataclasses import replace
from itertools import cycle, product

import esper
import numpy as np

from components import EncounterMember, Health, Hurtboxes, Intent, Look, Motion, Team
from components.bullets import ATTACK, EXPIRES, TEAM, VX, VY, BulletPool, X, Y
from components.command import Occupant
from components.definitions import Archetype
from components.grid import Floats
from components.level import Level, Tile
from components.requests import Attacker
from components.run import RunSettings
from components.units import ENEMY_TEAM, NO_SEAT, PARTY_TEAM, SEAT_COUNT
from game.benchmarks.baselines.workload import HEIGHT, SPAWNS, WIDTH, Workload
from game.bots import make_bot
from game.match import Match
from game.pipeline import PIPELINE
from systems.bodies.lookups import living_knights
from systems.bullets.pool import add, launch, live, remove
from systems.bullets.shot import Projectile, Shot
from systems.content import Content
from systems.physics.geometry import unit
from systems.spawning.spawn import spawn

ENEMIES = ("crawler", "scorpion", "crawler", "mollusk")
CARD_SETS = (
    ("bouncing", "exploding", "burning"),
    ("homing", "piercing", "chilling"),
    ("splitting", "bouncing", "heavy"),
)
"""A tenth of the bullets are friendly, and each of those carries one of these sets of cards."""
ENDLESS_HEALTH = 1e9
ARENA_SIZE = np.array((WIDTH - 2, HEIGHT - 2))


class Storm:
    """Nothing dies, and bullets are replaced as they end: nine hostile for each friendly one."""

    def __init__(
        self,
        content: Content,
        workload: Workload,
        *,
        cards: bool = True,
        copies: tuple[int, int] = (1, 1),
        stages: Collection[str] | None = None,
    ) -> None:
        """`copies` repeats the arena across and down. With `stages`, only those run."""
        self._counts = workload.counts
        self._rng = np.random.default_rng(1)
        self._corners = np.array([ARENA_SIZE * place for place in np.ndindex(copies)], np.float64)
        """The top left corner of each copy of the arena, in tiles."""
        level = arena(workload, copies)
        if len(self._corners) > 1:
            # Enemies hold their fire off screen, so the view must show every copy.
            modes = {name: replace(mode, fixed_view=True) for name, mode in content.modes.items()}
            content = replace(content, modes=modes)
        party = tuple(Occupant(colour=seat, bot=True) for seat in range(SEAT_COUNT))
        self.match = Match(
            RunSettings(level=level.name, party=party),
            replace(content, levels={level.name: level}),
            [step for step in PIPELINE if stages is None or step.stage in stages],
        )
        self.match.debug.set_invulnerable(True)
        self._scene, self._builds_scenes = self.match.scene, stages is None or "presentation" in stages
        self._bots = [make_bot("random", seat, 1) for seat in range(SEAT_COUNT)]
        self._tables = (
            self._spawn_table(workload.spawns[0], [_shot(content, ())], hostile=True),
            self._spawn_table(
                workload.spawns[1],
                [_shot(content, card_set if cards else ()) for card_set in CARD_SETS],
                hostile=False,
            ),
        )
        self._cursors = [0, 0]
        homes = workload.targets[0, SEAT_COUNT:]
        for number, (x, y) in enumerate((np.floor(homes) + 0.5 + self._offsets(len(homes)).T).tolist()):
            archetype = _undying(content.archetypes[ENEMIES[number % len(ENEMIES)]])
            # A member of an encounter stays awake however far it is from the knights.
            spawn(self.match.enter(), archetype, (x, y), EncounterMember(zone=level.name))
        self._stand_ins = self._spawn_stand_ins(content)

    def close(self) -> None:
        self.match.close()

    def tick(self) -> None:
        self._top_up()
        commands = [bot.command(self._scene) for bot in self._bots]
        for intent, command in zip(self._stand_ins, cycle(commands)):
            intent.move = unit(*command.move) or (0.0, 0.0)
        if self._builds_scenes:
            self._scene = self.match.step(commands)
        else:
            self.match.advance(commands)

    def _spawn_stand_ins(self, content: Content) -> list[Intent]:
        """Give each other copy of the arena four allies, who walk as the knights do and draw fire."""
        state, intents = self.match.enter(), []
        knight = content.archetypes[content.rules.lives.knight]
        parts = [
            part for part in knight.components if isinstance(part, Look | Team | Intent | Motion | Hurtboxes)
        ]
        stand_in = Archetype("stand_in", (*parts, Health(points=ENDLESS_HEALTH)))
        for (left, top), (_, _, (x, y)) in product(self._corners[1:].tolist(), living_knights()):
            entity = spawn(state, stand_in, (left + x, top + y), EncounterMember(zone=state[Level].name))
            intents.append(esper.component_for_entity(entity, Intent))
        return intents

    def _top_up(self) -> None:
        state = self.match.enter()
        pool = state[BulletPool]
        hostile = int(np.count_nonzero(live(pool)[TEAM] == ENEMY_TEAM))
        for team, alive in enumerate((hostile, pool.count - hostile)):
            if (missing := self._counts[team] - alive) > 0:
                start = self._cursors[team] if self._cursors[team] + missing <= SPAWNS else 0
                self._cursors[team] = start + missing
                add(pool, self._tables[team][:, start : start + missing])[EXPIRES] += state.now

    def _spawn_table(self, spawns: Floats, shots: list[Shot], *, hostile: bool) -> Floats:
        """Columns ready to add to the bullet pool: copies of `shots`, with the workload's paths."""
        state = self.match.enter()
        by = Attacker(
            body=0,
            seat=NO_SEAT if hostile else 0,
            archetype="storm",
            team=ENEMY_TEAM if hostile else PARTY_TEAM,
        )
        launch(state, [(state[Level].start, shot) for shot in shots], by, 0)
        table = live(state[BulletPool]).take(np.arange(SPAWNS) % len(shots), axis=1)
        remove(state[BulletPool], np.arange(len(shots)))
        table[[X, Y, VX, VY, EXPIRES]] = spawns.T
        table[[X, Y]] += self._offsets(SPAWNS)
        table[ATTACK] = -1 - np.arange(SPAWNS)
        return table

    def _offsets(self, count: int) -> Floats:
        """For each of `count` things, the offset in tiles of a random copy of the arena."""
        return self._corners[self._rng.integers(len(self._corners), size=count)].T


def arena(workload: Workload, copies: tuple[int, int] = (1, 1)) -> Level:
    """The workload's walls, repeated across and down. The party starts in the middle of the first copy."""
    across, down = copies
    walls = np.pad(np.tile(workload.walls[1:-1, 1:-1], (down, across)), 1, constant_values=True)
    tiles = np.where(walls, Tile.WALL, Tile.FLOOR).astype(np.uint8)
    return Level(name="storm", tiles=tiles, start=(WIDTH / 2, HEIGHT / 2))


def _shot(content: Content, cards: tuple[str, ...]) -> Shot:
    shot = Shot.of(Projectile(sprite="orb", radius=0.15), (1.0, 0.0))
    for card in cards:
        for modifier in content.cards[card].modifiers:
            modifier.change(shot)
    return shot


def _undying(archetype: Archetype) -> Archetype:
    parts = (
        Health(points=ENDLESS_HEALTH) if isinstance(part, Health) else part for part in archetype.components
    )
    return Archetype(archetype.name, tuple(parts))
