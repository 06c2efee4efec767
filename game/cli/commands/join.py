"""Join a game that another machine hosts."""

import argparse
from typing import TYPE_CHECKING

from game.cli.arguments import add_plugin_argument
from game.cli.network_arguments import (
    add_network_arguments,
    check_network_arguments,
    print_result,
    windowed_session,
)
from game.cli.window import launch_with_flags

if TYPE_CHECKING:
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDRESS[:PORT]", help="as the host shows it")
    parser.add_argument("--code", required=True, help="as the host shows it")
    parser.add_argument("--watch", action="store_true", help="take no seat")
    parser.add_argument("--accept-mods", action="store_true", help="agree to download the host's mods")
    add_network_arguments(parser, name="Guest")
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    check_network_arguments(args)
    return _join_headless(args) if args.headless else _join_in_window(args)


def _join_in_window(args: argparse.Namespace) -> int:

    session, name = windowed_session(args, [], None)

    def connecting(window: "GameWindow") -> "Screen":
        from game.screens.network.connecting import Connecting, Invitation

        if not args.watch:
            session.party.join(window.devices.best_for(1)[0])
        return Connecting(window, Invitation(name, args.address, args.code, args.accept_mods), raises=True)

    return launch_with_flags(args, session, connecting)


def _join_headless(args: argparse.Namespace) -> int:
    from game.headless.network_play import join_run
    from game.network.addresses import resolve, source_for
    from game.network.guest.client import Guest
    from game.network.transport.ports import UdpPort
    from game.storage.folders import user_folders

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
