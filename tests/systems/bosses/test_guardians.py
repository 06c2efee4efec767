"""The Descent's bosses, each in its own arena."""

import math
from dataclasses import replace

import numpy as np
import pytest

from components import Boss, Health, PlayerControlled, Protection, Transform, events
from components.command import Command
from components.requests import Attacker, Hit, Hits
from components.run import RunSettings
from components.scene import ShotRow
from components.units import PARTY_TEAM, TICK_RATE, ticks
from game.headless.playthrough import RunResult
from game.headless.report import as_json
from game.match import Match
from systems.bosses.wounds import health_after_hit, phase_end
from systems.floor_generation.build import build_floor
from systems.floor_generation.layout import FloorError
from systems.support.query import query
from tests.systems.staging import define, part

BOARDS = ["descent", "descent_grove", "descent_forge", "descent_undercroft", "descent_abyss"]
GUARDED = BOARDS[:-1]
BOSSES = ["tide_warden", "lantern_maw", "moth_queen", "bellfounder", "shroudweaver", "snuffer"]


def in_the_arena(content, plan):
    """A match that starts in the boss's room of a floor, with a knight who cannot be hurt."""
    floor = build_floor("floor", plan, content.rooms, 1)
    area = next(zone.area for zone in floor.zones if zone.kind == "boss")
    floor = replace(floor, start=(area.x + 8.5, area.y + 8.5))
    match = Match(RunSettings(level="floor"), replace(content, levels={**content.levels, "floor": floor}))
    match.debug.set_invulnerable(True)
    while not match.step([Command(fire=True)]).hud.boss:
        pass
    return match


def kill_the_boss(match):
    """Hit it as hard as can be on every tick."""
    by = Attacker(archetype="knight", seat=0, team=PARTY_TEAM)
    while match.scene.hud.boss:
        match.enter()[Hits].append(Hit(target=query(Boss)[0][0], by=by, means="shot", at=(0, 0), damage=1e6))
        match.step(())


def stairs_down(match):
    return [actor for actor in match.scene.actors if actor.archetype == "stairs_down"]


@pytest.mark.parametrize("name", BOSSES)
def test_no_damage_ends_a_fight_within_a_minute(arena, name):
    boss = arena.spawn(name, (20.5, 8.5))
    rules, health = arena.get(boss, Boss), arena.get(boss, Health)
    now = rules.rests_until

    for rules.phase in 1, 2, 3:
        while health.points > phase_end(rules, health):
            health.points, now = health_after_hit(rules, health, 1e6, now), now + 1
        now += ticks(rules.phase_break) * (health.points > 0)

    assert part(arena, name, Boss).phases == 3
    assert 60 <= now / TICK_RATE < 80


@pytest.mark.parametrize("board", BOARDS)
def test_the_last_phase_peaks_at_500_to_1500_slow_bullets(content, board):
    with in_the_arena(content, content.boards[board]) as match:
        match.step(())  # The boss takes up its weapons.
        ((_, (boss, health)),) = query(Boss, Health)
        protection = query(Protection)[0][1][0]
        protection.until, protection.regroup = 0, 0
        boss.phase, boss.rests_until, health.points = 3, 0, 1.0

        peak = max((match.step(()).shots for _ in range(ticks(7.5))), key=lambda shots: len(shots.ids))

    assert 500 <= len(peak.ids) <= 1500
    assert np.median(np.hypot(peak.table[ShotRow.VX], peak.table[ShotRow.VY])) * TICK_RATE < 3


def quick(arena, board, **changes):
    """A board on which `quick` is a boss that has phases, but no entrance, rests or pace."""
    define(arena, "quick", "effigy", Health(points=10), Boss(phases=3, phase_break=0.0))
    return in_the_arena(arena.content, replace(arena.content.boards[board], **changes))


@pytest.mark.parametrize("room", ["great_drain", "wardens_deep"])
def test_a_guardians_death_opens_the_stairs(arena, room):
    with quick(arena, "descent", guardian="quick", guardian_room=room) as match:
        (sealed,) = stairs_down(match)
        ((_, (knight, _)),) = query(Transform, PlayerControlled)
        knight.x, knight.y = sealed.x + 0.5, sealed.y
        assert "sealed" in sealed.marks
        assert not [each for each in match.step([Command(use=True)]).events if isinstance(each, events.Used)]

        kill_the_boss(match)
        match.step(())
        assert "sealed" not in stairs_down(match)[0].marks
        match.step([Command(use=True)])

        assert (match.summary().result, match.summary().floor) == (None, 1)
        assert match.scene.terrain.biome == "causeway"


@pytest.mark.parametrize("board", ["descent_abyss", "descent_forge"])
def test_a_boards_boss_wins_the_run_whatever_else_the_board_inherits_and_is_reported(arena, board):
    with quick(arena, board, boss="quick") as match:
        kill_the_boss(match)
        match.step(())
        report = as_json(RunResult(match.summary(), ""))

    assert (report["result"], report["bosses"]) == ("victory", [{"name": "quick", "ticks": 3}])


def test_a_guardian_room_of_another_kind_is_refused_by_name(content):
    with pytest.raises(FloorError, match="its guardian_room is a shrine room"):
        build_floor("floor", replace(content.boards["descent"], guardian_room="chapel"), content.rooms, 1)


def test_a_boss_goes_back_to_the_middle_before_a_pattern_that_turns(content):
    with in_the_arena(content, content.boards["descent"]) as match:
        ((_, (boss, body)),) = query(Boss, Transform)
        middle = body.x, body.y
        boss.phase, boss.rests_until, body.x = 3, match.tick + 2, body.x + 6

        while not match.step(()).shots.table[ShotRow.HOSTILE].any():
            pass

        assert math.dist(middle, (body.x, body.y)) < 1
