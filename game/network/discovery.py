"""Finding games on the local network by mDNS. The join code is never part of an announcement."""

import asyncio
import ipaddress
import secrets
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import ifaddr
import zeroconf

from game import VERSION
from game.network.addresses import is_loopback, reachable_at
from game.network.fields import plain_name, plain_text
from game.network.lobby import HOST, Lobby
from game.network.transport.ports import Address

SERVICE = "_tidewick._udp.local."
MAX_GAMES = 64
MAX_FIELD_LENGTH = 40
LOOK_UP_MILLISECONDS = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundGame:
    """What a host says of itself. Anyone on the network can say anything, so it is only for show."""

    name: str
    address: Address
    mode: str
    level: str
    seats: str
    """People and seats, such as `2/4`."""
    version: str
    playing: bool


class Announcer:
    """Announces one game until it is closed. zeroconf's own thread does the work, so nothing blocks."""

    def __init__(self, bound: Address, lobby: Lobby) -> None:
        self._ips = [ip for ip, _ in reachable_at(bound) if not is_loopback(ip) and ":" not in ip]
        self._port, self._id = bound[1], f"tidewick-{secrets.token_hex(4)}"
        self._properties = _properties(lobby)
        self._revisions = count()
        self._broadcast: Future[None] | None = None
        self._zeroconf: zeroconf.Zeroconf | None = None
        if self._ips:
            with suppress(OSError):  # Without multicast, guests can still type the address.
                self._zeroconf = zeroconf.Zeroconf(interfaces=self._ips)
                self._publish()

    def update(self, lobby: Lobby) -> None:
        if (properties := _properties(lobby)) != self._properties:
            self._properties = properties
            self._publish()

    def close(self) -> None:
        if self._zeroconf:
            self._stop_broadcast()
            self._zeroconf.close()
            self._zeroconf = None

    def _stop_broadcast(self) -> None:
        """An announcement is repeated for a moment, and a late repeat would undo a change or a goodbye."""
        if self._broadcast:
            self._broadcast.cancel()

    def _publish(self) -> None:
        if not (responder := self._zeroconf) or not responder.loop:
            return
        info = zeroconf.ServiceInfo(
            SERVICE,
            f"{self._id}.{SERVICE}",
            port=self._port,
            # Listeners ignore a record that they have cached, so a change back must not repeat an old one.
            properties=self._properties | {"revision": str(next(self._revisions))},
            server=f"{self._id}.local.",
            parsed_addresses=self._ips,
            other_ttl=120,
        )

        async def publish() -> None:
            await responder.async_wait_for_start()
            repeats = await responder.async_update_service(info)  # The name is random, so it needs no probe.
            await repeats

        self._stop_broadcast()
        self._broadcast = asyncio.run_coroutine_threadsafe(publish(), responder.loop)


def _properties(lobby: Lobby) -> dict[str, str]:
    people = sum(bool(seat and seat.machine is not None) for seat in lobby.seats)
    return {
        "name": next(machine.name for machine in lobby.machines if machine.id == HOST),
        "mode": lobby.mode[:MAX_FIELD_LENGTH],
        "level": lobby.level[:MAX_FIELD_LENGTH],
        "seats": f"{people}/{len(lobby.seats)}",
        "version": VERSION,
        "playing": "1" if lobby.playing else "0",
    }


class GameFinder(zeroconf.ServiceListener):
    """Lists the games on the local network, from when it is made until it is closed."""

    def __init__(self) -> None:
        self._games: dict[str, FoundGame] = {}
        self._zeroconf: zeroconf.Zeroconf | None = None
        with suppress(OSError, RuntimeError):  # With no network, the list stays empty.
            self._zeroconf = zeroconf.Zeroconf()
            self._zeroconf.add_service_listener(SERVICE, self)

    @property
    def games(self) -> list[FoundGame]:
        return sorted(self._games.copy().values(), key=lambda game: (game.name, game.address))

    def close(self) -> None:
        if self._zeroconf:
            self._zeroconf.close()
            self._zeroconf = None

    def add_service(self, zc: zeroconf.Zeroconf, type_: str, name: str) -> None:
        if name not in self._games and len(self._games) >= MAX_GAMES:
            return
        with suppress(zeroconf.Error):
            info = zc.get_service_info(type_, name, LOOK_UP_MILLISECONDS)
            if info and info.port and (ips := info.parsed_addresses(zeroconf.IPVersion.V4Only)):
                self._games[name] = _found_game(info, (_nearest(ips), info.port))

    def update_service(self, zc: zeroconf.Zeroconf, type_: str, name: str) -> None:
        self.add_service(zc, type_, name)

    def remove_service(self, zc: zeroconf.Zeroconf, type_: str, name: str) -> None:
        self._games.pop(name, None)


def _nearest(ips: list[str]) -> str:
    """A host with a VPN or a virtual machine has several addresses. One on our own subnet is best."""
    own = [each for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    subnets = [ipaddress.ip_network(f"{each.ip}/{each.network_prefix}", strict=False) for each in own]

    def distance(ip: str) -> tuple[bool, bool]:
        is_near = any(ipaddress.ip_address(ip) in subnet for subnet in subnets)
        return not is_near, any(each.ip == ip for each in own)

    return min(ips, key=distance)


def _found_game(info: zeroconf.ServiceInfo, address: Address) -> FoundGame:
    def text(key: bytes) -> str:
        return plain_text((info.properties.get(key) or b"").decode(errors="replace"), MAX_FIELD_LENGTH)

    return FoundGame(
        name=plain_name(text(b"name")),
        address=address,
        mode=text(b"mode"),
        level=text(b"level"),
        seats=text(b"seats"),
        version=text(b"version"),
        playing=text(b"playing") == "1",
    )
