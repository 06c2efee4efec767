from game.devices.device import Device, Press
from game.devices.party import BOT, Party


def party_of(*devices):
    party = Party()
    for device in devices:
        party.join(device)
    return party


def test_a_fifth_takes_over_a_bot_but_never_a_person():
    party = party_of(Device("pad"), Device("pad"), BOT, Device("pad"))

    assert party.join(Device("pad")) == 2
    assert party.join(Device("pad")) is None


def test_whoever_comes_back_gets_the_seat_that_they_left_and_so_its_respawn():
    first, third = Device("pad"), Device("pad")
    party = party_of(first, Device("pad"), third)
    party.leave(0)
    party.leave(2)

    assert party.join(third) == 2
    assert party.join(BOT) == 0
    assert party.join(first) == 0

    party.leave(0)
    party.leave(2)
    party.forget_departures()
    assert party.join(third) == 0


def test_changing_colour_passes_over_people_and_trades_with_bots():
    party = party_of(Device("pad"), Device("pad"), BOT)

    party.next_colour(0)

    assert [party.colour_of(seat) for seat in range(3)] == [2, 1, 0]


def test_only_an_unseated_device_reclaims_a_seat_and_a_stray_key_does_not():
    stays, goes, keyboard = Device("pad"), Device("pad"), Device("keyboard")
    party = party_of(stays, goes)
    goes.connected = False

    assert party.reclaim(Press(stays, "a", "accept", "use")) is None
    assert party.reclaim(Press(keyboard, "ESCAPE", "back", "")) is None
    assert party.reclaim(Press(keyboard, "ENTER", "accept", "")) == 1
    assert not party.lost
