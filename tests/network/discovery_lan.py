"""Run by test_discovery.py inside a new network namespace. It makes a second one, and joins the two.

It prints what a guest in the second finds of the hosts in the first.
"""

import json
import subprocess
import sys
import time
from dataclasses import asdict

from components.run import RunSettings
from game.content import load
from game.network.discovery import GameFinder
from game.network.host.server import LOBBY_SECONDS, Host
from game.network.transport.ports import UdpPort

PATIENCE = 60
CODE = "SECRET"


def ip(*commands):
    for command in commands:
        subprocess.run(["ip", *command.split()], check=True)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def hosts():
    guest = subprocess.Popen(
        ["unshare", "--net", sys.executable, __file__, "guest"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    guest.stdout.readline()
    ip(f"link add near type veth peer name far netns {guest.pid}", "link set lo up")
    ip("address add 10.0.0.1/24 dev near", "link set near up")
    guest.stdin.close()
    guest.stdout.readline()

    def host(name, address, announce):
        return Host(UdpPort(address), load(), RunSettings(), name=name, code=CODE, announce=announce)

    with host("Quiet", ("0.0.0.0", 5001), False), host("Local", ("127.0.0.1", 5002), True):
        with host("Ann", ("0.0.0.0", 5000), True) as announced:
            print(guest.stdout.readline().decode(), end="")
            for players in {0: "Ann"}, {}:
                announced.set_players(players)
                time.sleep(LOBBY_SECONDS)  # A poll that came sooner would not send the change.
                announced.poll()
                print(guest.stdout.readline().decode(), end="")
        print(guest.stdout.readline().decode(), end="")
    sys.exit(guest.wait(PATIENCE))


def guest():
    print("made", flush=True)
    sys.stdin.read()
    ip("address add 10.0.0.2/24 dev far", "link set far up", "link set lo up")
    finder = GameFinder()
    print("looking", flush=True)
    for seats in ["0/4"], ["1/4"], ["0/4"], []:
        wait_for(lambda seats=seats: [game.seats for game in finder.games] == seats)
        # zeroconf's thread goes on changing the cache, so read copies.
        records = [record for name in finder._zeroconf.cache.cache.copy().values() for record in name.copy()]
        heard = repr(records) + "".join(getattr(record, "text", b"").decode() for record in records)
        print(json.dumps({"games": [*map(asdict, finder.games)], "code_heard": CODE in heard}), flush=True)
    finder.close()


if __name__ == "__main__":
    addressed = subprocess.run(["ip", "-o", "address"], capture_output=True, check=True).stdout
    assert not addressed, "this must run in a new network namespace"
    guest() if sys.argv[1:] else hosts()
