"""Prepare a machine that has only Python and git. This module uses the standard library alone."""

# So that a Python too old for the annotations still gets as far as the message that says so.
from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

TO_PLAY = (
    "libgl1",
    "libglu1-mesa",
    "libgl1-mesa-dri",
    "libegl1",
    "libfontconfig1",
    "libopenal1",
    "libxrender1",
)
TO_TEST = (*TO_PLAY, "xvfb", "xauth", "xdotool")


def prepare(debian_packages: Sequence[str], extras: str = "") -> None:
    """Install what is missing: system packages on Debian and its kin, then the game into `.venv`."""
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit(f"Tidewick needs Python 3.11, 3.12 or 3.13, and this is {platform.python_version()}.")
    if shutil.which("apt-get"):
        _install_debian_packages([*debian_packages, *_build_packages()])
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{hashlib.sha256(recipe + extras.encode()).hexdigest()[:12]}"
    if not stamp.exists():
        print(f"Installing Tidewick into {VENV}", flush=True)
        _run(sys.executable, "-m", "venv", VENV)
        pip = PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"
        _run(*pip, "install", "--constraint", "constraints.txt", "--editable", f".{extras}")
        stamp.touch()


def hand_over(*command: str | Path, cwd: Path | None = None) -> NoReturn:
    """Run a command and exit as it does. Ctrl+C is left for the command to answer."""
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, cwd=cwd))


def _build_packages() -> list[str]:
    """Debian ships venv apart from Python, and on ARM one of arcade's dependencies is compiled."""
    packages = [] if find_spec("ensurepip") else ["python3-venv"]
    if platform.machine() != "x86_64":
        has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
        packages += ["gcc", "libc6-dev"] + ([] if has_headers else ["python3-dev"])
    return packages


def _install_debian_packages(packages: Sequence[str]) -> None:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *packages]
    known = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    missing = [package for package in packages if f"installed {package}" not in known]
    if missing:
        print(f"Installing with apt-get: {' '.join(missing)}", flush=True)
        apt = [
            *([] if os.geteuid() == 0 else ["sudo"]),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-qq",
        ]
        _run(*apt, "update")
        _run(*apt, "install", "--yes", "--no-install-recommends", *missing)


def _run(*command: str | Path) -> None:
    if not shutil.which(command[0]) or subprocess.call(command, cwd=ROOT):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")
