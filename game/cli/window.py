"""Opens the window for a command that starts a run: `play`, `host` or `join`."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.play.session import Session
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow


def launch_with_flags(
    args: argparse.Namespace, session: "Session", first: Callable[["GameWindow"], "Screen"]
) -> int:
    """Run the window with `--view` and `--record` in force, and return the exit status."""
    from game.play.record_flag import RecordFlag
    from game.screens.launch import launch

    session.view_flag = args.view
    session.record_flag = RecordFlag(args.record) if args.record else None
    status = launch(session, first)
    if session.record_flag:
        session.record_flag.raise_errors()
    return status
