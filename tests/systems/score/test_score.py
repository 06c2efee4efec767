"""The ledger and the multiplier."""

from components import Bounty, Health, events
from components.units import ticks
from tests.systems.staging import FIRE, MIDDLE, fight, knight_dies, slay


def kill(arena, seat=0):
    slay(arena, arena.spawn("crawler", (20, 4)), seat)
    return arena.step()


def multiplier(arena):
    return arena.scene.seats[0].multiplier


def test_a_crawler_pays_50_into_the_ledger_with_tick_seat_zone_and_source(arena):
    arena.open(players=2, zones=(fight(),)).step(ticks=4)

    kill(arena, seat=1)

    assert [entry[:5] for entry in arena.match.summary().ledger] == [(5, 1, "hall", "crawler", 50)]
    assert arena.match.summary().scores == (0, 50, 0, 0)


def test_a_kill_pays_its_bounty_times_a_multiplier_that_rises_from_one_to_a_cap(arena):
    rules = arena.content.rules.score
    count = (rules.cap - 100) // rules.per_kill + 4

    for _ in range(count):
        kill(arena)

    expected = [50 * min(rules.cap, 100 + rules.per_kill * n) // 100 for n in range(count)]
    assert [entry.points for entry in arena.match.summary().ledger] == expected


def test_two_killing_shots_on_one_tick_pay_once(arena):
    crawler = arena.open(players=2).spawn("crawler", (20, 4))
    slay(arena, crawler, 0)
    slay(arena, crawler, 1)

    arena.step(ticks=2)

    assert sum(arena.match.summary().scores) == 50


def test_a_kill_pays_a_knight_who_has_died_since_firing(arena):
    arena.knight(at=MIDDLE)
    arena.spawn("effigy", (20.5, 8.5), Health(points=0.1), Bounty(score=50))
    arena.step(FIRE)
    knight_dies(arena)

    arena.until(events.Scored, limit=100)

    assert (arena.scene.seats[0].body, arena.scene.seats[0].score) == (0, 50)


def test_the_multiplier_drains_to_one_in_a_fight_without_kills(arena):
    rules = arena.content.rules.score
    arena.open(zones=(fight(1),)).step()
    kill(arena)

    arena.step(ticks=ticks(rules.patience))
    assert multiplier(arena) == 100 + rules.per_kill
    arena.step(ticks=ticks(rules.drain_interval) * (rules.per_kill + 5))
    assert multiplier(arena) == 100


def test_the_multiplier_holds_out_of_a_fight_and_outlives_the_body(arena):
    kill(arena)
    earned = multiplier(arena)

    knight_dies(arena)
    arena.step(ticks=300)

    assert multiplier(arena) == earned > 100


def test_a_kill_with_no_bounty_is_in_the_ledger_for_nothing(arena):
    arena.spawn("crawler", (9, 9), without=(Bounty,))
    arena.friendly_shot(at=(9, 9), damage=99)

    arena.step()

    assert [(e.source, e.points, e.kill) for e in arena.match.summary().ledger] == [("crawler", 0, True)]
