"""Join a game that another machine hosts."""

import argparse

from game.cli.network_arguments import add_network_arguments, check_network_arguments, print_result
from game.cli.run_arguments import add_plugin_argument


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDRESS[:PORT]", help="as the host shows it")
    parser.add_argument("--code", required=True, help="as the host shows it")
    parser.add_argument("--watch", action="store_true", help="take no seat")
    parser.add_argument("--accept-mods", action="store_true", help="agree to download the host's mods")
    add_network_arguments(parser, name="Guest")
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.headless.network_play import join_run
    from game.network.addresses import resolve, source_for
    from game.network.guest.client import Guest
    from game.network.transport.ports import UdpPort
    from game.storage.folders import user_folders

    check_network_arguments(args)
    host = resolve(args.address)
    with Guest(
        UdpPort(source_for(host)),
        host,
        args.code,
        user_folders(),
        name=args.name,
        players={} if args.watch else {0: args.name},
        may_watch=args.watch,
    ) as guest:
        result = join_run(guest, args.bot, args.record, accept_mods=args.accept_mods)
    print_result(args, result)
    if result.problem:
        raise result.problem
    return 0
