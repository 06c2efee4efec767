"""The densest frames that the game draws: a boss, its bullets, and four knights' stacked cards."""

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
from systems.support.tick import Tick

ROOM, BOSS = "last_dark", "snuffer"
HOSTILE_BULLETS = 1500
CARDS = ("extra_shots", "splitting", "exploding")
WARM_UP_TICKS = 120


def dense_scenes(content: Content, count: int) -> list[Scene]:
    """Four knights fire on the last boss in its last phase, and its bullets are topped up on every tick."""
    room = content.rooms[ROOM]
    x, y = middle = centre(room.zones[0].area)
    level = replace(room, start=(x, y + 5), cards=True, zones=(replace(room.zones[0], goal=False),))
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(SEAT_COUNT))
    random, scenes = Random(1), []
    with Match(RunSettings(level=ROOM, party=party), replace(content, levels={ROOM: level})) as match:
        match.debug.set_invulnerable(True)
        body, state = match.debug.spawn(BOSS, middle), match.enter()
        for _, (boss, health) in query(Boss, Health):
            boss.phase, boss.rests_until, health.points = boss.phases, 0, health.full / boss.phases
            boss.entrance = 0.0
        for _, (hand,) in query(Hand):
            hand.cards = list(CARDS)
        for now in range(WARM_UP_TICKS + count):
            _top_up(state, body, random)
            commands = {
                seat: Command(aim=quantised_aim(x - at[0], y - at[1]), fire=True, play_card=now < len(CARDS))
                for _, seat, at in living_knights()
            }
            scenes.append(match.step(commands))
    return scenes[WARM_UP_TICKS:]


def _top_up(state: Tick, boss: int, random: Random) -> None:
    starts = []
    for _ in range(HOSTILE_BULLETS - int((live(state[BulletPool])[TEAM] == ENEMY_TEAM).sum())):
        direction = heading(random.randrange(360))
        at = ahead(position(boss), direction, 1 + 6 * random.random())
        starts.append((at, Shot.of(Projectile(speed=2.5, radius=0.2), direction)))
    if starts:
        launch(state, starts, attacker(boss), attack_id=0)
