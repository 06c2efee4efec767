"""Watch or verify a replay, or save a frame of it as a picture."""

import argparse
import io
from pathlib import Path
from typing import TYPE_CHECKING

from components.units import MAX_SEATS, TICK_RATE
from game.cli.arguments import add_mod_argument, add_plugin_argument, add_view_argument, whole_number
from game.errors import BadInputError

if TYPE_CHECKING:
    from game.replay.track import Track
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow

FAILED = 1
_picture_side = whole_number(64, 4096)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--verify", action="store_true", help="play its Commands again, and compare")
    parser.add_argument(
        "--tick",
        metavar="N",
        type=whole_number(0, 10**12),
        help="open paused there; with --png, the frame to save",
    )
    parser.add_argument("--png", metavar="OUT", type=Path, help="write the frame at --tick, and exit")
    parser.add_argument("--size", metavar="WxH", type=_size, help="of the picture; default: 1280x720")
    add_view_argument(parser, default="top")
    parser.add_argument(
        "--seat", metavar="N", type=whole_number(0, MAX_SEATS - 1), help="whose eyes, counting from 0"
    )
    add_mod_argument(parser)
    add_plugin_argument(parser)
    parser.add_argument(
        "--level", dest="map", metavar="PATH", help="verify on this map, not the one it was recorded on"
    )


def run(args: argparse.Namespace) -> int:
    from game.replay.track import Track

    _check_flags(args)
    track = Track(args.file)
    if args.tick is not None and args.tick >= len(track):
        raise BadInputError(f"{args.file}: it has ticks 0 to {len(track) - 1}, and no tick {args.tick}")
    seat = _seat(track, args) if args.view == "first-person" or args.seat is not None else None
    if args.png:
        _save_screenshot(track, args.tick, args.png, args.size or (1280, 720), seat)
    if args.verify:
        return _verify(track, args.mods, args.map)
    return 0 if args.png else _watch(track, args.tick, seat)


def _check_flags(args: argparse.Namespace) -> None:
    """Refuse flags that do not go together."""
    if args.png and args.tick is None:
        raise BadInputError("--png needs --tick N, to say which frame")
    if args.size and not args.png:
        raise BadInputError("--size is the size of the picture, so it needs --png")
    if args.mods and not args.verify:
        raise BadInputError(
            "--mod is only for --verify: a replay is watched with the pictures that it carries"
        )
    if args.plugins and not args.verify:
        raise BadInputError("--plugin is only for --verify: a replay is watched without running any rules")
    if args.map and not args.verify:
        raise BadInputError("--level is only for --verify: a replay is watched on the map that it holds")
    if args.verify and args.tick is not None and not args.png:
        raise BadInputError("--verify checks the whole replay, so it takes no --tick")
    if args.seat is not None and args.view == "top":
        raise BadInputError("--seat says whose eyes to look through, so it does not go with --view top")
    if args.verify and not args.png and (args.view or args.seat is not None):
        raise BadInputError("--verify draws nothing, so it takes no --view or --seat")


def _seat(track: "Track", args: argparse.Namespace) -> int:
    """The seat to look from, by default the first in use. For watching, it may be empty until later."""
    frames = [args.tick] if args.png else [args.tick or 0, *range(0, len(track), TICK_RATE), len(track) - 1]
    used: set[int] = set()
    for frame in frames:
        used |= {view.seat for view in track.scene(frame).seats}
        if used and args.seat in (None, *used):
            return min(used) if args.seat is None else int(args.seat)
    seats = ", ".join(map(str, sorted(used))) or "none"
    raise BadInputError(f"{args.file}: nobody is in seat {args.seat or 0}; the seats in use are: {seats}")


def _size(text: str) -> tuple[int, int]:
    width, cross, height = text.lower().replace("×", "x").partition("x")
    if not cross:
        raise argparse.ArgumentTypeError(f"must be like 1280x720, not {text!r}")
    return _picture_side(width), _picture_side(height)


def _verify(track: "Track", mods: list[Path], level: str | None) -> int:
    from game.replay.verify import verify
    from game.storage.folders import user_folders
    from game.storage.mod_locations import places_for_mods

    places = places_for_mods(user_folders(), track.header)
    verification = verify(track, mods, level, places=places)
    print(f"{track.path}: {'verified' if verification.passed else 'not verified'}: {verification.report}")
    return 0 if verification.passed else FAILED


def _save_screenshot(track: "Track", frame: int, out: Path, size: tuple[int, int], seat: int | None) -> None:
    from game.formats.files import cause, check_replaceable, write_atomically
    from game.play.session import Session
    from game.screens.launch import needing_a_display

    try:
        check_replaceable(out)
        if out.is_file() and out.resolve().suffix.lower() != ".png":
            raise BadInputError(f"{out}: not a PNG, so it will not be overwritten")
        Session()  # It puts the player's language in use.
        with needing_a_display():
            from game.screens.replay.screenshots import screenshots

            (picture,) = screenshots(track, [frame], size, seat)
        picture.save(data := io.BytesIO(), "PNG")
        write_atomically(out, data.getvalue())
    except OSError as error:
        raise BadInputError(f"{out}: {cause(error)}") from None


def _watch(track: "Track", frame: int | None, seat: int | None) -> int:
    from game.play.session import Session
    from game.screens.launch import launch

    def viewer(window: "GameWindow") -> "Screen":
        from game.screens.replay.viewer import ReplayScreen

        return ReplayScreen(window, track, frame, seat)

    return launch(Session(), viewer)
