"""Gathers the licences of everything that a bundle contains into one text."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from scripts.environment import ROOT

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def licence_text(files: Iterable[str]) -> str:
    """The licences that apply to these files, which are given by their paths on this machine."""
    paths = {Path(file).resolve() for file in files}
    sections = [
        ("Tidewick", ROOT / "LICENSE"),
        ("The Vollkorn font", ROOT / "assets" / "fonts" / "OFL.txt"),
        ("Python", _python_licence()),
        *_of_packages(paths),
        *_of_debian_libraries(paths),
    ]
    rule = "=" * 79
    return "".join(
        f"{rule}\n{title}\n{rule}\n\n{path.read_text('utf-8', errors='replace').strip()}\n\n"
        for title, path in sections
    )


def _python_licence() -> Path:
    folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    return min(folder.glob("LICENSE*.txt"))


def _of_packages(paths: set[Path]) -> Iterator[tuple[str, Path]]:
    """PyInstaller is included for its launcher. A package with no licence file gives its metadata."""
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = [Path(str(file.locate())).resolve() for file in package.files or ()]
        if package.name == "pyinstaller" or paths.intersection(files):
            texts = [file for file in files if _is_licence(file)]
            for text in texts or [file for file in files if file.name == "METADATA"]:
                yield f"{package.name} {package.version}: {text.name}", text


def _is_licence(file: Path) -> bool:
    return bool(LICENCE_FILE.search(file.name)) and file.suffix not in (".py", ".pyc")


def _of_debian_libraries(paths: set[Path]) -> Iterator[tuple[str, Path]]:
    """On Linux, Python uses libraries of the system, such as OpenSSL, and those are bundled too."""
    if not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{path.parent.name}/{path.name}" for path in paths if path.is_relative_to("/usr/lib")]
    libraries = [pattern for pattern in patterns if ".so" in pattern]
    owners = subprocess.run(
        ["dpkg-query", "--search", *libraries], capture_output=True, text=True, check=False
    )
    for name in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
        if (text := Path("/usr/share/doc", name, "copyright")).exists():
            yield name, text
