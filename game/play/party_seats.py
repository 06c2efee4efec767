"""A source of Commands for each member of the party."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from components.command import Command, Occupant
from components.run import RunSettings
from components.scene import Scene
from components.units import Vec
from game.bots import Bot, make_bot
from game.devices.commands import build_command
from game.devices.device import Device
from game.devices.party import Party
from game.play.loop import CommandSource
from game.storage.options import Options

DEFAULT_BOT = "skilled"


@dataclass(frozen=True, slots=True)
class DeviceSource:
    """A person. `cursor` is the mouse's spot on the board."""

    device: Device
    seat: int
    options: Options
    cursor: Vec

    def command(self, scene: Scene) -> Command:
        return build_command(self.device, self.options, scene, self.seat, self.cursor)


@dataclass(frozen=True, slots=True)
class FixedSource:
    """Gives one Command, whatever the Scene."""

    fixed: Command

    def command(self, scene: Scene) -> Command:
        return self.fixed


@dataclass(frozen=True, slots=True)
class JoiningSource:
    """Plays as another source does, and also tells the match who is now in the seat."""

    source: CommandSource
    occupant: Occupant

    def command(self, scene: Scene) -> Command:
        return replace(self.source.command(scene), join=self.occupant)


class PartySeats:
    """Follows the party through one run. A change to it reaches the match on the next tick, as a Command."""

    def __init__(
        self,
        party: Party,
        settings: RunSettings,
        options: Callable[[], Options],
        cursor: Callable[[], Vec],
        bot: str = DEFAULT_BOT,
    ) -> None:
        party.forget_departures()
        self._party, self._seed, self._options, self._cursor = party, settings.seed, options, cursor
        self._announced = dict(enumerate(settings.party))
        """Who the match has been told is in each seat."""
        self._bot_name = bot
        self._bots: dict[int, Bot] = {}

    def sources(self, *, paused: bool) -> dict[int, CommandSource]:
        """This tick's source for each seat. While `paused`, people's knights stand still."""
        party, options, cursor = self._party, self._options(), self._cursor()
        self._bots = {
            seat: self._bots.get(seat) or make_bot(self._bot_name, seat, self._seed) for seat in party.bots
        }
        sources: dict[int, CommandSource] = {**self._bots}
        for seat, device in party.people.items():
            sources[seat] = FixedSource(Command()) if paused else DeviceSource(device, seat, options, cursor)
        for seat, occupant in enumerate(party.occupants):
            if occupant != self._announced.get(seat):
                self._announced[seat] = occupant
                sources[seat] = (
                    JoiningSource(sources[seat], occupant) if occupant else FixedSource(Command(leave=True))
                )
        return sources
