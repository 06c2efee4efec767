"""`tidewick host` and `tidewick join`, as real processes on loopback."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli.main import main
from game.content import load
from game.content.new_mod import write_mod
from game.errors import BadInputError
from game.headless.network_play import join_run
from game.network.transport.ports import UdpPort
from game.replay.track import Track
from tests.network.relay import lossy_relay
from tests.network.table import POOR, built_in

ROOT = Path(__file__).parents[2]
PATIENCE = 300


@pytest.fixture
def tidewick():
    started = []

    def start(*args):
        command = [sys.executable, "-m", "game", *map(str, args), "--headless", "--json"]
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def start_host(tidewick, *args):
    host = tidewick("host", "--bind", "127.0.0.1", "--port", 0, "--seed", 1, *args)
    line = host.stderr.readline()
    found = re.fullmatch(r"Hosting at 127.0.0.1:(\d+) with the code (\w+)\n", line)
    assert found, line
    return host, int(found[1]), found[2]


def last_lines(*processes):
    """What each prints. The first to fail ends the wait, since a host would wait for ever for its guests."""
    deadline, running = time.monotonic() + PATIENCE, list(processes)
    while running:
        assert time.monotonic() < deadline, f"still running: {[each.args for each in running]}"
        time.sleep(0.05)
        for process in [each for each in running if each.poll() is not None]:
            assert process.returncode == 0, f"{process.args}: {process.stderr.read()}"
            running.remove(process)
    return [json.loads(process.stdout.read()) for process in processes]


def test_processes_end_alike_through_a_lossy_relay_and_their_replays_verify(tidewick, tmp_path):
    replays = [tmp_path / f"{number}.replay" for number in range(3)]
    run = "--mode", "versus", "--players", 6, "--bots", 3, "--max-ticks", 300
    host, port, code = start_host(tidewick, *run, "--record", replays[0])
    wrong = tidewick("join", f"127.0.0.1:{port}", "--code", "WRONG")
    assert wrong.communicate(timeout=PATIENCE) == ("", "tidewick: That is not the host's code.\n")
    assert wrong.returncode == 2
    with lossy_relay(port, POOR) as relay:
        guests = [
            tidewick("join", f"127.0.0.1:{relay}", "--code", code, "--record", path) for path in replays[1:]
        ]
        lines = last_lines(host, *guests)
    assert lines[0] == lines[1] == lines[2]
    assert (lines[0]["ticks"], lines[0]["resyncs"], len(lines[0]["scores"])) == (300, 0, 6)
    assert [main(["replay", "--verify", str(path)]) for path in replays] == [0, 0, 0]


def test_a_host_with_a_plugin_admits_only_a_guest_that_loaded_it_too(tidewick):
    plugin = "--plugin", "examples/leech/leech.py"
    host, port, code = start_host(tidewick, *plugin, "--mod", "examples/leech/mod", "--max-ticks", 30)
    join = "join", f"127.0.0.1:{port}", "--code", code, "--accept-mods"
    without = tidewick(*join)
    assert "the same plugins" in without.communicate(timeout=PATIENCE)[1]
    assert without.returncode == 2
    hosts_line, guests_line = last_lines(host, tidewick(*join, *plugin))
    assert guests_line == hosts_line


def test_a_headless_guest_that_has_not_agreed_to_mods_is_told_how_to(make_table, tmp_path):
    write_mod(mod := tmp_path / "brutes")
    guest = make_table(library=load([mod])).join()
    with pytest.raises(BadInputError, match=r"^the host plays with brutes; add --accept-mods[^\n]*$"):
        join_run(guest.end, "idle", None, accept_mods=False)


def test_a_late_headless_guest_saves_a_whole_replay_though_the_host_has_gone(
    make_table, tmp_path, monkeypatch
):
    monkeypatch.setattr("game.network.guest.run.MAX_RECORDED_AT_CLOSE", 10)
    monkeypatch.setattr("game.network.guest.run.EXTRA_RECORDED_PER_POLL_AFTER_ENDING", 3)
    table = make_table(bot="idle")
    run = table.start()
    table.frames(300)
    guest = table.join(loaded=built_in())
    run.end()
    table.until(lambda: guest.run and guest.run.ending)
    table.host.end.close()
    table.until(lambda: guest.end.problem)
    assert not guest.run.is_recorded

    join_run(guest.end, "idle", tmp_path / "late.replay", accept_mods=False)

    assert len(Track(tmp_path / "late.replay")) == run.ending[0].ticks + 1


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--players", "2", "--bots", "2"], "leaves no seat for the host"),
        (["--players", "5"], "4"),
        (["--code", " "], "A code has"),
        (["--bot", "clever"], "there is no bot"),
        (["--difficulty", "absurd"], "absurd"),
    ],
)
def test_a_host_that_cannot_work_says_so_in_one_line(capsys, args, words):
    assert main(["host", "--headless", "--bind", "127.0.0.1", "--port", "0", *args]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_port_in_use_is_one_line(capsys):
    port = UdpPort(("127.0.0.1", 0))
    status = main(["host", "--headless", "--bind", "127.0.0.1", "--port", str(port.address[1])])
    port.close()
    [line] = capsys.readouterr().err.splitlines()
    assert (status, "is in use" in line) == (2, True)


def test_nothing_opens_a_socket_until_host_or_join_is_chosen():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and opened.append(event))
import game.network.guest.client, game.network.host.server
from game.cli.main import main
main(["sim", "--max-ticks", "5", "--json"])
sys.exit(", ".join(opened) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
