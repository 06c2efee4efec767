"""A saved run can be continued and then started again, whichever mods have come or gone since."""

import shutil
from pathlib import Path

import pytest

from game.devices.party import BOT
from game.play.session import Session
from game.storage.continuing import prepare_to_continue
from tests.storage.saves import BotRun, begin, go_on, latest, offered, play_for, write_mod

LEVELS = Path(__file__).parents[2] / "levels"
DUELLIST = {"archetypes/duellist.toml": 'extends = "gleaner"'}


def continue_and_retry(session, run):
    """The settings of the second run."""
    play = go_on(session, run)
    play_for(play, 2)
    play.close()
    session.party.join(BOT)
    again = BotRun(session, session.next_run())
    again.close()
    return again.settings


@pytest.mark.parametrize(("mode", "level"), [("coop", "descent"), ("endless", "pit")])
def test_a_mode_an_arena_and_a_knight_that_are_gone_give_way_to_built_in_ones(tmp_path, mode, level):
    mod = write_mod(tmp_path / "mine", DUELLIST | {"modes/mine.toml": f'extends = "{mode}"'})
    (mod / "levels").mkdir()
    shutil.copy(LEVELS / "terrain.tsx", mod / "levels")
    shutil.copy(LEVELS / "tidewheel.tmx", mod / "levels/pit.tmx")
    session = Session([mod])
    session.choose_level("mine", level)
    session.party.join(BOT)
    session.party.knights[0] = "duellist"
    BotRun(session, session.next_run()).close()
    shutil.rmtree(mod)

    session, run = offered()
    settings = continue_and_retry(session, run)

    assert run.lacks == ["mine"]
    assert (settings.mode, settings.party[0].knight) == (mode, "")
    assert settings.level in session.levels(mode)


def test_a_knight_from_a_newer_mod_sits_out_an_older_run_and_is_back_in_the_menus(tmp_path):
    begin()[1].close()
    session = Session([write_mod(tmp_path / "mine", DUELLIST)])
    session.choose_knight(1, "duellist")

    settings = continue_and_retry(session, prepare_to_continue(latest(session.store), session.library))
    session.return_to_menus()

    assert settings.party[1].knight == ""
    assert session.knight_in(1) == "duellist"
