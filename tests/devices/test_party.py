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


def versus_party(*devices):
    party = Party()
    for device in devices:
        party.join(device)
    party.set_layout(6, 2)
    return party


def test_in_teams_people_join_the_side_with_fewer_people_in_place_of_a_bot():
    party, devices = versus_party(), [Device("pad") for _ in range(7)]
    for team in 0, 1:
        party.set_bots(team, 3)

    assert [party.join(device) for device in devices] == [0, 1, 2, 3, 4, 5, None]
    assert party.change_team(0) is None


def test_changing_team_never_leaves_a_side_empty_or_in_the_other_sides_colours():
    one, other = Device("keyboard"), Device("pad")
    party = versus_party(one, other)
    party.next_colour(1)

    assert party.change_team(0) == 3
    assert (party.people, party.bots) == ({1: other, 3: one}, [0])
    assert [party.colour_of(seat) for seat in (0, 1, 3)] == [0, 3, 1]
    assert party.change_team(3) == 0
    assert (party.people, party.bots) == ({0: one, 1: other}, [3])


def test_a_bot_stands_in_for_whoever_leaves_a_team():
    party = versus_party(Device("keyboard"), Device("pad"))
    party.leave(1)
    assert party.bots == [1]
    assert list(party.allowed_bot_counts(0)) == [0, 1, 2]
    assert list(party.allowed_bot_counts(1)) == [1, 2, 3]


def test_going_back_to_four_seats_keeps_the_first_four_people():
    devices = [Device("pad") for _ in range(4)]
    party = versus_party(*devices)
    party.join(Device("keyboard"))
    party.set_bots(1, 1)
    party.set_layout(4, 1)
    assert [member.controller for member in party.seats] == devices
