"""A guest plays under the host's vows, and earns its own feats from confirmed ticks."""

from components.command import Command
from components.events import Dashed
from tests.network.table import POOR, Table


def test_a_late_guest_hears_each_tick_once_and_owns_none_from_before_it_came(tmp_path):
    table = Table(tmp_path, POOR, seats=2, vows=("frailty",), twist="comets", locked=("relics/lodestone",))
    table.host.script = lambda seat, scene: Command()
    table.host.end.set_bot(1)
    table.start()
    table.frames(30)
    guest, heard = table.call(), []
    guest.script = lambda seat, scene: Command(move=(127, 0), dash=scene.tick % 20 == 0)
    came_at = table.host.run.scene.tick
    table.until(lambda: guest.run)
    guest.run.on_tick = lambda scene, seats: heard.append((scene, seats))
    table.frames(90)
    table.finish()

    assert guest.run.settings == table.host.run.match.settings
    assert guest.run.resyncs == 0
    assert [scene.tick for scene, _ in heard] == list(
        range(heard[0][0].tick, table.host.run.ending[0].ticks + 1)
    )
    assert heard[0][0].tick < came_at < min(scene.tick for scene, seats in heard if seats)
    assert heard[-1][1] == [1]
    dashes = [event for scene, _ in heard for event in scene.events if isinstance(event, Dashed)]
    assert dashes
    assert dashes == table.host.events(Dashed)[-len(dashes) :]
    table.close()
