"""Read a content file, once it is known to be a plain file of a sane size in a permitted place."""

import os
import re
import stat
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import assets
import levels
from game.content import limits
from game.content.folders import fold
from game.content.problems import MAX_QUOTE_LENGTH, refusal

ASSETS = Path(assets.__file__).resolve().parent
LEVELS = Path(levels.__file__).resolve().parent
BUILT_IN_PREFIXES = f"{ASSETS}{os.sep}", f"{LEVELS}{os.sep}"

Table = dict[str, Any]
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Source:
    """A file, and the mod that it must stay inside."""

    path: Path
    mod: Path | None = None
    """With links resolved. None for built-in content and for a level that the user named by its path."""

    def __str__(self) -> str:
        return str(self.path)

    def beside(self, reference: str) -> "Source":
        """The file that this one refers to, as Windows would find it: by either slash, in any case."""
        path = Path(os.path.normpath(self.path.parent / reference.replace("\\", "/")))
        return Source(find_ignoring_case(path), self.mod)

    def admit(self, max_bytes: int) -> None:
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
        if status.st_size > max_bytes:
            raise refusal(self, f"is larger than the limit of {max_bytes // limits.MEGABYTE} MB")

    def read_text(self, max_bytes: int) -> str:
        """The file's text, without a byte order mark and with plain line ends."""
        self.admit(max_bytes)
        try:
            if self.mod is None and str(self.path).startswith(BUILT_IN_PREFIXES):
                return _built_in_text(self.path, stamp(self.path))
            return self.path.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise refusal(self, f"cannot be read: {error.strerror}") from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise refusal(self, f"is not UTF-8 text (line {line}); save it as UTF-8") from error

    def read_toml(self) -> Table:
        """The file's top table. The values in it are shared between calls, and must not be changed."""
        text = self.read_text(limits.TOML_BYTES)
        try:
            table = dict(_parse_toml(text))
        except ValueError as error:
            raise refusal(self, f"is not valid TOML: {_explain_syntax(str(error), text)}") from error
        except RecursionError as error:
            raise refusal(self, f"is nested deeper than the limit of {limits.NESTING}") from error
        if len(table) > limits.LIST_ITEMS:
            raise refusal(self, f"has more than the limit of {limits.LIST_ITEMS} keys")
        return table


@lru_cache(maxsize=4096)
def _built_in_text(path: Path, _stamp: tuple[int, ...]) -> str:
    return path.read_text(encoding="utf-8-sig")


_parse_toml = lru_cache(maxsize=4096)(tomllib.loads)

_passed: dict[tuple[object, Source], tuple[tuple[int, ...], Any]] = {}
"""For each check and file that passed it, the file's stamp at the time and the check's result."""


def check_once(check: Callable[[Source], Result], source: Source) -> Result:
    """Check a picture, sound or font, unless it has passed before and not changed. Decoding is slow."""
    source.admit(limits.MEDIA_BYTES)
    key, now = (check, source), stamp(source.path)
    if key not in _passed or _passed[key][0] != now:
        _passed[key] = now, check(source)
    result: Result = _passed[key][1]
    return result


def find_ignoring_case(path: Path) -> Path:
    """The existing path that differs from this one only in letter case, or else the path itself."""
    if os.path.lexists(path) or path.parent == path or len(path.parts) > limits.NESTING:
        return path
    folder = find_ignoring_case(path.parent)
    try:
        return folder / _names_in(folder, stamp(folder)).get(fold(path.name), path.name)
    except (OSError, ValueError):
        return path


def stamp(path: Path) -> tuple[int, ...]:
    """A value that changes whenever a file is modified, or a folder's listing is."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=64)
def _names_in(folder: Path, _stamp: tuple[int, ...]) -> dict[str, str]:
    return {fold(path.name): path.name for path in sorted(folder.iterdir())}


def _explain_syntax(error: str, text: str) -> str:
    """tomllib's message, with the line that it means and the usual cure."""
    line = ""
    if found := re.search(r"at line (\d+)", error):
        line = text.split("\n")[int(found[1]) - 1]
        error += ": " + line.strip()[:MAX_QUOTE_LENGTH]
    if "\N{NO-BREAK SPACE}" in line:
        error += "; it has a no-break space, as text pasted from a web page does: type a plain one"
    elif line.lstrip().startswith("```"):
        error += "; delete the lines of backticks, which only mark where an example starts and ends"
    elif error.startswith("Invalid value"):
        error += '; values look like "text" in straight quotes, 0.5 or true'
    elif error.startswith("Expected newline") and re.search(r"=\s*-?\d+,\d", line):
        error += "; write a decimal point, as in 6.5, and put a list in [brackets]"
    elif error.startswith("Cannot declare"):
        error += "; put all of that table's fields under one heading"
    return error
