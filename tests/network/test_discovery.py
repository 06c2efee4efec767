"""mDNS, which is only ever tried inside network namespaces that this test makes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import VERSION

ISOLATED = ["unshare", "--user", "--map-root-user", "--net"]


def can_make_a_network():
    try:
        command = [*ISOLATED, "ip", "link", "add", "near", "type", "veth", "peer", "name", "far"]
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def test_a_guest_on_another_machine_sees_an_announced_game_come_change_back_and_forth_and_go():
    if not can_make_a_network():
        pytest.skip("network namespaces cannot be made here")
    here = Path(__file__).parent
    done = subprocess.run(
        [*ISOLATED, sys.executable, here / "discovery_lan.py"],
        env=os.environ | {"PYTHONPATH": str(here.parents[1])},
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 0, done.stderr
    game = {"name": "Ann", "address": ["10.0.0.1", 5000], "mode": "coop", "level": "temple"}
    game |= {"version": VERSION, "playing": False}
    empty, joined = [game | {"seats": "0/4"}], [game | {"seats": "1/4"}]
    assert [*map(json.loads, done.stdout.splitlines())] == [
        {"games": games, "code_heard": False} for games in (empty, joined, empty, [])
    ]
