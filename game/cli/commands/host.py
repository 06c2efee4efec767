"""Host a game that others join over the network."""

import argparse
import sys
from typing import TYPE_CHECKING

from components.units import MAX_SEATS
from game.cli.arguments import add_max_ticks_argument, whole_number
from game.cli.network_arguments import (
    add_network_arguments,
    check_network_arguments,
    print_result,
    windowed_session,
)
from game.cli.run_arguments import add_run_arguments, knights_by_seat, lobby_choices, run_settings
from game.cli.window import launch_with_flags
from game.errors import BadInputError

if TYPE_CHECKING:
    from game.network.host.server import Host
    from game.network.transport.ports import Address
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument(
        "--port",
        metavar="N",
        type=whole_number(0, 65535),
        help="UDP; default: 47474, and 0 takes any free one",
    )
    parser.add_argument(
        "--bind", metavar="ADDRESS", help="listen on this address alone; default: all of IPv4"
    )
    parser.add_argument("--code", help="what guests must give; default: six random characters")
    parser.add_argument(
        "--bots", metavar="N", type=whole_number(0, MAX_SEATS - 1), default=0, help="seats that bots fill"
    )
    parser.add_argument(
        "--no-announce", action="store_true", help="keep out of the lists of games on the LAN"
    )
    add_max_ticks_argument(parser, "with --headless: ")
    add_network_arguments(parser, name="Host")


def run(args: argparse.Namespace) -> int:
    from game.network.addresses import DEFAULT_PORT, EVERY_INTERFACE, resolve

    check_network_arguments(args)
    seats = args.players or min(args.bots + 2, MAX_SEATS)  # By default, the host and one guest.
    if args.bots >= seats:
        raise BadInputError(f"--bots {args.bots} leaves no seat for the host: there are {seats} in all")
    address = resolve(args.bind or EVERY_INTERFACE, DEFAULT_PORT if args.port is None else args.port)
    return (_host_headless if args.headless else _host_in_window)(args, address, seats)


def _host_headless(args: argparse.Namespace, address: "Address", seats: int) -> int:
    from game.content import load
    from game.headless.network_play import host_run
    from game.network.host.server import Host
    from game.network.transport.ports import UdpPort
    from game.play.seeds import random_seed

    seed = random_seed() if args.seed is None else args.seed
    settings = run_settings(args, people=seats, bots=0, seed=seed)
    library = load(args.mods, settings.level)
    with Host(
        UdpPort(address),
        library,
        settings,
        name=args.name,
        seats=seats,
        code=args.code,
        announce=not args.no_announce,
    ) as host:
        host.set_players({0: args.name})
        _seat_bots_and_invite(host, args.bots)
        result = host_run(host, args.bot, args.max_ticks, args.record)
    print_result(args, result)
    return 0


def _host_in_window(args: argparse.Namespace, address: "Address", seats: int) -> int:
    from game.play.network.host_link import HostLink

    session, name = windowed_session(args, args.mods, args.level)
    session.choices = lobby_choices(args)
    if any(knights := knights_by_seat(args)):
        session.party.knights.clear()  # The command line outranks what was remembered.
    link = HostLink(
        session, name, address, seats=seats, code=args.code, announce=not args.no_announce, knights=knights
    )
    link.fills_with_bots = False

    def lobby(window: "GameWindow") -> "Screen":
        from game.screens.network.host_lobby import HostLobby

        session.party.join(window.devices.best_for(1)[0])
        _seat_bots_and_invite(link.peer, args.bots)
        return HostLobby(window, link, starts_when_full=True)

    return launch_with_flags(args, session, lobby)


def _seat_bots_and_invite(host: "Host", bots: int) -> None:
    """Put bots in the last seats, and say how to get in."""
    from game.network.addresses import as_text

    for seat in range(len(host.lobby.seats))[::-1][:bots]:
        host.set_bot(seat)
    addresses = " or ".join(map(as_text, host.addresses))
    print(f"Hosting at {addresses} with the code {host.code}", file=sys.stderr, flush=True)
