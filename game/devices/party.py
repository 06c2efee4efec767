"""Which device or bot sits in which seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from components.command import Occupant
from components.units import COLOURS, SEAT_COUNT
from game.devices.device import Device, Press

BOT: Final = "bot"
Controller = Device | Literal["bot"]
"""What plays a seat."""


@dataclass(frozen=True, slots=True)
class Member:
    """The occupant of a seat."""

    colour: int
    controller: Controller


class Party:
    """The seats. It lasts longer than a run, so a device keeps its seat through respawns and retries."""

    def __init__(self) -> None:
        self.seats: list[Member | None] = [None] * SEAT_COUNT
        self._former_seats: dict[Device, int] = {}
        """The seat that each device left in this run. Rejoining there means that leaving skips no respawn."""

    @property
    def occupants(self) -> tuple[Occupant | None, ...]:
        """The party in the form that a Match takes, without devices."""
        return tuple(
            Occupant(colour=member.colour, bot=member.controller == BOT) if member else None
            for member in self.seats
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
        return len(self.people) < SEAT_COUNT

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

        Someone who comes back gets the seat that they left, unless another person has it. With no seat
        free, a person replaces the last bot.
        """
        if isinstance(controller, Device) and (former := self.former_seat(controller)) is not None:
            stand_in = self.seats[former]
            self.seats[former] = Member(
                stand_in.colour if stand_in else self._free_colour(former), controller
            )
            return former
        if self.free:
            seat = self.free[0]
            self.seats[seat] = Member(self._free_colour(seat), controller)
            return seat
        if isinstance(controller, Device) and self.bots:
            seat = self.bots[-1]
            self.hand_over(seat, controller)
            return seat
        return None

    def restore(self, occupants: Sequence[Occupant | None], devices: Sequence[Device]) -> None:
        """Seat a run's party. People get these devices in order, and any left over wait for a pad."""
        spare = list(devices)
        self.seats = [None] * SEAT_COUNT
        for seat, who in enumerate(occupants):
            if who and who.bot:
                self.seats[seat] = Member(who.colour, BOT)
            elif who:
                self.seats[seat] = Member(
                    who.colour, spare.pop(0) if spare else Device("pad", connected=False)
                )

    def leave(self, seat: int) -> None:
        """Empty a seat."""
        if device := self.people.get(seat):
            self._former_seats[device] = seat
        self.seats[seat] = None

    def hand_over(self, seat: int, controller: Controller) -> None:
        """Give control of a seat to another device, or to a bot."""
        self.seats[seat] = Member(self.colour_of(seat), controller)

    def reclaim(self, press: Press) -> int | None:
        """Give a seat that lost its pad to a device with no seat: on any pad button, or the accept key."""
        claims = bool(press.control) if press.device.kind == "pad" else press.menu == "accept"
        if not (self.lost and claims and self.seat_of(press.device) is None):
            return None
        seat = self.lost[0]
        self.hand_over(seat, press.device)
        return seat

    def swap_with_bot(self, seat: int) -> None:
        """Swap the person in this seat with the bot in the next seat that has one."""
        other = min(self.bots, key=lambda bot: (bot - seat) % SEAT_COUNT)
        self.hand_over(other, self.people[seat])
        self.hand_over(seat, BOT)

    def next_colour(self, seat: int) -> None:
        """Take the next colour, skipping other people's if possible. Its previous owner gets the old one."""
        in_use = {self.colour_of(other) for other in self.people}
        old = self.colour_of(seat)
        order = [(old + step) % len(COLOURS) for step in range(1, len(COLOURS))]
        new = next((colour for colour in order if colour not in in_use), order[0])
        trade = {old: new, new: old}
        self.seats = [
            member and replace(member, colour=trade.get(member.colour, member.colour))
            for member in self.seats
        ]

    def _free_colour(self, preferred: int) -> int:
        in_use = {member.colour for member in self.seats if member}
        return next(colour for colour in (preferred, *range(len(COLOURS))) if colour not in in_use)
