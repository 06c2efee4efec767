"""Host a game that others join over the network."""

import argparse
import secrets
import sys

from components.units import HOUR, MAX_SEATS
from game.cli.network_arguments import add_network_arguments, check_network_arguments, print_result
from game.cli.run_arguments import add_run_arguments, run_settings, whole_number
from game.errors import BadInputError

RANDOM_SEEDS = 1_000_000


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
    parser.add_argument(
        "--max-ticks",
        metavar="N",
        type=whole_number(1, 100 * HOUR),
        default=HOUR,
        help="with --headless: stop after this many sixtieths of a second; default: an hour of play",
    )
    add_network_arguments(parser, name="Host")


def run(args: argparse.Namespace) -> int:
    from game.content import load
    from game.headless.network_play import host_run
    from game.network.addresses import DEFAULT_PORT, EVERY_INTERFACE, as_text, resolve
    from game.network.host.server import Host
    from game.network.transport.ports import UdpPort

    check_network_arguments(args)
    if args.plugins:
        raise BadInputError("--plugin cannot be used in network play, since code is never sent to guests")
    seed = secrets.randbelow(RANDOM_SEEDS) if args.seed is None else args.seed
    settings = run_settings(args, people=args.players or 1, bots=0, seed=seed)
    library = load(args.mods, settings.level)
    seats = args.players or args.bots + 2
    if args.bots >= seats:
        raise BadInputError(f"--bots {args.bots} leaves no seat for the host: there are {seats} in all")
    address = resolve(args.bind or EVERY_INTERFACE, DEFAULT_PORT if args.port is None else args.port)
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
        for seat in range(seats - args.bots, seats):
            host.set_bot(seat)
        addresses = " or ".join(map(as_text, host.addresses))
        print(f"Hosting at {addresses} with the code {host.code}", file=sys.stderr, flush=True)
        result = host_run(host, args.bot, args.max_ticks, args.record)
    print_result(args, result)
    return 0
