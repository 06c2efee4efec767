"""Save and quit neither gains nor loses the party anything that teamwork gives."""

from dataclasses import replace

import esper
import pytest

from components import Protection
from components.board import Waves
from components.command import Occupant
from components.requests import Attacker, Hit, Hits, Teleport, Teleports
from components.run import Lives, RunSettings
from components.teamwork import FlareCharge, Wicks
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from game.play.local_run import LocalRun
from game.play.session import Session
from game.storage import background
from systems.bodies.lookups import living_knights

PAIR = RunSettings(mode="endless", level="tidewheel", party=(Occupant(colour=0), Occupant(colour=1)))


def continued(match, content):
    stored = StoredCheckpoint.model_validate_json(StoredCheckpoint.of(match.checkpoint).model_dump_json())
    return Match(replace(PAIR, resume=stored.checkpoint()), content)


def in_a_fight(content, flare=0.0, lives=3):
    match = Match(PAIR, content)
    match.enter()[FlareCharge].damage, match.enter()[Lives].left = flare, lives
    while not match.step({}).hud.fighting:
        pass
    match.step({})
    return match


@pytest.mark.parametrize(("now", "kept"), [(100, 100), (200, 100), (0, 0)])
def test_the_flare_keeps_the_charge_that_the_fight_began_with_unless_it_was_used(content, now, kept):
    match = in_a_fight(content, flare=100.0)
    match.enter()[FlareCharge].damage = float(now)

    assert continued(match, content).enter()[FlareCharge].damage == kept


def with_a_knight_down(content, lives, won_in_the_fight=0):
    match = in_a_fight(content, lives=lives)
    match.enter()[Lives].left += won_in_the_fight
    knight, _, at = living_knights()[0]
    while not match.enter()[Wicks].lit:
        match.enter()[Hits].append(Hit(knight, Attacker(archetype="scorpion"), "swing", 1, at))
        match.step({})
    assert match.enter()[Lives].left == lives + won_in_the_fight
    return match


@pytest.mark.parametrize(("lives", "won_in_the_fight", "left"), [(3, 0, 2), (3, 1, 2), (1, 1, 1)])
def test_quitting_while_a_knight_is_down_spends_the_life(content, lives, won_in_the_fight, left):
    after = continued(with_a_knight_down(content, lives, won_in_the_fight), content).enter()[Lives]

    assert (after.left, [death.cost_a_life for death in after.deaths]) == (left, [True])


def test_quitting_while_down_on_the_last_life_loses_the_run(content):
    match = continued(with_a_knight_down(content, lives=1), content)

    assert match.step({}).result == "defeat"
    assert [(death.cause, death.cost_a_life) for death in match.summary().deaths] == [("scorpion", True)]


@pytest.mark.parametrize("lives", [1, 3])
def test_quitting_keeps_the_depth_that_was_reached_in_the_round(content, lives):
    match = with_a_knight_down(content, lives)
    match.enter()[Waves].number = 2

    after = continued(continued(match, content), content)
    after.step({})

    assert (after.result, after.summary().waves) == ("defeat" if lives == 1 else None, 2)


def test_the_run_is_saved_on_the_tick_of_a_relighting():
    session = Session()
    play = LocalRun(session, PAIR)
    (knight, _, at), (friend, _, _) = living_knights()
    esper.component_for_entity(knight, Protection).until = 0
    play.match.enter()[Hits].append(Hit(knight, Attacker(archetype="scorpion"), "swing", 1, at))
    play.step({})
    play.match.enter()[Teleports].append(Teleport(body=friend, near=at))
    while play.match.enter()[Wicks].lit:
        play.step({})
    background.wait()

    saved = next(session.store.saved_runs()).settings.resume
    assert (saved.tick, [death.cost_a_life for death in saved.deaths]) == (play.match.tick, [False])
    play.close()
