"""Curving bullets are stored compactly, and come back where they were."""

import gzip
from random import Random

import numpy as np

from components.bullets import PathStep
from components.scene import ShotRow
from game.replay.bullet_segments import BulletSegmentReader, BulletSegmentWriter
from game.replay.recorder import CHUNK_FRAMES
from game.replay.tables import join_part
from systems.physics.geometry import heading

PATHS = [
    (PathStep(seconds=9.0, curve=70.0),),
    (PathStep(seconds=9.0, curve=-110.0, speed=5.0),),
    (PathStep(seconds=1.0, speed=0.0), PathStep(seconds=0.7), PathStep(seconds=9.0, speed=6.0, curve=90.0)),
]


def test_a_thousand_curving_bullets_take_under_a_megabyte_a_minute_and_keep_their_places(arena):
    random, writer, frames = Random(1), BulletSegmentWriter(), []
    arena.knight(at=(1.5, 1.5))
    for frame in range(CHUNK_FRAMES):
        for _ in range(1000 - len(arena.scene.shots.ids)):
            at, direction = (random.uniform(10, 20), random.uniform(7, 10)), heading(random.randrange(360))
            arena.hostile_shot(
                at, direction, speed=2.5, path=random.choice(PATHS), lifetime=random.uniform(2, 5)
            )
        frames.append(arena.match.step(()).shots)
        writer.add(frame, frames[-1])

    table = writer.table(CHUNK_FRAMES)
    assert len(gzip.compress(join_part("0", {"legs": table}))) * 3600 / CHUNK_FRAMES < 1_000_000
    reader = BulletSegmentReader(table)
    for frame in range(0, CHUNK_FRAMES, 7):
        true, read = frames[frame], reader.shots(frame, frames[frame].styles)
        wanted, got = (each.table[:, np.argsort(each.ids)] for each in (true, read))
        assert np.abs(got - wanted)[[ShotRow.X, ShotRow.Y]].max() <= 1 / 40 + 1e-4


def test_a_bullet_that_stands_still_keeps_pointing_the_same_way(arena):
    arena.hostile_shot((9, 9), heading(120), speed=5.0, wait=3.0)
    writer = BulletSegmentWriter()
    for frame in range(60):
        writer.add(frame, arena.match.step(()).shots)

    _, _, vx, vy, *_ = BulletSegmentReader(writer.table(60)).shots(59, arena.scene.shots.styles).table[:, 0]
    assert (writer.count, round(np.degrees(np.arctan2(vy, vx)))) == (1, 120)
