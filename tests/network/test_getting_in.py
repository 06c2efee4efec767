"""The code, the version, and the lobby."""

from random import Random

import pytest

from game import VERSION
from game.network import addresses
from game.network.errors import NetworkError
from game.network.guest import handshake
from game.network.guest.client import Stage
from game.network.host.seating import BOT
from game.network.join_code import CodeExchange
from game.network.lobby import MAX_MACHINES
from game.network.transport.endpoints import Listener, dial
from game.network.transport.ports import UdpPort
from game.network.wire.codec import decode, encode
from game.network.wire.messages import Challenge, Hello, Proof, Ready, Sit, Welcome
from tests.network.table import CODE, POOR


def reason(guest):
    assert guest.end.stage is Stage.CLOSED
    assert "\n" not in str(guest.end.problem)
    return guest.end.problem.reason


def names(machine):
    return [seat and (seat.name or "bot") for seat in machine.end.lobby.seats]


@pytest.mark.parametrize("code", [CODE, " tide-42\n", "ti de 42"])
def test_the_code_is_taken_as_people_type_it(make_table, code):
    table = make_table(POOR)
    assert names(table.join(code=code)) == ["Ann", "Bob 0", None, None]


def test_a_wrong_code_is_refused_and_learns_nothing(make_table):
    table = make_table(POOR)
    guest = table.join(code="TIDE43")
    assert reason(guest) == "wrong_code"
    assert (guest.end.lobby.seats, guest.end.machine, names(table.host)[1]) == ((), -1, None)


def test_guessing_is_limited_and_shuts_out_nobody_else(make_table):
    table = make_table()
    tries = [reason(table.join(code=f"NO{number}", ip="127.9.9.9")) for number in range(7)]
    assert tries == ["wrong_code"] * 5 + ["too_many_guesses"] * 2
    assert reason(table.join(ip="127.9.9.9")) == "too_many_guesses"
    assert table.join().end.stage is Stage.JOINED
    table.frames(11 * 60)
    assert table.join("Cy", ip="127.9.9.9").end.stage is Stage.JOINED


def test_guesses_made_all_at_once_are_limited_too(make_table):
    table = make_table()
    guests = [table.call(code=f"NO{number}", ip="127.9.9.9") for number in range(8)]
    table.until(lambda: all(guest.end.problem for guest in guests))
    assert [reason(guest) for guest in guests].count("wrong_code") == 5


@pytest.mark.parametrize("answers", [False, True], ids=["from false addresses", "from one real address"])
def test_a_flood_of_calls_shuts_out_nobody_else(make_table, answers):
    table, calls = make_table(), []

    def flood():
        for _ in range(3):
            port = table.network.port("127.9.9.9" if answers else f"127.9.{len(calls)}.1")
            calls.append((port, dial(port, table.host.port.address)))
            calls[-1][1].flush()
        for port, connection in calls[-9:] if answers else ():
            for packet, sender in port.receive():
                connection.receive(packet, sender)
            connection.flush()
        table.frames(1)

    for _ in range(20):
        flood()
    guest = table.call()
    for _ in range(15):
        flood()
    assert guest.end.stage is Stage.JOINED
    assert answers or all(port.bytes_received < port.bytes_sent for port, _ in calls)


def test_nothing_on_the_wire_can_be_read(make_table):
    table, packets = make_table(), []
    guest = table.call("Bartholomew")
    for port in guest.port, table.host.port:
        port.send = lambda packet, to, send=port.send: (packets.append(packet), send(packet, to))
    table.until(lambda: guest.end.stage is Stage.JOINED)
    assert not any(secret in b"".join(packets) for secret in (CODE.encode(), b"Bartholomew", b"key_share"))


def test_a_machine_in_the_middle_cannot_pass_the_proofs_along(make_table):
    table = make_table()
    front, back = table.network.port(), table.network.port()
    listener, onward = Listener(front), dial(back, table.host.port.address)
    guest, accepted, seen = table.call(address=front.address), [], []

    def relay():
        accepted.extend(listener.receive())
        for packet, sender in back.receive():
            onward.receive(packet, sender)
        for source, target in [(accepted[0], onward), (onward, accepted[0])] if accepted else ():
            for data in source.take_messages():
                seen.append(type(decode(data)))
                target.send(data)
        listener.flush()
        onward.flush()
        return guest.end.problem

    table.until(relay)
    assert reason(guest) == "wrong_code"
    assert seen[:3] == [Hello, Challenge, Proof]
    assert Welcome not in seen


def test_a_false_host_that_waves_everyone_in_is_found_out(make_table):
    table = make_table()
    port = table.network.port()
    listener, guest, accepted = Listener(port), table.call(address=port.address), []

    def pretend():
        accepted.extend(listener.receive())
        for data in accepted[0].take_messages() if accepted else ():
            share = CodeExchange("GUESS", listener.certificate, is_host=True).key_share
            message = decode(data)
            accepted[0].send(encode(Challenge(key_share=share)) if isinstance(message, Hello) else data)
        listener.flush()
        return guest.end.problem

    table.until(pretend)
    assert reason(guest) == "false_host"


def test_a_caller_that_skips_the_code_is_cut_off(make_table):
    table = make_table()
    port = table.network.port()
    connection = dial(port, table.host.port.address)
    connection.send(encode(Sit(name="Eve", players={0: "Eve"}, may_watch=True)))

    def is_cut_off():
        for packet, sender in port.receive():
            connection.receive(packet, sender)
        connection.flush()
        return connection.is_closed

    assert table.until(is_cut_off) < 3
    assert (connection.take_messages(), names(table.host)[1]) == ([], None)


def test_another_version_is_named(make_table, monkeypatch):
    table = make_table()
    monkeypatch.setattr(handshake, "VERSION", "0.0.1")
    guest = table.join()
    assert reason(guest) == "other_version"
    assert VERSION in str(guest.end.problem)
    assert "0.0.1" in str(guest.end.problem)


def test_the_same_version_with_other_rules_is_refused(make_table, monkeypatch):
    table = make_table()
    monkeypatch.setattr(handshake, "this_build", lambda: "changed")
    assert reason(table.join()) == "other_content"


def test_no_answer(make_table):
    assert reason(make_table().join(address=("127.0.0.200", 9))) == "no_answer"


def test_a_port_in_use():
    first = UdpPort(("127.0.0.1", 0))
    try:
        with pytest.raises(NetworkError, match=f"Port {first.address[1]} is in use"):
            UdpPort(first.address)
    finally:
        first.close()


def test_when_the_seats_are_full_a_guest_watches_or_is_told(make_table):
    table = make_table(seats=1)
    assert reason(table.join(may_watch=False)) == "full"
    watchers = [table.join(f"W{number}") for number in range(MAX_MACHINES - 1)]
    assert [each.name for each in table.host.end.lobby.spectators] == [f"W{n}" for n in range(len(watchers))]
    assert reason(table.join()) == "full"


def test_sofa_players_take_empty_seats_and_then_the_bots(make_table):
    table = make_table(mode="versus", level="colonnade")
    table.host.end.set_bot(1)
    table.host.end.set_bot(2)
    guest = table.join(players=4)
    assert names(guest) == ["Ann", "Bob 3", "bot", "Bob 0", "Bob 1", "Bob 2"]
    guest.end.set_players({0: "Bob 0", 2: "Di"})
    guest.end.move(0, 2)
    guest.end.move(2, 0)
    table.frames(20)
    assert names(guest) == ["Ann", None, "Bob 0", "bot", None, "Di"]
    assert guest.end.lobby.teams == 2


def test_the_lobby_shows_readiness_and_ping(make_table):
    table = make_table(POOR)
    bob, cy = table.join(), table.join("Cy")
    bob.end.set_ready(True)
    table.frames(240)
    assert [each.ready for each in cy.end.lobby.machines] == [True, True, False]
    assert 100 < cy.end.lobby.machines[1].ping < 180
    assert not table.host.end.lobby.is_ready
    cy.end.set_ready(True)
    table.until(lambda: table.host.end.lobby.is_ready)


def test_a_name_is_only_text(make_table):
    table = make_table()
    guest = table.join()
    guest.end.set_players({0: "\x1b[2J{x}\n\u202e../é" + "\u0301" * 9, 1: "\0", 2: "長" * 50})
    table.frames(20)
    assert names(table.host)[1:] == ["[2J{x} ../é\u0301\u0301", "?", "長" * 20]


def test_a_removed_guest_is_told_and_its_code_stops_working(make_table):
    table = make_table()
    bob, cy = table.join(), table.join("Cy")
    table.start()
    table.host.end.remove(bob.end.machine)
    table.frames(30)
    assert (reason(bob), table.host.end.lobby.seats[1], cy.end.stage) == ("removed", BOT, Stage.JOINED)
    assert reason(table.join()) == "wrong_code"
    assert table.join("Di", code=table.host.end.code).end.stage is Stage.JOINED


@pytest.mark.parametrize(
    "messages",
    [[b"\x06" + b" " * 2000], [encode(Ready(ready=True))] * 200, [b"\xff"], [encode(Proof(proof=b""))]],
    ids=["too large", "too many", "unknown", "out of turn"],
)
def test_a_guest_that_breaks_the_rules_is_dropped_alone(make_table, messages):
    table = make_table()
    bob, cy = table.join(), table.join("Cy")
    for message in messages:
        bob.end._connection.send(message)
    table.until(lambda: bob.end.problem)
    table.frames(20)
    assert names(cy) == ["Ann", None, "Cy 0", None]


def test_stray_and_damaged_packets_are_ignored(make_table):
    table, random, real = make_table(), Random(1), []
    guest, stray = table.call(), table.network.port()
    guest.port.send = lambda packet, to, send=guest.port.send: (real.append(packet), send(packet, to))
    table.until(lambda: guest.end.stage is Stage.JOINED)
    table.start()
    for _ in range(300):
        damaged = bytearray(random.choice(real))
        damaged[random.randrange(min(40, len(damaged)))] ^= 1 << random.randrange(8)
        for packet in bytes(damaged), random.randbytes(random.choice((0, 1, 30, 1300))):
            stray.send(packet, random.choice((table.host.port.address, guest.port.address)))
        table.frames(1)
    assert guest.end.stage is Stage.JOINED
    table.finish()


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 127.0.0.1 ", ("127.0.0.1", addresses.DEFAULT_PORT)),
        ("127.0.0.1:5", ("127.0.0.1", 5)),
        ("::1", ("::1", addresses.DEFAULT_PORT)),
        ("[::1]:5", ("::1", 5)),
    ],
)
def test_addresses(typed, address):
    assert addresses.resolve(typed) == address == addresses.resolve(addresses.as_text(address))


@pytest.mark.parametrize("typed", ["", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:70000", "127.0.0.1:x", ":5"])
def test_what_is_not_an_address(typed):
    with pytest.raises(NetworkError, match="is not an address"):
        addresses.resolve(typed)
