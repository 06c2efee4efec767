"""A bot knows no more than a person at the screen would."""

from dataclasses import replace

import pytest

from components import Brain
from components.scene import View
from game.bots import make_bot
from game.bots.skill import NOVICE, SKILLED


@pytest.mark.parametrize(("kind", "skill", "delay"), [("skilled", SKILLED, 12), ("novice", NOVICE, 24)])
def test_it_answers_an_enemy_only_after_its_reaction_time(arena, kind, skill, delay):
    arena.open(players=0, bots=1)
    bot = make_bot(kind, 0, 1)
    for _ in range(40):
        arena.step(bot.command(arena.scene))
    arena.spawn("crawler", (8.5, 2.5), without=(Brain,))
    arena.step()

    waited = 0
    while not bot.command(arena.scene).fire and waited < 99:
        arena.step()
        waited += 1

    assert delay <= waited < delay + skill.interval


@pytest.mark.parametrize(("width", "fires"), [(8.0, False), (32.0, True)])
def test_it_shoots_only_at_what_is_in_view(arena, width, fires):
    arena.open(players=0, bots=1)
    arena.spawn("crawler", (9.5, 2.5), without=(Brain,))
    bot, commands = make_bot("skilled", 0, 1), []
    for _ in range(40):
        arena.step()
        commands.append(bot.command(replace(arena.scene, view=View(2.5, 2.5, width, 18.0))))

    assert any(command.fire for command in commands) == fires


@pytest.mark.parametrize("kind", ["skilled", "novice", "random"])
def test_its_seed_decides_its_commands(arena, kind):
    arena.open(players=0, bots=1)
    arena.spawn("crawler", (9.5, 2.5), without=(Brain,))
    scenes = [arena.match.step() for _ in range(60)]

    def commands(seed):
        bot = make_bot(kind, 0, seed)
        return [bot.command(scene) for scene in scenes]

    assert commands(1) == commands(1)
    assert commands(1) != commands(2)
