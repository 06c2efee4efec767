"""The countdown, the score, the limits and the clock."""

from dataclasses import replace

import pytest

from components import Command, events
from components.command import Occupant
from components.run import RunSettings
from components.units import NO_SEAT, ticks
from components.versus import Scoreboard
from game.errors import BadInputError
from game.match import Match
from game.testing.arena import aim, move
from tests.systems.staging import afflict, of, play, ticks_until
from tests.systems.versus.staging import MOON, POND, SUN, feed, figures, health, hit, only, scores, versus


def party(seats):
    return tuple(Occupant(colour=seat) for seat in range(seats))


def test_the_countdown_holds_the_knights_and_the_clock_to_the_tick(arena):
    knight = versus(arena, countdown=3.0, time_limit=60).knight(at=(5, 5))
    busy = move(1, 0, fire=True, dash=True, melee=True, play_card=True)

    happened = arena.step(busy, ticks=179)
    assert arena.scene.hud.versus.countdown_ticks == 1
    happened += arena.step(busy)

    assert {type(event) for event in happened} == {events.CardDrawn}
    assert (arena.position(knight), arena.scene.hud.versus.ticks_left) == ((5, 5), 3600)
    assert of(arena.step(busy), events.Dashed)
    assert arena.scene.hud.versus.ticks_left == 3599


def test_a_seat_can_be_taken_during_the_countdown(arena):
    versus(arena, countdown=3.0).step(*only(2, Command(join=Occupant(colour=2))))

    assert figures(arena, "team") == [SUN, MOON, SUN]
    assert arena.knight(seat=2)


def test_the_view_is_the_whole_arena_wherever_the_knights_are(arena):
    versus(arena).knight(at=(26, 3))

    arena.step()

    assert arena.scene.view == (15, 8.5, 30, 17)


def test_shots_hurt_the_other_team_and_pass_through_teammates(arena):
    versus(arena, 3, health=10.0)
    for seat, x in (0, 5), (2, 8), (1, 11):
        arena.knight(at=(x, 8), seat=seat)

    arena.step(aim(1, 0, fire=True))
    arena.step(ticks=30)

    assert figures(arena, "health") == [10, 9, 10]
    assert figures(arena, "full_health") == [10, 10, 10]


def test_a_kill_scores_once_with_an_assist_for_each_recent_helper(arena):
    hit(versus(arena, 6, assist=1.0), 1, by=4, damage=1)
    arena.step()
    hit(arena, 1, by=2, damage=1)
    arena.step(ticks=60)
    hit(arena, 1, by=0)

    arena.step(ticks=2)

    assert (scores(arena), feed(arena)) == ((1, 0), [(0, 1, "swing")])
    assert figures(arena, "kills") == [1, 0, 0, 0, 0, 0]
    assert figures(arena, "deaths") == [0, 1, 0, 0, 0, 0]
    assert figures(arena, "assists") == [0, 0, 1, 0, 0, 0]
    assert arena.match.summary().statistics[2] == (0, 0, 1, 0)


def test_a_plain_drowning_scores_for_the_other_team_and_for_no_seat(arena):
    versus(arena, rows=POND).knight(at=(15, 8))

    arena.until(events.Died)

    assert (scores(arena), feed(arena)) == ((0, 1), [(NO_SEAT, 0, "water")])
    assert figures(arena, "kills") == [0, 0]


def test_a_knight_knocked_into_water_is_the_attackers_kill(arena):
    versus(arena, rows=POND).knight(at=(10, 8))
    arena.knight(at=(13.5, 8), seat=1)
    play(arena, "battering")

    arena.step(aim(1, 0, fire=True))
    arena.until(events.Died, limit=60)

    assert (scores(arena), feed(arena)) == ((1, 0), [(0, 1, "water")])


@pytest.mark.parametrize(("late", "killer"), [(0, 0), (1, NO_SEAT)])
def test_a_shove_is_credited_for_its_stated_time(arena, late, killer):
    hit(versus(arena, rows=POND, shove_credit=1.0), 1, by=0, damage=1, knockback=1.0)
    arena.step(ticks=60 - ticks(0.1) + late)
    arena.knight(at=(15, 8), seat=1)

    arena.until(events.Died)

    assert feed(arena) == [(killer, 1, "water")]


def test_burning_kills_for_whoever_lit_it_even_after_their_death(arena):
    hit(versus(arena, health=2.0), 1, by=0, damage=1, statuses=("burning",))
    hit(arena, 0, by=1)

    arena.step(ticks=70)

    assert feed(arena) == [(1, 0, "swing"), (0, 1, "burning")]


def test_chill_stun_and_power_work_on_knights(arena):
    knights = [
        versus(arena, 3).knight(at=(5, 3)),
        arena.knight((5, 8), seat=1),
        arena.knight((5, 13), seat=2),
    ]
    afflict(arena, knights[1], "chilled")
    afflict(arena, knights[2], "stunned")

    arena.step(*[move(1, 0)] * 3, ticks=30)

    plain, chilled, stunned = (arena.position(knight)[0] - 5 for knight in knights)
    assert (chilled, stunned) == (pytest.approx(0.72 * plain, rel=0.02), 0)
    afflict(arena, knights[0], "empowered")
    arena.knight(at=(5, 8))
    before = health(arena, 1)
    arena.step(aim(1, 0, fire=True))
    arena.step(ticks=20)
    assert health(arena, 1) == before - 1.5


@pytest.mark.parametrize("team", [SUN, MOON])
def test_the_first_team_to_the_kill_limit_wins_and_nothing_counts_afterwards(arena, team):
    hit(versus(arena, 4, kill_limit=2), 1 - team, by=team)
    arena.step()
    assert arena.match.result is None
    hit(arena, 3 - team, by=team)
    arena.step()
    final, clock = scores(arena), arena.scene.hud.versus.ticks_left
    hit(arena, team, by=1 - team)

    arena.step(ticks=200)

    summary = arena.match.summary()
    assert (summary.result, summary.winner, summary.team_scores) == ("victory", team, final)
    assert (final[team], arena.scene.hud.versus.ticks_left) == (2, clock)
    assert (len(arena.seen(events.MatchEnded)), arena.seen(events.Respawned)) == (1, [])


def test_the_leader_wins_at_the_time_limit(arena):
    hit(versus(arena, time_limit=2), 0, by=1)

    assert ticks_until(arena, events.MatchEnded) == 120
    assert arena.scene.hud.versus.winner == MOON


def test_a_tie_at_the_time_limit_goes_to_sudden_death(arena):
    versus(arena, time_limit=1).step(ticks=100)
    assert (arena.scene.hud.versus.sudden_death, arena.match.result) == (True, None)
    hit(arena, 1, by=0)

    arena.step()

    assert arena.match.summary().winner == SUN


def test_two_who_kill_each_other_both_score_and_neither_wins_by_it(arena):
    versus(arena, kill_limit=1, health=1.0).knight(at=(10, 8))
    arena.knight(at=(20, 8), seat=1)

    arena.step(aim(1, 0, fire=True), aim(-1, 0, fire=True))
    arena.until(events.Died)

    assert (scores(arena), figures(arena, "kills")) == ((1, 1), [1, 1])
    assert (arena.scene.hud.versus.sudden_death, arena.match.result) == (True, None)


def test_the_settings_limits_replace_the_modes(content):
    settings = RunSettings(mode="versus", level="colonnade", party=party(2), kill_limit=7, time_limit=9)

    with Match(settings, content) as match:
        assert match.scene.hud.versus[1:3] == (7, 540)


def test_co_op_has_no_versus_figures(arena):
    assert (arena.scene.hud.versus, arena.match.summary().team_scores) == (None, ())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"party": party(1)}, "one on each team"),
        ({"party": (Occupant(colour=0), None, Occupant(colour=2))}, "one on each team"),
        ({"level": "temple"}, "temple is a level for --mode coop"),
        ({"level": "descent"}, "descent is a level for --mode coop"),
        ({"mode": "coop"}, "colonnade is a level for --mode versus"),
        ({"mode": "coop", "level": "temple", "kill_limit": 3}, "coop has no kill limit"),
    ],
)
def test_settings_that_do_not_suit_each_other_are_refused(content, changes, message):
    settings = replace(RunSettings(mode="versus", level="colonnade", party=party(2)), **changes)

    with pytest.raises(BadInputError, match=message):
        Match(settings, content)


def test_an_arena_takes_as_many_knights_a_side_as_it_has_spawns(arena):
    with pytest.raises(BadInputError, match="room for 1 on team moon, not 2"):
        versus(arena, 4, level={"team_spawns": (((2.5, 2.5), (2.5, 8.5)), ((27.5, 8.5),))})


def test_a_score_that_no_death_explains_breaks_an_invariant(arena):
    versus(arena).state[Scoreboard].team_scores[SUN] += 1

    assert "team 0's score does not equal the other team's deaths" in arena.match.violations()


def test_a_hit_with_no_knockback_is_not_credited_with_a_drowning(arena):
    hit(versus(arena, rows=POND), 1, by=0, damage=1)
    arena.step()
    arena.knight(at=(15, 8), seat=1)

    arena.until(events.Died)

    assert feed(arena) == [(NO_SEAT, 1, "water")]
