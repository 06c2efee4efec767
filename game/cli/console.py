"""Where the commands print their tables."""

from rich.console import Console


class TableConsole(Console):
    """Leaves a closed pipe to `main`. rich would exit with 1, which here means that a check failed."""

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError
