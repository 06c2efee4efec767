"""Two real windows play over a lossy link: `python -m tests.window.two_windows [PICTURES_FOLDER]`.

One hosts from the title and the other joins from the list, by real key events, real sockets and real mDNS.
Each is in a network namespace of its own, and a relay in a third passes their frames on, late or not at all.
They finish a versus match and a Descent floor, and must agree on the state hash after each. It runs in real
time for a few minutes, so it is not part of the test suite. It needs Linux.
"""

import heapq
import select
import socket
import subprocess
import sys
import tempfile
import threading
import time
from itertools import count
from pathlib import Path
from random import Random

from game.network.transport.simulated import LinkQuality
from tests.window.driver import Game, Keyboard, x_server

THIS = (sys.executable, "-m", "tests.window.two_windows")
QUALITY = LinkQuality(round_trip=0.12, jitter=0.02, loss=0.05)
PATIENCE_SECONDS = 240
MAX_SECONDS = 900
EVERY_PROTOCOL, IPV4, UDP = 3, b"\x08\x00", 17
SHORT_FLOOR = """
biome = "cistern"
music = "cistern"
next = "descent_grove"
route = ["fight"]
budget = 12
waves = 1
enemies = [{ archetype = "crawler", cost = 2 }]
"""


def relay(names, counts, stop):
    """Pass Ethernet frames between two interfaces, as a bad switch would."""
    ends = [socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(EVERY_PROTOCOL)) for _ in names]
    for end, name in zip(ends, names, strict=True):
        end.bind((name, 0))
    waiting, order, random, deadline = [], count(), Random(1), time.monotonic() + MAX_SECONDS
    while not stop.is_set() and time.monotonic() < deadline:
        for end in select.select(ends, [], [], 0.004)[0]:
            frame = bytearray(end.recv(4096))
            if frame[12:14] == IPV4 and frame[23] == UDP:
                frame[40:42] = bytes(2)  # A veth leaves the checksum unfinished, and zero means none.
            delay = QUALITY.delay(random)
            counts["lost" if delay is None else "passed"] += 1
            if delay is not None:
                heapq.heappush(waiting, (time.monotonic() + delay, next(order), frame, 1 - ends.index(end)))
        while waiting and waiting[0][0] <= time.monotonic():
            _, _, frame, to = heapq.heappop(waiting)
            ends[to].send(frame)


def open_machine(display, home, number, *args):
    """A window in a new namespace, with a cable to this one."""
    game = Game(display, home, *args, program=("unshare", "--net", *THIS, "--window"))
    inside = f"nsenter --target {game.process.pid} --net ip"
    for command in (
        f"ip link add cable{number} type veth peer name lan netns {game.process.pid}",
        f"ip link set cable{number} up",
        f"{inside} address add 10.0.0.{number}/24 dev lan",
        f"{inside} link set lan up",
        f"{inside} link set lo up",
    ):
        subprocess.run(command.split(), check=True)
    game("window.set_options(session.options.changed('quality', 'low')), run_free(max_draws_a_second=2)")
    return game


def wait(game, condition, meanwhile=lambda: time.sleep(0.2)):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not game(condition):
        assert time.monotonic() < deadline, f"never {condition}, on {game('screen')}"
        assert not game("getattr(top, 'problem', None)"), game("top.words()")
        meanwhile()


def type_line(game, text):
    game("frames(draw=False)")
    game.xdotool("type", text)
    game.keys("Return")


def fight(*games):
    """Hold the keys that a bot would."""
    for game in games:
        advice = game("advice_now()")
        if advice.pop("use", False):
            game.xdotool("key", "e")
        Keyboard(game).play(**advice)


def agreed_ending(host, guest):
    ending = "kept_run.ending and (kept_run.ending[0].ticks, kept_run.ending[1])"
    for game in host, guest:
        game.hold()
        wait(game, ending)
    assert host(ending) == guest(ending), (host(ending), guest(ending))
    assert guest("kept_run.resyncs, kept_run.was_cut_short") == [0, False]
    return "tick {} with the hash {}".format(*host(ending))


def play(host, guest, photograph):
    ann, bob = Keyboard(host), Keyboard(guest)
    ann.choose("Host")
    type_line(host, "Ann")
    bob.choose("Join")
    type_line(guest, "Bob")
    wait(guest, "top.rows()[0].label == 'Ann'")
    bob.choose("Ann")
    type_line(guest, host("link.peer.code").lower())
    wait(guest, "top.rows()[0].label == 'Download'")
    bob.choose("Download")
    wait(guest, "screen == 'GuestLobby'")

    ann.choose("Mode")
    while host("session.choices.kill_limit") != 3:
        ann.choose("Kills to win")
    bob.choose("I am ready")
    wait(host, "link.lobby.is_ready")
    photograph("lobby")
    ann.choose("Start")
    wait(guest, "screen == 'NetworkRun' and scene.tick > 200")
    photograph("versus")
    for game in host, guest:
        game("remember_run()")
    wait(host, "bool(scene.result)", lambda: fight(host, guest))
    print("Versus ended on", agreed_ending(host, guest), flush=True)
    for game in host, guest:
        wait(game, "screen == 'NetworkVersusResults' and top.age > 1")
    photograph("results")
    for player in ann, bob:
        player.choose("Back to the lobby")

    while host("session.choices.mode") != "coop":
        ann.choose("Mode")
    while host("session.choices.level") != "descent":
        ann.choose("Level")
    while host("session.choices.difficulty") != "easy":
        ann.choose("Difficulty")
    wait(guest, "not link.lobby.playing")
    bob.choose("I am ready")
    wait(host, "link.lobby.is_ready")
    ann.choose("Start")
    wait(guest, "screen == 'NetworkRun' and scene.tick > 30")
    wait(guest, "run.play.match.summary().floor == 2 or scene.result", lambda: fight(host, guest))
    assert not guest("scene.result"), "the party fell on the first floor"
    host.hold()
    ann.press("pause")
    wait(guest, "run.status.banner == 'Paused by Ann'")
    photograph("descent")
    for game in host, guest:
        game("remember_run()")
    ann.choose("Back to the lobby")
    ann.choose("End the run")
    print("The Descent reached floor 2, and was ended on", agreed_ending(host, guest), flush=True)
    wait(guest, "screen == 'GuestLobby'")


def isolated(host_display, guest_display, pictures=None):
    assert not subprocess.check_output(["ip", "-o", "address"]), "this must run in a new network namespace"
    with tempfile.TemporaryDirectory() as folder:
        mod, counts, games = Path(folder, "short_floor"), {"passed": 0, "lost": 0}, {}
        (mod / "boards").mkdir(parents=True)
        (mod / "boards/descent.toml").write_text(SHORT_FLOOR)

        def photograph(name):
            for role, game in games.items() if pictures else ():
                game(f"photograph({str(Path(pictures, f'{name}-{role}.png').absolute())!r})")

        stop = threading.Event()
        try:
            games["host"] = open_machine(host_display, Path(folder, "ann"), 1, "--mod", mod)
            games["guest"] = open_machine(guest_display, Path(folder, "bob"), 2)
            threading.Thread(target=relay, args=(["cable1", "cable2"], counts, stop)).start()
            play(*games.values(), photograph)
            print("The relay passed {passed} frames, and lost {lost}".format(**counts))
        finally:
            stop.set()
            statuses = [game.close() for game in games.values()]
    return any(statuses)


def main(args):
    if args[:1] == ["--window"]:
        from tests.window.puppet import serve

        assert not subprocess.check_output(["ip", "-o", "address"]), (
            "this must run in a new network namespace"
        )
        del sys.argv[1]
        return serve(real_sockets=True)
    if args[:1] == ["--isolated"]:
        return isolated(*args[1:])
    with x_server() as first, x_server() as second:
        command = ["unshare", "--user", "--map-root-user", "--net", *THIS, "--isolated", first, second, *args]
        return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
