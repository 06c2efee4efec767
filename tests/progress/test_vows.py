"""Vows and the daily twist change the run, and travel with it."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta

import pytest

from components import Health
from components.command import Command
from components.events import Exploded
from components.run import Director, RunSettings
from game.bots import make_bot
from game.cli.main import main
from game.errors import BadInputError
from game.match import Match
from game.play.local_run import LocalRun
from game.play.session import Session
from game.replay.track import Track
from game.replay.verify import verify
from game.storage.continuing import prepare_to_continue
from game.storage.daily import twist_of_day
from systems.bodies.archetypes import component_of
from systems.difficulty.vows import maybe_elite, rules_with
from systems.spawning.spawn import spawn
from systems.support.query import query
from tests.progress.playing import PERSON, win, write_mod


def test_vows_stack_on_the_difficulty_and_on_each_other(session):
    content = session.library.content
    hard, health = content.difficulties["hard"], component_of(content.archetypes["crawler"], Health).points
    lives = content.rules.lives.shared
    crowds, swarm = content.vows["crowds"], content.twists["swarm"]
    vows = {
        "crowds": replace(crowds, difficulty=replace(crowds.difficulty, enemy_count=1.5)),
        "iron": replace(content.vows["iron"], enemy_health=3),
        "frailty": replace(content.vows["frailty"], lives=-2),
    }
    twists = {"swarm": replace(swarm, difficulty=replace(swarm.difficulty, enemy_count=2), enemy_health=0.25)}
    content = replace(content, vows=vows, twists=twists)
    settings = RunSettings(difficulty="hard", vows=tuple(vows), twist="swarm")
    with Match(settings, content) as match:
        tick = match.enter()
        crawler = spawn(tick, content.archetypes["crawler"], (5.0, 5.0))

        assert tick[Director].tuning.enemy_count == pytest.approx(hard.enemy_count * 1.5 * 2)
        assert dict(query(Health))[crawler][0].full == pytest.approx(health * 3 * 0.25)
        assert (match.scene.hud.lives, match.scene.hud.starting_lives) == (lives - 2, lives - 2)


def test_a_party_always_starts_with_a_life(session):
    content = session.library.content
    content = replace(content, vows={"doom": replace(content.vows["frailty"], lives=-100)})
    with Match(RunSettings(vows=("doom",)), content) as match:
        assert (match.step().hud.lives, match.result) == (1, None)


def test_champions_promotes_plain_enemies_and_nothing_else(session):
    with Match(RunSettings(vows=("champions",), seed=1), session.library.content) as match:
        tick = match.enter()
        assert 60 < sum(maybe_elite(tick, "crawler") != "crawler" for _ in range(600)) < 140
        for name in "tide_warden", "crawler+swift":
            assert {maybe_elite(tick, name) for _ in range(40)} == {name}


def test_a_run_under_every_vow_and_a_twist_has_elites_and_its_replay_verifies(session):
    settings = RunSettings(
        vows=tuple(session.library.content.vows), twist="tourney", locked=("relics/a",), seed=1
    )
    run, bot = LocalRun(session, settings), make_bot("skilled", 0, 1)
    while not any(actor.badge for actor in run.scene.actors):
        assert run.step({0: bot.command(run.scene)}).tick < 900
    track = Track(run.finish().replay)
    run.close()

    assert track.header.start.settings() == settings
    assert verify(track).passed


def test_a_twist_s_triggers_hear_the_party(session):
    for twist, blasts in ("", 0), ("comets", 1):
        with Match(RunSettings(twist=twist), session.library.content) as match:
            scenes = [match.step([Command(move=(127, 0), dash=tick == 2)]) for tick in range(6)]
        assert sum(isinstance(event, Exploded) for scene in scenes for event in scene.events) == blasts


def test_a_saved_run_keeps_its_vows_and_locks_and_asks_if_a_vow_s_mod_is_gone(home, tmp_path):
    mod = write_mod(tmp_path / "oaths", vows__doom="lives = -1")
    session = Session([mod], locks=False)
    session.choices = replace(session.choices, level="descent", vows=("doom", "iron"))
    run = LocalRun(session, replace(session.next_run((PERSON,)), locked=("relics/lodestone",)))
    run.step({})
    run.close()
    saved = next(session.store.saved_runs())
    assert (saved.settings.vows, saved.settings.locked) == (("doom", "iron"), ("relics/lodestone",))

    shutil.rmtree(mod)
    without = prepare_to_continue(saved, Session().library)

    assert (without.lacks, without.saved.settings.vows) == (["oaths"], ("iron",))


def test_the_daily_run_is_the_same_whatever_has_been_earned_and_has_its_own_record(session, monkeypatch):
    monkeypatch.setattr("game.play.run_settings.today", lambda: date(2030, 1, 31))
    session.choose_daily()
    first = win(session)
    session.choices.vows = ("iron",)

    assert session.next_run((PERSON,)) == first
    assert (first.level, first.seed, first.locked) == ("descent", 20300131, ())

    session.choose_level("coop", "descent")
    win(session)
    monkeypatch.setattr("game.play.run_settings.today", lambda: date(2030, 2, 1))
    session.choose_daily()
    second = win(session)

    assert {(each.vows, each.twist, each.day) for each in session.store.records()} == {
        ((), first.twist, "2030-01-31"),
        (("iron",), "", ""),
        ((), second.twist, "2030-02-01"),
    }


def test_every_twist_has_its_day(session):
    twists = session.library.content.twists
    days = [date(2030, 12, 28) + timedelta(days) for days in range(len(twists))]
    assert {twist_of_day(day, twists) for day in days} == set(twists)


def test_versus_refuses_vows(session):
    settings = RunSettings(mode="versus", level="colonnade", party=(PERSON, PERSON), vows=("iron",))
    with pytest.raises(BadInputError, match="no vows"):
        Match(settings, session.library.content)


def test_the_command_line_takes_vows_as_people_type_them(home, capsys):
    def state(*flags):
        assert main(["sim", "--seed", "1", "--max-ticks", "2", "--jobs", "1", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    assert state("--vows", "Frailty, iron,frailty")["lives"] == state()["lives"] - 2
    assert main(["sim", "--vows", "irn", "--jobs", "1"]) == 2
    assert "there is no vow 'irn'" in capsys.readouterr().err


def test_a_vow_that_takes_lives_lowers_their_limit_too(content):
    rules = rules_with([replace(content.vows["frailty"], lives=-2)], content.rules)

    assert rules.lives.most == content.rules.lives.most - 2
