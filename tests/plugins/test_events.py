"""A plugin can add types of event. They reach snapshots and the network, and replays leave them out."""

import sys
from pathlib import Path

from game.cli.main import main
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.plugins import using_plugins
from game.replay.track import Track
from game.testing import Arena

BELL = """
@dataclass(slots=True, kw_only=True)
class SampleRang(events.Event):
    times: int

class SampleBellSystem(System):
    appends = (SampleRang,)

    def process(self, tick):
        tick[events.Events].append(SampleRang(at=(3.0, 3.0), times=2))

class SampleListenerSystem(System):
    reads, appends = (SampleRang,), (Awards,)

    def process(self, tick):
        for rang in tick[events.Events].of(SampleRang):
            tick[Awards].append(Award(seat=0, source="bell", points=rang.times))

PLUGIN = Plugin(steps=[Step(536, "pickups", SampleBellSystem), Step(535, "pickups", SampleListenerSystem)])
"""


def test_a_plugins_event_is_heard_shown_and_sent(write_plugin):
    write_plugin(BELL)
    with using_plugins("sample"), Arena(audited=True) as arena:
        arena.step()

        assert [rang.times for rang in arena.seen(sys.modules["sample"].SampleRang)] == [2]
        assert arena.match.summary().scores[0] == 2
        before, sent = arena.match.state_hash(), encode_snapshot(arena.match.snapshot())
        arena.step()
        arena.match.restore(decode_snapshot(sent))
        assert arena.match.state_hash() == before


def test_a_replay_leaves_a_plugins_event_out_and_still_verifies(write_plugin):
    write_plugin(BELL)

    assert main(["sim", "--plugin", "sample", "--max-ticks", "5", "--record", "a.replay"]) == 0

    assert main(["replay", "a.replay", "--verify", "--plugin", "sample"]) == 0
    assert [type(event).__name__ for event in Track(Path("a.replay")).scene(3).events] == ["Scored"]
