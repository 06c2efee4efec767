"""Grades and awards say true things about a run."""

from dataclasses import replace

import pytest

from components.run import BeatenBoss, Death, LedgerEntry, RunSettings, SeatStatistics, Summary
from game.content.words import say
from game.play.grades import CONSOLATION, MIN_COUNTS, PlayerAward, awards, foes_of, grades


def kills(seat, count, every=200, source="crawler", start=0):
    return tuple(LedgerEntry(start + n * every, seat, "hall", source, 100, True) for n in range(count))


def falls(seat, *times, cause="crawler"):
    return tuple(Death(at, seat, "hall", cause, True) for at in times)


def run(ledger=(), deaths=(), result="defeat", **fields):
    usual = {"ticks": 0, "lives": 0, "zones_cleared": 0, "floor": 1, "scores": (0,) * 4, "debugged": False}
    return Summary(settings=RunSettings(), result=result, ledger=ledger, deaths=deaths, **usual | fields)


@pytest.mark.parametrize(
    ("summary", "grade"),
    [
        (run(kills(0, 100), result="victory"), "S"),
        (run(kills(0, 100), falls(0, 1, 2), "victory"), "A"),
        (run(kills(0, 100), falls(0, 1, 2, 3, 4), "victory"), "B"),
        (run(kills(0, 40), falls(0, 1, 2, 3, 4, 5), zones_cleared=2), "C"),
        (run(kills(0, 3), falls(0, 1, 2, 3, 4, 5)), "D"),
    ],
)
def test_a_grade_follows_progress_and_kills_for_each_fall(summary, grade):
    assert grades(summary, [0]) == {0: grade}


def test_hiding_while_a_friend_wins_is_not_a_clean_run():
    assert grades(run(kills(0, 100), result="victory"), [0, 1]) == {0: "S", 1: "C"}


def test_in_versus_the_grade_follows_kills_for_each_death_and_the_win():
    figures = [SeatStatistics(20, 5, 0, 0)] * 2 + [SeatStatistics(1, 20, 0, 0)] * 4
    summary = run(statistics=tuple(figures), winner=0, result="victory")
    assert grades(summary, range(4)) == {0: "S", 1: "A", 2: "D", 3: "D"}


def test_each_knight_gets_the_award_for_what_it_did():
    ledger = kills(0, 12) + kills(1, 1, source="tide_warden") + kills(2, 8, every=10)
    deaths = falls(1, 5) + falls(2, 900) + falls(3, 1, 2, cause="water")
    summary = run(ledger, deaths, bosses=(BeatenBoss("tide_warden", 100),))
    assert awards(summary, range(4)) == {
        0: PlayerAward("unquenched", 12),
        1: PlayerAward("giant_slayer", 1),
        2: PlayerAward("flurry", 8),
        3: PlayerAward("diver", 2),
    }


def test_six_rivals_get_six_awards_and_the_best_of_them_is_not_teased():
    figures = [(6, 6, 4, 4), (6, 5, 3, 3), (4, 5, 9, 4), (4, 4, 9, 4), (5, 4, 7, 3), (2, 5, 6, 3)]
    statistics = tuple(SeatStatistics(*each) for each in figures)
    ledger = sum((kills(seat, each.kills, every=300) for seat, each in enumerate(statistics)), ())
    deaths = sum((falls(seat, *range(700, 3000, 400)[: it.deaths]) for seat, it in enumerate(statistics)), ())
    given = awards(run(ledger, deaths, statistics=statistics, ticks=3000), range(6))
    assert len({award.name for award in given.values()}) == 6
    assert (given[0], given[1]) == (PlayerAward("duellist", 6), PlayerAward("rampage", 3))


def test_only_the_knight_that_fell_most_is_teased_for_it():
    given = awards(run(deaths=falls(0, 1, 2, 3) + falls(1, 1, 2, 3, 4)), range(2))
    assert given == {0: PlayerAward(CONSOLATION), 1: PlayerAward("moth", 4)}


def test_a_knight_that_did_nothing_still_gets_an_award():
    assert awards(run(), [2]) == {2: PlayerAward(CONSOLATION)}


def test_kills_on_one_life_stop_at_a_fall():
    assert awards(run(kills(0, 50), falls(0, 34 * 200 + 1)), [0]) == {0: PlayerAward("long_burn", 35)}


def test_an_endless_run_gives_no_award_that_needs_the_times_of_kills():
    merged = run(kills(0, 50, every=0), falls(0, 9))
    assert awards(merged, [0])[0].name == "flurry"
    assert awards(replace(merged, waves=9), [0]) == {0: PlayerAward("scourge", 50)}


def test_foes_are_counted_for_the_seat_that_killed_them():
    assert foes_of(run(kills(0, 2) + kills(0, 3, source="idol") + kills(1, 9)), 0) == [
        ("idol", 3),
        ("crawler", 2),
    ]


@pytest.mark.parametrize("name", [*MIN_COUNTS, CONSOLATION])
def test_every_award_has_words(name):
    assert say(f"awards.{name}")
    assert "{" not in say(f"awards.{name}_text", count=3)


def test_a_rival_who_never_fell_is_not_said_to_have_fallen():
    (award,) = awards(run(statistics=(SeatStatistics(0, 0, 0, 0),), ticks=19 * 60), [0]).values()
    assert say(f"awards.{award.name}_text", count=award.amount) == "Lasted 19 s on one life"
