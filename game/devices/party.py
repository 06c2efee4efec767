"""Which device or bot sits in which seat."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from components.command import Occupant
from components.units import COLOURS, SEAT_COUNT
from game.devices.device import Device, Press

BOT: Final = "bot"
Controller = Device | Literal["bot"]
"""What plays a seat."""


@dataclass(frozen=True, slots=True)
class PartyMember:
    """The occupant of a seat."""

    colour: int
    controller: Controller


class Party:
    """The seats. It lasts longer than a run, so a device keeps its seat through respawns and retries."""

    def __init__(self) -> None:
        self.seats: list[PartyMember | None] = [None] * SEAT_COUNT
        self.teams = 1
        """Seats belong to teams 0, 1 and so on in turn, and so do colours."""
        self.knights: dict[int, str] = {}
        """The knight chosen for each seat, whoever sits there. A seat with no entry has the default."""
        self._former_seats: dict[Device, int] = {}
        """The seat that each device left in this run. It rejoins there, so it cannot skip a respawn."""

    @property
    def occupants(self) -> tuple[Occupant | None, ...]:
        """The party in the form that a Match takes, without devices."""
        return tuple(
            Occupant(colour=member.colour, bot=member.controller == BOT, knight=self.knights.get(seat, ""))
            if member
            else None
            for seat, member in enumerate(self.seats)
        )

    @property
    def people(self) -> dict[int, Device]:
        """Each person's device, by seat."""
        return {
            seat: member.controller
            for seat, member in enumerate(self.seats)
            if member and isinstance(member.controller, Device)
        }

    @property
    def solo_seat(self) -> int | None:
        """The seat of the only person, if there is just one."""
        return next(iter(self.people)) if len(self.people) == 1 else None

    @property
    def has_room(self) -> bool:
        """Whether another person could join, if need be in place of a bot."""
        return len(self.people) < len(self.seats)

    @property
    def bots(self) -> list[int]:
        """The seats that bots fill."""
        return [seat for seat, member in enumerate(self.seats) if member and member.controller == BOT]

    @property
    def free(self) -> list[int]:
        """The empty seats."""
        return [seat for seat, member in enumerate(self.seats) if not member]

    @property
    def lost(self) -> list[int]:
        """The seats whose pad is unplugged."""
        return [seat for seat, device in self.people.items() if not device.connected]

    @property
    def seat_for_newcomer(self) -> int | None:
        """Where the next person would sit: in a free seat, or else in place of the last bot.

        With several teams, it is on the team with the fewest people, in place of a bot if it has one.
        """
        if self.teams == 1:
            return next(iter(self.free or self.bots[-1:]), None)
        team = min(range(self.teams), key=lambda team: len(self.seats_in(team, self.people)))
        return next(iter(self.seats_in(team, self.bots) or self.seats_in(team, self.free)), None)

    def set_layout(self, seats: int, teams: int) -> None:
        """Change to a mode's seats and teams. The people who fit stay, and the bots go."""
        if (seats, teams) != (len(self.seats), self.teams):
            people = list(self.people.values())
            self.seats, self.teams = [None] * seats, teams
            self.forget_departures()
            for device in people:
                self.join(device)

    def seats_in(self, team: int, among: Container[int] | None = None) -> list[int]:
        """A team's seats, or only those that are `among` some others."""
        seats = range(team, len(self.seats), self.teams)
        return [seat for seat in seats if among is None or seat in among]

    def bot_count(self, team: int) -> int:
        """How many bots a team has."""
        return len(self.seats_in(team, self.bots))

    def allied_bots(self, seat: int) -> list[int]:
        """The seats of the bots on a seat's team."""
        return self.seats_in(seat % self.teams, self.bots)

    def seat_of(self, device: Device) -> int | None:
        """Where a device sits, if it does."""
        return next((seat for seat, its in self.people.items() if its is device), None)

    def former_seat(self, device: Device) -> int | None:
        """The seat that a device left in this run, if no other person has taken it."""
        seat = self._former_seats.get(device)
        return None if seat in self.people else seat

    def forget_departures(self) -> None:
        """Forget who left which seat. It is called between runs."""
        self._former_seats.clear()

    def colour_of(self, seat: int) -> int:
        """The colour of a seat's occupant. An empty seat has the colour with its own number."""
        member = self.seats[seat]
        return member.colour if member else seat

    def join(self, controller: Controller) -> int | None:
        """Seat a person or a bot. Returns the seat, if there is one.

        Someone who comes back gets the seat that they left, unless another person has it.
        """
        if isinstance(controller, Device) and (former := self.former_seat(controller)) is not None:
            stand_in = self.seats[former]
            self.seats[former] = PartyMember(
                stand_in.colour if stand_in else self._free_colour(former), controller
            )
            return former
        seat = self.seat_for_newcomer if isinstance(controller, Device) else next(iter(self.free), None)
        if seat is not None:
            self.hand_over(seat, controller)
        return seat

    def seat_first_player(self, device: Device) -> None:
        """For whoever presses on the title. A lone player changes to this device, and a party is kept."""
        self.remove_lost()
        if self.solo_seat is not None:
            self.hand_over(self.solo_seat, device)
        elif not self.people:
            self.join(device)

    def seat_bots(self, counts: Sequence[int]) -> None:
        """Give each team this many bots, if they fit. With no count, versus fills up and co-op has none."""
        for team in range(self.teams):
            allowed = self.allowed_bot_counts(team)
            default = allowed[-1] if self.teams > 1 else 0
            wanted = counts[team] if team < len(counts) else default
            self.set_bots(team, max(allowed[0], min(wanted, allowed[-1])))

    def remove_lost(self) -> None:
        """Between runs, free the seats whose pad is unplugged."""
        for seat in self.lost:
            self.leave(seat)

    def restore(self, occupants: Sequence[Occupant | None], devices: Sequence[Device]) -> None:
        """Seat a run's party. People get these devices in order, and any left over wait for a pad."""
        spare = list(devices)
        self.seats = [None] * len(self.seats)
        for seat, who in enumerate(occupants):
            if who:
                self.knights[seat] = who.knight
            if who and who.bot:
                self.seats[seat] = PartyMember(who.colour, BOT)
            elif who:
                self.seats[seat] = PartyMember(
                    who.colour, spare.pop(0) if spare else Device("pad", connected=False)
                )

    def leave(self, seat: int) -> None:
        """Empty a seat. With several teams a bot stands in for a person, so that the sides stay as large."""
        if device := self.people.get(seat):
            self._former_seats[device] = seat
        if device and self.teams > 1:
            self.hand_over(seat, BOT)
        else:
            self.seats[seat] = None

    def hand_over(self, seat: int, controller: Controller) -> None:
        """Give control of a seat to another device, or to a bot."""
        member = self.seats[seat]
        self.seats[seat] = PartyMember(member.colour if member else self._free_colour(seat), controller)

    def change_team(self, seat: int) -> int | None:
        """Move a person to the next team, trading places with a bot if it has one.

        Returns the new seat, or None if people fill that team. A team that is left empty gets a bot.
        """
        team = (seat + 1) % self.teams
        if not (places := self.seats_in(team, self.bots) or self.seats_in(team, self.free)):
            return None
        device, trades = self.people[seat], places[0] in self.bots
        is_last = not any(self.seats[other] for other in self.seats_in(seat % self.teams) if other != seat)
        self.seats[seat] = PartyMember(self.colour_of(seat), BOT) if trades or is_last else None
        self.hand_over(places[0], device)
        own, other = self.knights.get(seat, ""), self.knights.get(places[0], "")
        self.knights |= {seat: other, places[0]: own}
        return places[0]

    def allowed_bot_counts(self, team: int) -> range:
        """How many bots a team may have. It needs one if it has no people."""
        people = len(self.seats_in(team, self.people))
        return range(0 if people else 1, len(self.seats_in(team)) - people + 1)

    def set_bots(self, team: int, count: int) -> None:
        """Add bots to a team's first free seats, or remove its last ones, until it has this many."""
        bots = self.seats_in(team, self.bots)
        for seat in bots[count:]:
            self.leave(seat)
        for seat in self.seats_in(team, self.free)[: max(0, count - len(bots))]:
            self.hand_over(seat, BOT)

    def reclaim(self, press: Press) -> int | None:
        """Give a seat that lost its pad to a device with no seat: on any pad button, or the accept key."""
        claims = bool(press.control) if press.device.kind == "pad" else press.menu == "accept"
        if not (self.lost and claims and self.seat_of(press.device) is None):
            return None
        seat = self.lost[0]
        self.hand_over(seat, press.device)
        return seat

    def swap_with_bot(self, seat: int) -> None:
        """Swap the person in this seat with the next bot on their team."""
        other = min(self.allied_bots(seat), key=lambda bot: (bot - seat) % len(self.seats))
        self.hand_over(other, self.people[seat])
        self.hand_over(seat, BOT)

    def next_colour(self, seat: int) -> None:
        """Take the team's next colour, skipping other people's if possible. Its owner gets the old one."""
        in_use = {self.colour_of(other) for other in self.people}
        old = self.colour_of(seat)
        order = [(old + step) % len(COLOURS) for step in range(self.teams, len(COLOURS), self.teams)]
        new = next((colour for colour in order if colour not in in_use), order[0] if order else old)
        trade = {old: new, new: old}
        self.seats = [
            member and replace(member, colour=trade.get(member.colour, member.colour))
            for member in self.seats
        ]

    def _free_colour(self, seat: int) -> int:
        in_use = {member.colour for member in self.seats if member}
        own_team = range(seat % self.teams, len(COLOURS), self.teams)
        return next(colour for colour in (seat, *own_team, *range(len(COLOURS))) if colour not in in_use)
