"""Addresses as players type and read them."""

import ipaddress
import re
import socket

import ifaddr

from game.network.errors import NetworkError
from game.network.transport.ports import Address

DEFAULT_PORT = 47474
EVERY_INTERFACE = "0.0.0.0"

_TYPED = re.compile(
    r"\[(?P<v6>[^\]]+)\](?::(?P<v6_port>[0-9]{1,5}))?|(?P<host>[^:]+)(?::(?P<port>[0-9]{1,5}))?"
)


def resolve(typed: str, default_port: int = DEFAULT_PORT) -> Address:
    """`HOST`, `HOST:PORT` or `[IPv6]:PORT` as an address. Looking up a name may block for a moment."""
    text = typed.strip()
    found = _TYPED.fullmatch(f"[{text}]" if text.count(":") > 1 and "[" not in text else text)
    given = found and (found["v6_port"] or found["port"])
    if not found or (given and not 0 < int(given) < 2**16):
        raise NetworkError("bad_address", address=repr(typed))
    port = int(given) if given else default_port
    try:
        results = socket.getaddrinfo(found["v6"] or found["host"], port, type=socket.SOCK_DGRAM)
    except (OSError, ValueError):
        raise NetworkError("unknown_address", address=repr(typed)) from None
    # A host listens on IPv4 unless it is told otherwise.
    best = min(results, key=lambda result: result[0] != socket.AF_INET)
    return str(best[4][0]).partition("%")[0], port


def as_text(address: Address) -> str:
    """The address as `resolve` takes it."""
    ip, port = address
    return f"[{ip}]:{port}" if ":" in ip else f"{ip}:{port}"


def is_loopback(ip: str) -> bool:
    return ipaddress.ip_address(ip).is_loopback


def source_for(host: Address) -> Address:
    """Where a guest's socket listens. For a host on this machine, that is loopback alone."""
    if ":" in host[0]:
        return "::1" if is_loopback(host[0]) else "::", 0
    return "127.0.0.1" if is_loopback(host[0]) else EVERY_INTERFACE, 0


def reachable_at(bound: Address) -> list[Address]:
    """The addresses that guests can use for a socket. It asks the system, and sends nothing."""
    ip, port = bound
    if not ipaddress.ip_address(ip).is_unspecified:
        return [bound]
    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    parsed = [ipaddress.ip_address(each if isinstance(each, str) else each[0]) for each in own]
    usable = [each for each in parsed if each.version == ipaddress.ip_address(ip).version]
    usable = [each for each in usable if not each.is_loopback] or usable
    return [(str(each), port) for each in sorted(usable, key=lambda each: each.is_link_local)]
