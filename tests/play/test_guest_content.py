"""What a guest takes from the host's mods."""

import pytest

from game.content.words import name_of, say
from game.devices.device import Device
from game.network.addresses import as_text
from game.play.network.guest_link import GuestLink
from game.play.session import Session
from tests.window.fake_lan import CODE, FakeLan

WORDS = """
[title]
play = "Jouer"
[relics]
prism = "Prisme"
[knights]
duellist = "Sir Parry"
"""


@pytest.fixture
def session(tmp_path):
    """A player with no mods, on a network whose host has a knight of its own and a translation."""
    (tmp_path / "archetypes").mkdir()
    (tmp_path / "archetypes" / "duellist.toml").write_text('extends = "gleaner"')
    (tmp_path / "words.toml").write_text(WORDS)
    session = Session()
    session.sockets = FakeLan()
    session.sockets.host(mods=[tmp_path])
    yield session
    session.sockets.clear()


def join(session):

    lan = session.sockets
    session.party.seat_first_player(Device("pad"))
    link = GuestLink(session, "Gil", as_text(lan.machines[0].port.address), CODE)
    for _ in range(120):
        lan.advance(1 / 60)
        link.poll()
        link.peer.accept_mods()
    return link


def test_a_guest_gets_the_words_for_a_hosts_knight_and_still_has_that_knight_on_joining_again(session):
    link = join(session)
    assert name_of("knights", "duellist") == "Sir Parry"
    assert (say("title.play"), name_of("relics", "prism")) == ("Play", "Prism")
    link.choose_knight(1, "duellist")
    link.close()
    assert (name_of("knights", "duellist"), session.knight_in(0)) == ("Duellist", "knight")

    link = join(session)
    assert link.lobby.seats[1].knight == "duellist"
    link.close()
