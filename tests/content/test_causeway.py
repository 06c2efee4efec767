"""The Causeway, and how a hexagonal board travels in replays, saved runs and network snapshots."""

import pytest

from components.board import BoardStack
from components.command import Occupant
from components.run import RunSettings
from game.bots import make_bot
from game.content import ContentError, load
from game.formats.stored_map import StoredMap
from game.match import Match
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.replay.track import Track
from scripts.record_replay import record_bots
from systems.checkpoints.saved_boards import save_board
from tests.content.reading import read
from tests.content.sketch import hall_things, save, sketch, thing
from tests.content.test_hexagonal_maps import Editor

SETTINGS = RunSettings(level="causeway", party=(Occupant(colour=0, bot=True),), seed=1)


@pytest.fixture(scope="module")
def content():
    return load().content


def test_a_fight_among_moving_columns_goes_on_alike_from_a_snapshot_that_crossed_the_wire(content):
    bot = make_bot("skilled", 0, 1)
    with Match(SETTINGS, content) as host, Match(SETTINGS, content) as guest:
        while not (host.scene.hud.fighting and len(host.scene.columns) > 12):
            host.step([bot.command(host.scene)])
            assert host.tick < 1200
        guest.restore(decode_snapshot(encode_snapshot(host.snapshot())))
        for _ in range(300):
            commands = [bot.command(host.scene)]
            assert host.step(commands).columns == guest.step(commands).columns
            assert host.violations() == []
        assert host.state_hash() == guest.state_hash()


def test_a_replay_keeps_the_shape_and_the_columns(tmp_path):
    record_bots(tmp_path / "run.replay", "causeway", 3, ["knight"])
    scene = Track(tmp_path / "run.replay").scene(150)
    assert scene.terrain.shape.endswith("_rows")
    assert 1 in [column.height(scene.tick) for column in scene.columns]


def test_a_stored_map_keeps_the_shape_and_the_waves(content):
    level = content.levels["causeway"]
    with Match(SETTINGS, content) as match:
        tick = match.enter()
        stored = StoredMap.of(save_board(tick, tick[BoardStack].current, None, level.start))
    again = StoredMap.model_validate_json(stored.model_dump_json()).board().level
    assert (again.shape, again.column_waves, again.zones) == (level.shape, level.column_waves, level.zones)


def test_columns_that_could_never_move_are_refused(tmp_path):
    with pytest.raises(ContentError, match=r"columns .*needs a hexagonal map"):
        read(save(sketch(things=[*hall_things(), thing("columns", 6, 1, 3, 3)]), tmp_path / "hall.tmx"))
    editor = Editor("y", "odd")
    idle = thing("columns", *editor.box((7, 2), (8, 5)), during="fight")
    with pytest.raises(ContentError, match="overlaps no zone with a fight"):
        read(save(editor.map(things=[*editor.things(), idle]), tmp_path / "shore.tmx"))
