"""A guest whose handshake stalls."""

import pytest

from game.network.guest.client import Stage
from game.network.guest.handshake import ANSWER_SECONDS
from game.network.join_code import HANDSHAKE_SECONDS
from game.network.transport.endpoints import Listener


def mute_calls(monkeypatch, count):
    """The host's answers to its first calls are lost, after the address check. Returns the calls so far."""
    accept, accepted = Listener._accept, []

    def muting(*args):
        accepted.append(accept(*args))
        if len(accepted) <= count:
            accepted[-1].flush = lambda **_: None
        return accepted[-1]

    monkeypatch.setattr(Listener, "_accept", muting)
    return accepted


@pytest.mark.parametrize("lost", [1, 5])
def test_a_guest_dials_again_while_the_answers_to_its_calls_are_lost(make_table, monkeypatch, lost):
    accepted = mute_calls(monkeypatch, lost)

    guest = make_table().join()

    assert (guest.end.stage, len(accepted)) == (Stage.JOINED, lost + 1)


def test_a_guest_gives_up_sooner_on_an_address_that_sends_nothing_back(make_table, monkeypatch):
    mute_calls(monkeypatch, 100)
    table = make_table()
    to_nobody, to_host = table.call(address=("127.0.0.200", 9)), table.call("Cy")

    first = table.until(lambda: to_nobody.end.problem)
    second = first + table.until(lambda: to_host.end.problem)

    assert (first, second) == pytest.approx((ANSWER_SECONDS, HANDSHAKE_SECONDS), abs=0.1)
    assert to_nobody.end.problem.reason == to_host.end.problem.reason == "no_answer"
