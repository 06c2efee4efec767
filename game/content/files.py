"""Read a content file, once it is known to be a plain file of a sane size in a permitted place."""

import os
import re
import stat
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import assets
import levels
from game.content import limits
from game.content.problems import LONGEST_QUOTE, refusal

ASSETS = Path(assets.__file__).resolve().parent
LEVELS = Path(levels.__file__).resolve().parent

Table = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Source:
    """A file, and the mod that it must stay inside."""

    path: Path
    mod: Path | None = None
    """With links resolved. None for built-in content and for a level that the user named by its path."""

    def __str__(self) -> str:
        return str(self.path)

    def beside(self, reference: str) -> "Source":
        """The file that this one refers to."""
        return Source(Path(os.path.normpath(self.path.parent / reference)), self.mod)

    def admit(self, most_bytes: int) -> None:
        """Raise ContentError unless the file may be read."""
        try:
            if self.mod is not None:
                real = Path(os.path.realpath(self.path))
                if not any(real.is_relative_to(root) for root in (self.mod, ASSETS, LEVELS)):
                    raise refusal(self, "leads outside the mod; copy the file into the mod")
            status = self.path.stat()
        except OSError as error:
            raise refusal(self, f"cannot be read: {error.strerror}") from error
        except ValueError as error:
            raise refusal(self, "is not a possible file name") from error
        if not stat.S_ISREG(status.st_mode):
            raise refusal(self, "is not a plain file")
        if status.st_size > most_bytes:
            raise refusal(self, f"is larger than the limit of {most_bytes // limits.MEGABYTE} MB")

    def read_text(self, most_bytes: int) -> str:
        """The file's text, without a byte order mark and with plain line ends."""
        self.admit(most_bytes)
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise refusal(self, f"cannot be read: {error.strerror}") from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise refusal(self, f"is not UTF-8 text (line {line}); save it as UTF-8") from error

    def read_toml(self) -> Table:
        """The file's top table."""
        text = self.read_text(limits.TOML_BYTES)
        try:
            table = tomllib.loads(text)
        except ValueError as error:
            raise refusal(self, f"is not valid TOML: {_explain_syntax(str(error), text)}") from error
        except RecursionError as error:
            raise refusal(self, f"is nested deeper than the limit of {limits.NESTING}") from error
        if len(table) > limits.LIST_ITEMS:
            raise refusal(self, f"has more than the limit of {limits.LIST_ITEMS} keys")
        return table


def _explain_syntax(error: str, text: str) -> str:
    """tomllib's message, with the line that it means and the usual cure."""
    line = ""
    if found := re.search(r"at line (\d+)", error):
        line = text.split("\n")[int(found[1]) - 1]
        error += ": " + line.strip()[:LONGEST_QUOTE]
    if "\N{NO-BREAK SPACE}" in line:
        error += "; it has a no-break space, as text pasted from a web page does: type a plain one"
    elif error.startswith("Invalid value"):
        error += '; values look like "text" in straight quotes, 0.5 or true'
    return error
