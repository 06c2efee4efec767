"""Freezes the game with PyInstaller, checks that the result runs, and packs it for download."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game import VERSION
from scripts.environment import ROOT

MAX_BYTES = 120_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
FOLDER, PROGRAM = {
    "windows": ("Tidewick", "Tidewick.com"),
    "macos": ("Tidewick.app", "Contents/MacOS/tidewick"),
}.get(SYSTEM, ("Tidewick", "tidewick"))

CHECKS = (
    ("check",),
    ("sim", "--level", "descent", "--runs", "2", "--jobs", "2", "--max-ticks", "300"),
    ("replay", str(ROOT / "tests" / "replay" / "temple.replay"), "--verify"),
)


def freeze(destination: Path) -> None:
    with TemporaryDirectory() as work:
        spec = Path(__file__).with_name("tidewick.spec")
        options = "--noconfirm", "--log-level=WARN", f"--distpath={destination}", f"--workpath={work}"
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True)


def check(program: Path) -> None:
    """Run a few commands away from the checkout, and with no Python on the path."""
    with TemporaryDirectory() as home:
        kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        for arguments in CHECKS:
            environment = kept | {"PATH": "", "TIDEWICK_HOME": home}
            subprocess.run([program, *arguments], check=True, cwd=home, env=environment)


def pack(destination: Path) -> Path:
    """A zip for Windows, and elsewhere a tar, which keeps links and permissions."""
    name = destination / f"tidewick-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
    return Path(
        shutil.make_archive(str(name), "zip" if SYSTEM == "windows" else "xztar", destination, FOLDER)
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts.bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    destination = parser.parse_args().out.resolve()
    try:
        freeze(destination)
        check(destination / FOLDER / PROGRAM)
    except subprocess.CalledProcessError as error:
        print(f"This step failed: {' '.join(map(str, error.cmd))}", file=sys.stderr)
        return 1
    archive = pack(destination)
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.0f} MB")
    if size > MAX_BYTES:
        print(f"That is over the limit of {MAX_BYTES / 1e6:.0f} MB.", file=sys.stderr)
    return int(size > MAX_BYTES)


if __name__ == "__main__":
    raise SystemExit(main())
