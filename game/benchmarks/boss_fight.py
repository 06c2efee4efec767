"""The densest fight in the game: a boss, its bullets, and four knights' stacked cards."""

from contextlib import closing
from dataclasses import replace
from random import Random

from components import Boss, Hand, Health
from components.bullets import TEAM, BulletPool
from components.command import Command, Occupant, quantised_aim
from components.level import centre
from components.run import RunSettings
from components.scene import Scene
from components.units import ENEMY_TEAM, SEAT_COUNT
from game.match import Match
from systems.bodies.lookups import attacker, living_knights, position
from systems.bullets.pool import launch, live
from systems.bullets.shot import Projectile, Shot
from systems.content import Content
from systems.physics.geometry import ahead, heading
from systems.support.query import query

ROOM, BOSS = "last_dark", "snuffer"
HOSTILE_BULLETS = 1500
CARDS = ("extra_shots", "splitting", "exploding")
WARM_UP_TICKS = 120


class BossFight:
    """Four knights fire on the last boss in its last phase."""

    def __init__(self, content: Content) -> None:
        room = content.rooms[ROOM]
        x, y = self._middle = centre(room.zones[0].area)
        level = replace(room, start=(x, y + 5), cards=True, zones=(replace(room.zones[0], goal=False),))
        party = tuple(Occupant(colour=seat, bot=True) for seat in range(SEAT_COUNT))
        self.match = Match(RunSettings(level=ROOM, party=party), replace(content, levels={ROOM: level}))
        self.match.debug.set_invulnerable(True)
        self._boss, self._random = self.match.debug.spawn(BOSS, self._middle), Random(1)
        self.match.enter()
        for _, (boss, health) in query(Boss, Health):
            boss.phase, boss.rests_until, health.points = boss.phases, 0, health.full / boss.phases
            boss.entrance = 0.0
        for _, (hand,) in query(Hand):
            hand.cards = list(CARDS)
        for _ in range(WARM_UP_TICKS):
            self.step()

    def close(self) -> None:
        self.match.close()

    def step(self) -> Scene:
        self.top_up()
        return self.match.step(self.commands())

    def commands(self) -> dict[int, Command]:
        (x, y), plays_card = self._middle, self.match.enter().now < len(CARDS)
        return {
            seat: Command(aim=quantised_aim(x - at[0], y - at[1]), fire=True, play_card=plays_card)
            for _, seat, at in living_knights()
        }

    def top_up(self) -> None:
        """Replace the boss's spent bullets."""
        state, starts = self.match.enter(), []
        for _ in range(HOSTILE_BULLETS - int((live(state[BulletPool])[TEAM] == ENEMY_TEAM).sum())):
            direction = heading(self._random.randrange(360))
            at = ahead(position(self._boss), direction, 1 + 6 * self._random.random())
            starts.append((at, Shot.of(Projectile(speed=2.5, radius=0.2), direction)))
        if starts:
            launch(state, starts, attacker(self._boss), attack_id=0)


def dense_scenes(content: Content, count: int) -> list[Scene]:
    """Ticks of that fight, to be drawn."""
    with closing(BossFight(content)) as fight:
        return [fight.step() for _ in range(count)]
