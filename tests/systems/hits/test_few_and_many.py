"""The loops for a few bullets or bodies give the very same state as the array code for many."""

from random import Random

import pytest

from components import Command
from components.bullets import BLAST, BOUNCES, PIERCES, BulletPool
from components.events import HitResolved, ShotStopped
from game.testing import Arena
from systems.ai import separation
from systems.bodies import hurtboxes
from systems.bullets import few
from systems.hits import bullets
from systems.physics.geometry import heading

PILLARS = "\n".join(
    ["#" * 20, "#" + "." * 18 + "#", *["#..#...##....#.....#", "#" + "." * 18 + "#"] * 4, "#" * 20]
)


def play(seed):
    """Bullets of every speed and size bounce and pierce among pillars and a crowd."""
    random, states = Random(seed), []
    with Arena() as arena:
        arena.open(PILLARS)
        arena.match.debug.set_invulnerable(True)
        for tick in range(150):
            at = random.uniform(1, 19), random.choice((3, 5, 7, 9)) + random.random()
            if tick % 15 == 0:
                for archetype in "crawler", "scorpion":
                    arena.spawn(archetype, (9.5, 5.5))
            random.choice((arena.friendly_shot, arena.hostile_shot))(
                at,
                heading(random.choice((0, 90, 135, random.randrange(360)))),
                speed=random.uniform(3, 50),
                radius=random.uniform(0.1, 0.6),
            )
            pool = arena.state[BulletPool]
            pool.table[[BOUNCES, PIERCES], pool.count - 1] = random.randrange(3), random.randrange(2)
            pool.table[BLAST, pool.count - 1] = random.choice((0, 0, 1.5))
            events = arena.step(Command())
            states.append((events, pool.table[:, : pool.count].tobytes()))
        assert len(arena.seen(ShotStopped)) > 50
        assert len(arena.seen(HitResolved)) > 10
        return states, arena.match.state_hash()


@pytest.mark.parametrize("seed", range(3))
def test_loops_and_arrays_agree(seed, monkeypatch):
    with_loops = play(seed)
    monkeypatch.setattr(few, "MAX_BULLETS_IN_A_LOOP", 0)
    monkeypatch.setattr(bullets, "MAX_HITS_IN_A_LOOP", 0)
    monkeypatch.setattr(hurtboxes, "MAX_PAIRS_IN_A_LOOP", 0)
    monkeypatch.setattr("systems.bullets.pool.MAX_ADDED_IN_A_LOOP", 0)
    monkeypatch.setattr("systems.bullets.targets.FEW_PAIRS", (0, 20, 3000)[seed])
    monkeypatch.setattr(separation, "MAX_IN_A_LOOP", 1)
    assert play(seed) == with_loops
