"""No seat or team gains from the order in which entities are processed."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from components import Command, events
from components.command import Occupant
from components.level import Prop, Rect
from components.run import RunSettings
from components.scene import ShotRow
from game.bots import make_bot
from game.match import Match
from game.testing.arena import move
from systems.columns.schedule import reached
from systems.physics.grids import grid_of
from tests.systems.versus.staging import feed, figures, hit, versus

ARENAS = ("colonnade", "floodgates", "moon_garden", "organ_pipes")


def turned(level, point):
    """The point opposite, through the middle of the arena."""
    grid = grid_of(level)
    first, last = grid.centre(0), grid.centre(level.tiles.size - 1)
    return first[0] + last[0] - point[0], first[1] + last[1] - point[1]


@pytest.mark.parametrize("name", ARENAS)
def test_an_arena_is_the_same_when_it_is_turned_round(content, name):
    level = content.levels[name]
    sun, moon = level.team_spawns

    def opposite(area):
        x, y = turned(level, (area.x + area.width, area.y + area.height))
        return Rect(round(x), round(y), area.width, area.height)

    assert np.array_equal(level.tiles, level.tiles[::-1, ::-1])
    assert [pytest.approx(turned(level, at)) for at in sun] == list(moon)
    for prop in level.props:
        assert pytest.approx(turned(level, prop.at)) in [
            other.at for other in level.props if other.archetype == prop.archetype
        ]
    assert {replace(tide, area=opposite(tide.area)) for tide in level.tides} == set(level.tides)


def test_opposite_columns_move_together(content):
    level = content.levels["organ_pipes"]
    moves = {
        (now, cell, wave.motion, wave.lasts)
        for wave in level.column_waves
        for now in range(1800)
        for cell in reached(wave, grid_of(level), now)
    }

    assert {motion for _, _, motion, _ in moves} == {"rise", "sink"}
    assert {(now, level.tiles.size - 1 - cell, *how) for now, cell, *how in moves} == moves


def mirrored(command):
    return replace(command, move=(-command.move[0], -command.move[1]), aim=(-command.aim[0], -command.aim[1]))


@pytest.mark.parametrize("name", ARENAS)
def test_the_same_commands_with_the_teams_swapped_give_the_mirrored_match(content, name):
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(6))
    settings, level = RunSettings(mode="versus", level=name, party=party, seed=3), content.levels[name]
    bots = [make_bot("skilled", seat, 3) for seat in range(6)]
    with Match(settings, content) as match, Match(settings, content) as mirror:
        for _ in range(800):
            commands = [bot.command(match.scene) for bot in bots]
            match.step(commands)
            mirror.advance([mirrored(commands[seat ^ 1]) for seat in range(6)])
        scene, other = match.scene, mirror.scene

    assert sum(scene.hud.versus.team_scores) >= 1
    assert other.hud.versus.team_scores == scene.hud.versus.team_scores[::-1]
    places, other_places = (
        {actor.seat: (actor.x, actor.y) for actor in each.actors if actor.role == "knight"}
        for each in (scene, other)
    )
    assert other_places == {seat ^ 1: pytest.approx(turned(level, at)) for seat, at in places.items()}
    for seat in scene.seats:
        twin = other.seats[seat.seat ^ 1]
        assert twin._replace(seat=seat.seat, colour=seat.colour, body=seat.body, team=seat.team) == seat


def test_equal_killing_hits_go_to_each_teammate_in_turn_whichever_was_queued_first(arena):
    killers = {}
    for attackers in (0, 2, 4), (4, 2, 0):
        for wait in range(3):
            versus(arena, 6).step(ticks=wait)
            for seat in attackers:
                hit(arena, 1, by=seat)
            arena.step()
            killers[attackers, wait] = feed(arena)[0][0]

    assert Counter(killers.values()) == {0: 2, 2: 2, 4: 2}
    assert all(killers[(0, 2, 4), wait] == killers[(4, 2, 0), wait] for wait in range(3))


@pytest.mark.parametrize("rival", [1, 2])
@pytest.mark.parametrize("rival_steps", [False, True])
def test_a_pickup_waits_until_one_of_two_knights_is_nearer(arena, rival, rival_steps):
    versus(arena, 3, level={"props": (Prop(archetype="shield", at=(15, 8.5)),)}).knight(at=(14.4, 8.5))
    arena.knight(at=(15.6, 8.5), seat=rival)
    arena.step(ticks=3)
    assert figures(arena, "shield") == [0, 0, 0]
    winner = rival if rival_steps else 0

    arena.step(*[Command()] * winner, move(-1 if rival_steps else 1, 0))

    assert figures(arena, "shield") == [seat == winner for seat in range(3)]


def riposte_together(arena, seats):
    """Have seats make the special swing on one tick, with their dashes stopped by the north wall."""
    for command in move(0, -1, dash=True), Command(melee=True):
        arena.step(*(command if seat in seats else Command() for seat in range(3)))


@pytest.mark.parametrize("shooter", [0, 1])
def test_a_shot_between_two_opposing_swings_is_turned_once_a_tick(arena, shooter):
    versus(arena, 3).knight(at=(14, 1.5))
    arena.knight(at=(16, 1.5), seat=1)
    arena.friendly_shot(at=(15, 2), seat=shooter, speed=3)

    riposte_together(arena, (0, 1))

    assert [each.seat for each in arena.seen(events.ShotsReflected)] == [1 - shooter]
    assert arena.scene.shots.table[ShotRow.SEAT].tolist() == [1 - shooter]


@pytest.mark.parametrize(("x", "nearer"), [(14.8, 0), (15.2, 2)])
def test_of_two_teammates_the_nearer_turns_a_shot_back(arena, x, nearer):
    versus(arena, 3).knight(at=(14, 1.5))
    arena.knight(at=(16, 1.5), seat=2)
    arena.friendly_shot(at=(x, 2), seat=1)

    riposte_together(arena, (0, 2))

    assert arena.scene.shots.table[ShotRow.SEAT].tolist() == [nearer]
