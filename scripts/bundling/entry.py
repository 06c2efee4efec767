"""The bundle's main program. A player who started it from an icon has no console, so errors get a dialog."""

import io
import multiprocessing
import sys
from contextlib import redirect_stderr

from game.cli.main import main


def run_from_icon() -> int:
    with redirect_stderr(io.StringIO()) as errors:
        status = main()
    if message := errors.getvalue().strip():
        print(message, file=sys.stderr)
        if status:
            import sdl2

            sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, b"Tidewick", message.encode(), None)
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()
    has_console = sys.stderr is not None and sys.stderr.isatty()
    sys.exit(main() if has_console or sys.argv[1:] else run_from_icon())
