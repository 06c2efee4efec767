"""The benchmarks do the work that they claim to. Nothing here asserts a time."""

import json
import re
import shutil
from contextlib import closing

import esper
import numpy as np
import pytest

from components.bullets import BLAST, HOMING, SPLITS, TEAM, BulletPool
from components.events import HitResolved, ShotFired
from components.scene import ShotRow
from components.units import ENEMY_TEAM, NO_SEAT
from game.benchmarks.baselines.columns import ColumnBullets
from game.benchmarks.baselines.compiled import CompiledBullets
from game.benchmarks.baselines.entities import PooledEntityBullets, Position, Velocity
from game.benchmarks.baselines.workload import HEIGHT, WIDTH, Workload
from game.benchmarks.boss_fight import BossFight, dense_scenes
from game.benchmarks.cases import CASES
from game.benchmarks.load import match_load
from game.benchmarks.rollback import Rollbacks
from game.benchmarks.storm import Storm
from game.benchmarks.timing import TimedTask, time_in_turn
from game.benchmarks.wave import Wave
from game.cli.commands import bench
from game.cli.main import main
from systems.bullets.pool import live


@pytest.fixture(scope="module")
def workload():
    return Workload(1000, 60)


def damage_after_a_second(baseline):
    for _ in range(60):
        baseline.tick()
    return baseline.damage()


def test_the_esper_and_numpy_baselines_deal_the_same_damage(workload):
    with closing(PooledEntityBullets(workload)) as entities:
        damage = damage_after_a_second(entities)

    assert sum(damage) > 0
    assert damage == damage_after_a_second(ColumnBullets(workload))


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_c_baseline_deals_the_same_damage_too(workload, tmp_path):
    assert damage_after_a_second(CompiledBullets(workload, tmp_path)) == damage_after_a_second(
        ColumnBullets(workload)
    )


def test_a_storm_keeps_up_its_load_however_wide_the_arena(content, workload):
    hits, loads = 0, []
    with closing(Storm(content, workload, copies=(2, 1))) as storm:
        for _ in range(90):
            storm.tick()
            loads.append(match_load(storm.match))
            hits += sum(isinstance(event, HitResolved) for event in storm.match.scene.events)
        roles = [actor.role for actor in storm.match.scene.actors]
        bullets = live(storm.match.enter()[BulletPool])

    assert [roles.count(role) for role in ("knight", "ally", "enemy")] == [4, 4, 60]
    assert bullets.shape[1] > 930
    assert (bullets[TEAM] == ENEMY_TEAM).mean() == pytest.approx(0.9, abs=0.03)
    assert np.all(bullets[[BLAST, HOMING, SPLITS]].any(axis=1))
    assert sum(load["hits"] for load in loads) == hits > 0
    assert (loads[-1]["bullets"], loads[-1]["enemies"]) == (bullets.shape[1], 60)
    assert 0 < max(load["enemies_seeing_target"] for load in loads) < 60


def test_enemies_fire_in_every_copy_of_the_arena(content):
    copies = set()
    with closing(Storm(content, Workload(100, 120), copies=(2, 2))) as storm:
        for _ in range(300):
            storm.tick()
            shots = [each for each in storm.match.scene.events if isinstance(each, ShotFired)]
            places = [each.at for each in shots if each.seat == NO_SEAT]
            copies |= {(x > WIDTH, y > HEIGHT) for x, y in places}

    assert len(copies) == 4


def test_a_whole_wave_arrives_and_attacks(content):
    with closing(Wave(content, 100)) as wave:
        loads = []
        for _ in range(300):
            wave.tick()
            loads.append(match_load(wave.match))

    assert loads[-1]["enemies"] == 100
    assert loads[-1]["enemies_seeing_target"] > 30
    assert any(load["enemy_shots_fired"] for load in loads)


def test_a_rollback_in_the_boss_fight_plays_eight_ticks_among_all_its_bullets(content):
    with closing(BossFight(content)) as fight:
        began_at = fight.match.tick
        Rollbacks(fight).roll_back()

        assert fight.match.tick == began_at + 8
        assert match_load(fight.match)["bullets"] > 1500


def test_json_is_keyed_by_case(capsys):
    assert main(["bench", "--json", "--case", "ordinary", "--rounds", "1"]) == 0

    ordinary = json.loads(capsys.readouterr().out)["ordinary"]
    baseline = ordinary["baselines"]["esper-pooled"]
    assert baseline["ratio"] == pytest.approx(ordinary["ms"] / baseline["ms"], rel=0.05)
    assert ordinary["p99_ms"] >= ordinary["ms"]
    assert (baseline["load"]["bullets"], baseline["load"]["enemies"]) == (10, 5)
    assert 0 < ordinary["load"]["bullets"] < 100


def test_the_tables_give_each_time_and_its_load(capsys):
    assert main(["bench", "--case", "ordinary", "--rounds", "1"]) == 0

    times, loads = capsys.readouterr().out.split("Case or baseline")
    assert "esper-pooled" in times
    assert re.search(r"esper-pooled\D+10\D+5\D", loads)


def test_the_esper_baseline_keeps_its_entities_and_so_its_query_cache(workload):
    with closing(PooledEntityBullets(workload)) as entities:
        cached = esper.get_components(Position, Velocity)
        damage_after_a_second(entities)

        assert esper.get_components(Position, Velocity) is cached
        assert len(cached) == 1000


def test_a_baselines_load_counts_the_hits_of_the_timed_steps_alone(workload):
    timed, twin = ColumnBullets(workload), ColumnBullets(workload)
    warm_up_hits = sum(damage_after_a_second(twin))
    hits = sum(damage_after_a_second(twin)) - warm_up_hits

    timing = time_in_turn({"": TimedTask(timed.tick, timed.load, 20, warm_up_steps=60)}, rounds=3)[""]

    assert timing.load == {"bullets": 1000, "enemies": 60, "hits": pytest.approx(hits / 60)}


def test_the_command_offers_every_case():
    assert tuple(CASES) == bench.CASES


def test_the_dense_frames_hold_a_boss_1500_bullets_and_four_knights_stacked_cards(content):
    (scene,) = dense_scenes(content, 1)

    hostile = scene.shots.table[ShotRow.HOSTILE]
    assert 1480 <= hostile.sum() <= 1550
    assert (hostile == 0).sum() > 12
    assert scene.hud.boss.phase == 3
    assert [len(seat.buffs) for seat in scene.seats] == [3] * 4
