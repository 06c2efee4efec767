"""A board's optional quest is one that the party can do."""

from dataclasses import replace

import pytest

from components import Melee
from components.board import Quests
from components.command import Occupant
from components.run import RunSettings
from game.match import Match
from game.testing.arena import aim
from systems.quests.quests import FORECAST_INTERVAL
from tests.systems.staging import MIDDLE


@pytest.fixture
def with_archer(content):
    """The content, with a knight who cannot swing."""
    knight = content.archetypes["knight"]
    parts = tuple(part for part in knight.components if not isinstance(part, Melee))
    archer = replace(knight, name="archer", components=parts)
    return replace(content, archetypes={**content.archetypes, "archer": archer})


def test_every_knight_can_advance_the_melee_quest(arena, content):
    for knight in content.knights:
        arena.open(start=MIDDLE, melee=True, knights=[knight], quest="close_quarters")
        enemy = arena.spawn("effigy", (MIDDLE[0] + 1.2, MIDDLE[1]))
        for _ in range(8):
            if arena.is_alive(enemy):
                arena.step(aim(1, 0, melee=True))
                arena.step(aim(1, 0), ticks=25)

        assert [quest.progress for quest in arena.scene.hud.quests] == [1], knight


@pytest.mark.parametrize(
    ("knights", "offered", "expected"),
    [
        (["archer"], ("close_quarters",), []),
        (["archer"], ("close_quarters", "unscathed"), ["unscathed"]),
        (["archer", "doorward"], ("close_quarters", "unscathed"), ["close_quarters"]),
    ],
)
def test_a_party_that_cannot_swing_gets_another_quest_or_none(with_archer, knights, offered, expected):
    plan = replace(with_archer.boards["descent"], quests=offered)
    content = replace(with_archer, boards={**with_archer.boards, "descent": plan})
    party = tuple(Occupant(colour=seat, knight=name) for seat, name in enumerate(knights))

    for seed in range(20):
        with Match(RunSettings(level="descent", party=party, seed=seed), content) as match:
            if match.enter()[Quests][0].name == "close_quarters":
                for _ in range(FORECAST_INTERVAL):
                    match.step()
                assert [quest.name for quest in match.enter()[Quests]] == expected
                return
    pytest.fail("no seed gave the melee quest")
