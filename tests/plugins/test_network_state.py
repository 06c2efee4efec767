"""A plugin's state crosses the network, but only to a machine that has loaded the plugin itself."""

import sys

import pytest

from game.network.errors import ProtocolError
from game.network.wire.messages import this_build
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.plugins import using_plugins
from game.testing import Arena


def test_a_snapshot_carries_a_plugins_component_and_never_loads_the_plugin(write_plugin, monkeypatch):
    write_plugin()
    with using_plugins("sample"), Arena() as arena:
        arena.bundle((9, 9), sys.modules["sample"].SampleWage(points=3))
        before, sent, hosts_build = (
            arena.match.state_hash(),
            encode_snapshot(arena.match.snapshot()),
            this_build(),
        )
        arena.step()
        arena.match.restore(decode_snapshot(sent))
        assert arena.match.state_hash() == before
    del sys.modules["sample"]
    monkeypatch.syspath_prepend(".")

    with pytest.raises(ProtocolError):
        decode_snapshot(sent)

    assert "sample" not in sys.modules
    assert this_build() != hosts_build
