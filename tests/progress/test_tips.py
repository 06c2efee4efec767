"""The Descent teaches melee, cards and Eclipse once each."""

from dataclasses import replace

import pytest

from components.command import Occupant
from components.events import CardPlayed
from components.hud import SkyView
from components.run import RunSettings
from components.scene import Gauge
from game.content import load
from game.content.words import built_in_tables
from game.match import Match
from game.play.tips import GAP_TICKS, MIN_SHOWN_TICKS, SHOWN_TICKS, Tips
from game.storage.notices import Notices
from game.storage.progress_file import ProgressFile


@pytest.fixture(scope="module")
def content():
    return load().content


@pytest.fixture(scope="module")
def calm(content):
    match = Match(RunSettings(level="descent", party=(Occupant(colour=0),), seed=1), content)
    scene = match.step({})
    match.close()
    return scene


@pytest.fixture
def new_tips(tmp_path, content):
    return lambda: Tips(ProgressFile(tmp_path / "progress.json", Notices()), content)


def fight(calm, distance, **hud):
    knight = next(actor for actor in calm.actors if actor.role == "knight")
    enemy = replace(knight, role="enemy", x=knight.x + distance)
    return replace(calm, actors=(knight, enemy), hud=calm.hud._replace(fighting=True, **hud))


def prompts(tips, scene, ticks=1, seats=(0,)):
    return [tips.with_tip(scene, seats).hud.prompt for _ in range(ticks)]


def test_each_tip_waits_until_it_matters_and_is_shown_once_for_good(calm, new_tips):
    tips, eclipse = new_tips(), fight(calm, 2, sky=SkyView(False, 0.9, True))
    assert prompts(tips, calm) == [""]
    for name, scene in ("cards", fight(calm, 9)), ("melee", fight(calm, 2)), ("eclipse", eclipse):
        assert f"{name}_tip" in built_in_tables()["prompts"]
        assert (
            prompts(tips, scene, SHOWN_TICKS + GAP_TICKS) == [f"{name}_tip"] * SHOWN_TICKS + [""] * GAP_TICKS
        )
        assert not scene.hud.prompt
    assert prompts(new_tips(), eclipse) == [""]


def test_doing_it_ends_a_tip_early(calm, new_tips):
    scene = replace(fight(calm, 9), events=(CardPlayed(seat=0, card="homing"),))
    assert prompts(new_tips(), scene, SHOWN_TICKS).count("cards_tip") == MIN_SHOWN_TICKS


def test_a_tip_that_was_cut_short_comes_again(calm, new_tips):
    assert prompts(new_tips(), fight(calm, 2)) == prompts(new_tips(), fight(calm, 2)) == ["melee_tip"]


def test_a_knight_who_blocks_gets_no_tip_about_striking(calm, new_tips):
    scene = fight(calm, 2)
    blockers = tuple(replace(actor, gauges=(Gauge("block", 1.0),)) for actor in scene.actors)
    assert prompts(new_tips(), replace(scene, actors=blockers)) != ["melee_tip"]


def test_there_is_none_over_a_rooms_prompt_for_a_spectator_or_on_a_drawn_level(calm, new_tips):
    assert prompts(new_tips(), fight(calm, 2, prompt="levers")) == ["levers"]
    assert prompts(new_tips(), fight(calm, 2), seats=()) == [""]
    sanctum = replace(fight(calm, 2), terrain=replace(calm.terrain, name="sanctum"))
    assert prompts(new_tips(), sanctum) == [""]
