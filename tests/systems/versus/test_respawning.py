from itertools import combinations
from math import dist

import pytest

from components import Command, events
from components.level import Prop
from game.testing.arena import TEAM_SPAWNS, aim, move
from tests.systems.staging import afflict, floor, marks, play, set_hand, ticks_until
from tests.systems.versus.staging import SUN, figures, hit, versus

NORTH, MIDDLE, SOUTH = TEAM_SPAWNS[SUN]


def respawn(arena):
    hit(arena, 0, by=1)
    arena.step()
    return arena.until(events.Respawned)


def test_death_resets_health_statuses_and_active_cards_but_not_the_hand(arena):
    versus(arena, respawn=2.5, health=10.0).step(ticks=2)
    play(arena, "heavy")
    set_hand(arena, "homing", "tailwind")
    afflict(arena, arena.knight(), "burning")
    hit(arena, 0, by=1)
    arena.step()

    assert ticks_until(arena, events.Respawned) == 150
    seat = arena.scene.seats[0]
    assert (seat.health, seat.buffs, [card.name for card in seat.hand]) == (10, (), ["homing", "tailwind"])
    assert marks(arena, seat.body) == ("protected",)


@pytest.mark.parametrize(("camped", "safest"), [(NORTH, SOUTH), (SOUTH, NORTH)])
def test_a_knight_returns_at_the_spawn_furthest_from_an_opponent(arena, camped, safest):
    versus(arena).knight(at=camped, seat=1)

    assert respawn(arena).at == safest


def test_a_spawn_behind_a_wall_beats_a_further_one_in_the_open(arena):
    versus(arena, rows=floor(("#", 4, 1, 1, 4))).knight(at=(14, 7.5), seat=1)

    assert respawn(arena).at == NORTH


def test_a_spawn_under_fire_is_avoided(arena):
    versus(arena).knight(at=(27, 14), seat=1)
    arena.friendly_shot(at=(4, 2.5), seat=1)

    assert respawn(arena).at == SOUTH


@pytest.mark.parametrize("name", ["colonnade", "floodgates", "moon_garden", "organ_pipes"])
def test_three_campers_cannot_be_within_seven_tiles_of_all_of_a_teams_spawns(content, name):
    """Nobody can be within seven tiles of two spawns that are fourteen apart, and there are four such."""
    for spawns in content.levels[name].team_spawns:
        gaps = (min(dist(*pair) for pair in combinations(four, 2)) for four in combinations(spawns, 4))
        assert max(gaps) >= 14


def test_teammates_who_return_together_get_different_spawns(arena):
    versus(arena, 6)
    for seat in 0, 2, 4:
        hit(arena, seat, by=1)

    arena.until(events.Respawned)

    assert sorted(event.at for event in arena.seen(events.Respawned)) == [NORTH, MIDDLE, SOUTH]


def test_protection_lasts_its_time_for_a_knight_who_only_moves(arena):
    respawn(versus(arena, protection=2.0))
    arena.step(move(1, 0, dash=True), ticks=119)

    for deaths in 1, 2:
        hit(arena, 0, by=1)
        arena.step()
        assert figures(arena, "deaths")[0] == deaths


@pytest.mark.parametrize("attack", [aim(1, 0, fire=True), Command(melee=True), Command(dash=True)])
def test_protection_ends_with_any_attack(arena, attack):
    knight = respawn(versus(arena, level={"props": (Prop(archetype="enhanced_dash", at=(9, 9)),)})).body
    arena.knight(at=(9, 9))
    arena.step()
    assert "protected" in marks(arena, knight)

    arena.step(attack)
    arena.step(ticks=6)

    assert "protected" not in marks(arena, knight)
