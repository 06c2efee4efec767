"""The loops for a few bullets or bodies give the very same state as the array code for many."""

from random import Random

import pytest

from components import Command
from components.bullets import BLAST, BOUNCES, KNOCKBACK, PIERCES, SPLITS, BulletPool
from components.events import Died, HitResolved, ShotStopped
from components.requests import ResolvedHits
from game.pipeline import PIPELINE
from game.simulation.shot_batching import may_batch_shots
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
    monkeypatch.setattr(hurtboxes, "MAX_PAIRS_IN_A_LOOP", 0)
    monkeypatch.setattr("systems.bullets.pool.MAX_ADDED_IN_A_LOOP", 0)
    monkeypatch.setattr("systems.bullets.targets.MAX_PAIRS_WITHOUT_A_GRID", (0, 100, 10**6)[seed])
    monkeypatch.setattr("systems.bullets.pool.MAX_MOVED_AT_ONCE", (0, 200, 0)[seed])
    monkeypatch.setattr("systems.bullets.walls.MAX_SUSPECTS_IN_A_LOOP", (0, 1000, 0)[seed])
    monkeypatch.setattr(separation, "MAX_IN_A_LOOP", 1)
    assert play(seed) == with_loops


def barrage(seed):
    """Shots of many kinds rain on a dashing knight, and on enemies with and without defences."""
    random, states, hit_objects = Random(seed), [], 0
    with Arena() as arena:
        arena.open("\n".join(["#" * 20, *["#" + "." * 18 + "#"] * 10, "#" * 20]))
        for number, archetype in enumerate(("crawler", "crawler", "scorpion", "mollusk", "tide_warden")):
            arena.spawn(archetype, (4.5 + 1.5 * number, 3.5))
        for tick in range(60):
            arena.match.debug.set_invulnerable(tick < 40)
            bodies = [actor for actor in arena.match.scene.actors if actor.role in ("enemy", "knight")]
            for body in random.choices(bodies, k=8):
                direction = heading(random.randrange(360))
                shoot = arena.hostile_shot if body.role == "knight" else arena.friendly_shot
                statuses = random.choice(((), (), (), ("burning",)))
                shoot(
                    (body.x - direction[0], body.y - direction[1]), direction, damage=0.1, statuses=statuses
                )
                pool = arena.state[BulletPool]
                row = random.choice((KNOCKBACK, KNOCKBACK, BLAST, PIERCES, SPLITS, BOUNCES))
                pool.table[row, pool.count - 1] = random.randrange(2)
            events = arena.step(Command(dash=tick % 20 == 0))
            hit_objects += len(arena.state[ResolvedHits])
            arena.state[ResolvedHits].clear()
            states.append((events, arena.match.state_hash()))
        assert {hit.outcome for hit in arena.seen(HitResolved)} == {"landed", "ignored", "absorbed"}
        assert arena.seen(Died)
        return states, hit_objects


@pytest.mark.parametrize("seed", range(3))
def test_a_batch_of_shots_has_the_same_results_as_one_hit_at_a_time(seed, monkeypatch):
    one_at_a_time, all_hits = barrage(seed)
    monkeypatch.setattr(bullets, "MIN_HITS_IN_A_BATCH", 1)
    in_batches, fewer_hits = barrage(seed)

    assert in_batches == one_at_a_time
    assert fewer_hits < all_hits - 50


def test_shots_are_not_batched_if_another_system_looks_at_the_hits(content):
    for mode, is_allowed in ("coop", True), ("endless", True), ("versus", False):
        steps = [step for step in PIPELINE if step.runs_in(content.modes[mode])]
        assert may_batch_shots(steps) == is_allowed
