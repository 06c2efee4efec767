from dataclasses import replace

import pytest

from components import Health, Motion, Protection, Summoned, events
from components.board import SOLID, WET, Ground, Sky
from components.endless import EndlessBoss, EndlessRound, Ramp
from components.level import Rect, Zone
from components.offers import Offers
from components.requests import LifeGrants, RelicGrants
from components.run import Inventory, Ledger, Lives, RunSettings
from game.errors import BadInputError
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from scripts.measure_endless import state_size
from systems.bodies.arrivals import drop
from systems.endless import compaction
from systems.endless.wave_plans import zone_for_round
from systems.physics.ground import flags_at
from systems.support.query import query
from tests.order.stages import kinds
from tests.systems.endless.staging import endless, win_round, win_until
from tests.systems.teamwork.staging import fell

HALL = Zone(name="hall", area=Rect(1, 1, 28, 15))


def arena_now(arena):
    """Whether the cover is up, the pool is full, and it is Eclipse."""
    ground = arena.state[Ground]
    risen = flags_at(ground, (10.5, 4.5)) & SOLID, flags_at(ground, (11.5, 11.5)) & WET
    return *map(bool, risen), arena.state[Sky].eclipse


@pytest.mark.parametrize("shape", ["square", "odd_rows"])
def test_the_arena_changes_before_each_round_and_the_rounds_come_round_again(arena, shape):
    endless(arena, opening={"shape": shape})
    seen = []
    for _ in range(4):
        arena.until(events.WaveBegan)
        seen.append((arena.scene.hud.endless.wave, arena_now(arena)))
        win_round(arena)

    walls, pools = (True, False, False), (False, True, True)
    assert seen == [(1, walls), (2, pools), (4, walls), (5, pools)]
    assert (arena.match.result, arena.match.summary().waves) == (None, 6)


def test_cover_warns_and_then_pushes_a_knight_aside_unharmed(arena):
    knight = endless(arena).knight(at=(10.5, 4.5))

    arena.step(ticks=3)
    assert [each.warning for each in arena.scene.fixtures] == [0.5, 0]
    arena.until(events.Teleported, limit=5)

    assert arena.is_alive(knight)


def test_the_next_round_waits_until_upgrades_are_picked(arena):
    endless(arena, rounds=(EndlessRound(title="first"),))
    win_round(arena)
    arena.until(events.OfferOpened)

    assert events.RoundAnnounced not in kinds(arena.step(ticks=30))


def test_at_the_limit_a_relic_replaces_the_oldest_and_its_pair_but_a_gun_is_not_counted(arena):
    endless(arena, max_relics=2)

    def give(*names):
        arena.state[RelicGrants].extend((0, name) for name in names)
        arena.step()
        return arena.state[Inventory].relics[0]

    assert give("beehive", "moth_cage", "owl_whistle") == ["beehive", "moth_cage", "owl_whistle", "menagerie"]
    assert give("anchor") == ["beehive", "owl_whistle", "anchor"]
    assert give("bombard", "anchor") == ["owl_whistle", "anchor", "bombard"]
    arena.step(ticks=2)
    assert [each.relic for _, (each,) in query(Summoned)] == ["owl_whistle"]


@pytest.mark.parametrize(("limit", "replaced", "pair"), [(1, "twin_wick", None), (2, None, "whirlwind")])
def test_an_offer_names_what_it_would_replace_and_promises_no_pair_with_that(arena, limit, replaced, pair):
    endless(arena, max_relics=limit, rounds=(EndlessRound(title="first"),))
    arena.state[RelicGrants].append((0, "twin_wick"))
    win_round(arena)
    arena.until(events.OfferOpened)
    (offer,) = arena.state[Offers].open
    offer.relics = ("beehive", "bellows", "conch")
    arena.step()

    (shown,) = arena.scene.hud.offers
    assert (shown.replaces and shown.replaces.name) == replaced
    completes = shown.choices[1].completes
    assert (completes and completes.name) == pair


def test_enemies_get_tougher_with_depth_up_to_their_limits(arena):
    crawlers = (replace(arena.content.modes["endless"].endless.enemies[0], cost=1),)
    endless(
        arena,
        enemies=crawlers,
        health=Ramp(first=1, per_wave=1, limit=9),
        speed=Ramp(first=1, per_wave=1, limit=1.5),
    )
    seen = []
    for _ in range(2):
        body = arena.until(events.Arrived).body
        seen.append((arena.get(body, Health).full, arena.get(body, Motion).speed))
        win_round(arena)

    assert seen[1] == (2 * seen[0][0], 1.5 * seen[0][1])


def test_the_waves_never_run_out_and_stop_growing_in_number(content):
    rules = content.modes["endless"].endless
    costs = {each.archetype: each.cost for each in rules.enemies}
    bosses, elites = [], 0
    for index in [*range(24), 1000, 10**6]:
        waves = zone_for_round(rules, HALL, 1, index).waves
        assert all(waves)
        for wave in waves:
            assert all(content.enemies[name] for name, _ in wave)
            assert sum(costs.get(name.split("+")[0], 0) * count for name, count in wave) <= rules.budget.limit
            bosses += [name for name, _ in wave if name.split("+")[0] not in costs]
            elites += any("+" in name for name, _ in wave)

    assert bosses == [each.archetype for each in (*rules.bosses, rules.bosses[0])]
    assert elites > 30


@pytest.mark.parametrize("boss", ["lantern_maw", "moth_queen", "bellfounder", "shroudweaver", "snuffer"])
def test_each_boss_appears_in_the_middle_of_the_arena_and_does_not_end_the_run(arena, boss):
    mode = arena.content.modes["endless"]
    rounds, bosses = (EndlessRound(title="boss", boss=True),), (EndlessBoss(archetype=boss),)
    arena.define(
        "modes",
        endless=replace(mode, endless=replace(mode.endless, rounds=rounds, bosses=bosses, warning=0, rest=0)),
    )
    with Match(RunSettings(mode="endless", level="tidewheel"), arena.content) as match:
        while not match.scene.hud.boss:
            match.step()
        (body,) = (actor for actor in match.scene.actors if actor.archetype == boss)

    assert (body.x, body.y) == pytest.approx((16.5, 9.5), abs=2)
    assert not any(room.goal for room in match.scene.rooms)


def test_a_versus_arena_can_be_played_but_a_level_of_zones_cannot(content):
    with Match(RunSettings(mode="endless", level="floodgates"), content) as match:
        while not any(actor.role == "enemy" for actor in match.scene.actors):
            match.step()
        assert not match.scene.hud.practice
    with pytest.raises(BadInputError, match="temple is a level for --mode coop"):
        Match(RunSettings(mode="endless", level="temple"), content)


def continued(arena):
    stored = StoredCheckpoint.model_validate_json(
        StoredCheckpoint.of(arena.match.checkpoint).model_dump_json()
    )
    return Match(replace(arena.match.settings, resume=stored.checkpoint()), arena.content)


def test_a_saved_run_goes_on_from_the_start_of_its_round_with_what_it_has_spent(arena):
    win_round(endless(arena))
    score = arena.match.summary().scores
    win_until(arena, events.WaveCleared)
    fell(arena, 0)
    assert arena.match.summary().waves == 3

    with continued(arena) as match:
        while not match.scene.hud.wave:
            scene = match.step()

        assert (scene.hud.endless.wave, scene.hud.lives, match.summary().scores) == (2, 4, score)
        assert [each.active for each in scene.fixtures] == [False, True]
        assert scene.hud.sky.eclipse


def test_a_knight_who_is_down_when_the_run_is_saved_loses_the_life_and_comes_back(arena):
    endless(arena, opening={"players": 2}).until(events.WaveBegan)
    arena.knight((20.5, 8.5), seat=1)
    fell(arena, 0)

    with continued(arena) as match:
        assert (match.scene.hud.lives, [bool(seat.body) for seat in match.scene.seats]) == (4, [True, True])


def test_nothing_grows_with_the_length_of_a_run_and_nothing_is_lost(arena, monkeypatch):
    for name, value in {"INTERVAL": 2, "MAX_EXACT_DEATHS": 3, "MAX_DROPPED_PICKUPS": 2}.items():
        monkeypatch.setattr(compaction, name, value)
    rules = arena.content.rules
    arena.content = replace(arena.content, rules=replace(rules, lives=replace(rules.lives, respawn=0)))
    endless(arena, warning=0, rest=0, formations=())

    def play(rounds):
        for _ in range(rounds):
            arena.state[LifeGrants].append(1)
            arena.get(arena.knight(), Protection).until = 0
            drop(arena.state, "shield", (25.5, 2.5))
            fell(arena, 0)
            win_round(arena)
        arena.until(events.EncounterStarted)
        arena.step(ticks=2 + arena.match.tick % 2)
        return state_size(arena.match)

    early, late = play(10), play(60)

    assert late < early + 15, "hands and the deck vary, but one item kept for each round would add 60"
    summary = arena.match.summary()
    assert (len(summary.deaths), sum(entry.kill for entry in summary.ledger)) == (70, 105)
    assert sum(entry.points for entry in summary.ledger) == sum(summary.scores)
    assert max(len(arena.state[Ledger].entries), len(arena.state[Lives].deaths)) < 6
    with continued(arena) as match:
        assert (match.summary().ledger, match.summary().deaths) == (summary.ledger, summary.deaths)


def test_a_round_gives_its_own_reward_and_not_the_next_rounds(arena):
    endless(arena, rounds=(EndlessRound(title="one", reward="gun"), EndlessRound(title="two", reward="rare")))

    win_round(arena)
    arena.step()

    assert arena.state[Offers].rounds == ["gun"]
