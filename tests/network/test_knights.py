"""Each machine's choice of knight reaches every other."""

from components.command import Occupant


def knights(machine):
    return [seat.knight for seat in machine.run.scene.seats]


def test_guests_choose_their_knights_and_the_host_chooses_the_rest(make_table):
    party = tuple(Occupant(colour=seat, knight="doorward") for seat in range(4))
    table = make_table(party=party, seats=4)
    table.host.end.set_players({0: "Ann"}, {0: "lamplighter"})
    early, confused = table.join(), table.join("Cy")
    early.end.set_players({0: "Bob 0"}, {0: "gleaner"})
    confused.end.set_players({0: "Cy 0"}, {0: "crawler"})
    table.until(lambda: early.end.lobby.seats[1].knight == "gleaner")
    table.start()
    table.frames(20)

    late = table.call("Di")
    late.end.set_players({0: "Di 0"}, {0: "chandler"})
    table.until(lambda: late.run and len(late.run.scene.seats) == 4)
    table.frames(60)

    assert knights(table.host) == knights(early) == ["lamplighter", "gleaner", "doorward", "chandler"]
    table.finish()
    assert table.host.run.resyncs == 0
