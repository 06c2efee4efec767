"""Play a run straight away, without the menus."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from components.run import RunSettings
from components.units import MAX_SEATS
from game.cli.arguments import add_mod_argument, add_view_argument, whole_number
from game.cli.run_arguments import add_run_arguments, lobby_choices, run_settings
from game.cli.window import launch_with_flags
from game.errors import BadInputError

if TYPE_CHECKING:
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow
    from systems.content import Content


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument(
        "--bots",
        metavar="N",
        type=whole_number(0, MAX_SEATS),
        help="how many seats bots fill; versus with neither this nor --players is one person and five bots",
    )
    add_view_argument(parser)
    parser.add_argument("--record", metavar="FILE", type=Path, help="save the run's replay there")


def configure_title(parser: argparse.ArgumentParser) -> None:
    add_mod_argument(parser, dest="title_mods")
    parser.set_defaults(run=run_title)


def run_title(args: argparse.Namespace) -> int:
    from game.screens.launch import import_arcade, launch, loading_for_good

    with loading_for_good():
        from game.play.session import Session

        session = Session(args.title_mods, quick_start=True)
        session.load_choices()
        import_arcade()
        from game.screens.title.read_ahead import read_title_pictures_ahead

        read_title_pictures_ahead(session)

    def title(window: "GameWindow") -> "Screen":
        from game.screens.title.screen import Title

        return Title(window)

    return launch(session, title)


def run(args: argparse.Namespace) -> int:
    from game.screens.launch import loading_for_good

    with loading_for_good():
        from game.content.knight_checks import check_knights
        from game.play.choices import CAMPAIGN, TUTORIAL
        from game.play.session import Session
        from game.replay.archive import check_destination

        if args.record:
            check_destination(args.record)
        session = Session(args.mods, args.level, locks=False)
    if args.difficulty not in session.difficulties():
        known = ", ".join(session.difficulties())
        raise BadInputError(f"there is no difficulty {args.difficulty!r}; there are: {known}")
    people, bots = _seats(args, session.library.content)
    check_knights(run_settings(args, people=people, bots=bots, seed=args.seed or 0), session.library)
    if args.view == "first-person" and people > 1:
        raise BadInputError(
            f"--view first-person needs a screen to oneself, but {people} people would share it"
        )
    session.choose_mode(args.mode)
    session.choices = lobby_choices(args)
    if args.level == TUTORIAL:
        session.choices.level, session.choices.tutorial = CAMPAIGN[0], True

    def fight(window: "GameWindow") -> "Screen":
        window.renderer.canvas.atlas.preload_common()  # Another core decodes them during this import.
        from game.screens.run import Run

        party = run_settings(args, people=people, bots=bots, seed=0).party
        session.party.restore(party, window.devices.best_for(people))
        return Run(window, session.next_run(), teaching=session.choices.tutorial)

    return launch_with_flags(args, session, fight)


def _seats(args: argparse.Namespace, content: "Content") -> tuple[int, int]:
    """The number of people and of bots, which must suit the mode and the level."""
    from game.simulation.run_checks import check_run, checked_mode

    mode = checked_mode(RunSettings(mode=args.mode), content)
    room, bots = content.seats_for(args.mode, args.level), args.bots
    if bots is None:
        bots = room - 1 if mode.versus and not args.players else 0
    players = args.players or max(bots, min(room, bots + 1))
    if bots > players:
        raise BadInputError(f"--bots {bots} is more than the seats in use (--players {players})")
    check_run(run_settings(args, people=players - bots, bots=bots, seed=0), content)
    return players - bots, bots
