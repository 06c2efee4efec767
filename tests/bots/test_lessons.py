"""Beside a person, a bot leaves practice targets and lessons alone."""

import pytest

from components import Shield, events
from components.command import Occupant
from components.level import Prop
from components.run import RunSettings
from game.bots import make_bot
from game.match import Match
from systems.support.query import attach
from tests.systems.staging import MIDDLE, fight

NEARBY = (15.5, 8.5)


def test_allies_leave_the_sanctums_effigies_standing(content):
    party = tuple(Occupant(colour=seat, bot=seat > 0) for seat in range(3))
    bots = {seat: make_bot("skilled", seat, 1) for seat in (1, 2)}

    with Match(RunSettings(level="sanctum", party=party, difficulty="medium", seed=1), content) as match:
        for _ in range(600):
            match.step({seat: bot.command(match.scene) for seat, bot in bots.items()})

    assert [each.health for each in match.scene.actors if each.archetype == "effigy"] == [1.0] * 4


@pytest.mark.parametrize(
    ("archetype", "players", "shoots"), [("effigy", 1, False), ("crawler", 1, True), ("effigy", 0, True)]
)
def test_outside_a_fight_an_ally_shoots_only_what_moves_or_attacks(
    arena, let_play, archetype, players, shoots
):
    arena.open(start=MIDDLE, players=players, bots=1, props=(Prop(archetype=archetype, at=NEARBY),))

    assert let_play(lambda: arena.seen(events.ShotFired), seconds=3) == shoots


@pytest.mark.parametrize("costs_lives", [False, True])
def test_a_practice_wave_is_left_alone_after_its_prompt_has_gone(arena, let_play, costs_lives):
    zone = fight(2, spawns=(NEARBY,), prompt="shoot")
    arena.open(start=MIDDLE, players=1, bots=1, zones=(zone,), costs_lives=costs_lives)

    fired = let_play(lambda: arena.seen(events.ShotFired), seconds=int(arena.content.rules.prompt_time) + 3)

    assert fired == costs_lives


def test_a_lesson_on_a_level_that_costs_lives_is_left_alone(arena, let_play):
    lesson = fight(prompt="shield", quest="take_a_shield")
    arena.open(start=MIDDLE, players=1, bots=1, zones=(lesson,), props=(Prop(archetype="shield", at=NEARBY),))

    assert not let_play(lambda: arena.seen(events.Collected), seconds=5)


def test_a_knight_who_already_has_a_shield_can_finish_the_lesson_on_shields(arena):
    lesson = fight(prompt="shield", quest="take_a_shield")
    props = (Prop(archetype="shield", at=NEARBY),)
    arena.open(start=MIDDLE, zones=(lesson,), props=props, costs_lives=False)
    attach(arena.knight(), Shield(charges=1))
    arena.step(ticks=2)

    arena.knight(at=NEARBY)
    arena.step(ticks=2)

    assert arena.seen(events.Collected)
    assert not arena.seen(events.Refused)
