"""A guest whose handshake stalls."""

from game.network.guest.client import Stage
from game.network.transport.endpoints import Listener


def test_a_guest_dials_again_if_the_answers_to_its_first_call_are_all_lost(make_table, monkeypatch):
    accept, accepted = Listener._accept, []

    def mute_the_first(*args):
        accepted.append(accept(*args))
        accepted[0].flush = lambda **_: None
        return accepted[-1]

    monkeypatch.setattr(Listener, "_accept", mute_the_first)

    guest = make_table().join()

    assert (guest.end.stage, len(accepted)) == (Stage.JOINED, 2)
