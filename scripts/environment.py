"""Prepare a machine that has only Python and git. This module uses the standard library alone."""

# So that a Python too old for the annotations can still fetch a newer one.
from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / PYTHON_IN_VENV
MIN_VERSION, MAX_VERSION = (3, 11), (3, 13)
"""One of arcade's dependencies has no build for a later Python."""

TO_PLAY = (
    "libgl1",
    "libglu1-mesa",
    "libgl1-mesa-dri",
    "libegl1",
    "libfontconfig1",
    "libxrender1",
)
TO_TEST = (*TO_PLAY, "xvfb", "xauth", "xdotool", "x11-utils")


def prepare(debian_packages: Sequence[str], extras: str = "") -> None:
    """Install what is missing: system packages on Debian and its kin, then the game into `.venv`."""
    _install_debian_packages(debian_packages)
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{hashlib.sha256(recipe + extras.encode()).hexdigest()[:12]}"
    if not stamp.exists():
        print(f"Installing Tidewick into {VENV}", flush=True)
        _make_venv()
        _install_debian_packages(_compiler_packages())
        pip = PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"
        _run(*pip, "install", "--constraint", "constraints.txt", "--editable", f".{extras}")
        stamp.touch()


def hand_over(*command: str | Path, cwd: Path | None = None) -> NoReturn:
    """Run a command and exit as it does. Ctrl+C is left for the command to answer."""
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, cwd=cwd))


def _make_venv() -> None:
    """With this Python if the game runs on it. If not, uv finds one on this machine or downloads one."""
    if MIN_VERSION <= sys.version_info[:2] <= MAX_VERSION:
        _make_own_venv(VENV)
        return
    wanted = "cpython>={}.{},<{}.{}".format(*MIN_VERSION, MAX_VERSION[0], MAX_VERSION[1] + 1)
    print(f"Tidewick does not run on Python {platform.python_version()}, so uv will get {wanted}", flush=True)
    arguments = "venv", "--quiet", "--no-project", "--seed", "--allow-existing", "--python", wanted, VENV
    if uv := shutil.which("uv"):
        _run(uv, *arguments)
        return
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, PYTHON_IN_VENV)
        _make_own_venv(Path(folder))
        _run(python, "-m", "pip", "--disable-pip-version-check", "--quiet", "install", "uv")
        _run(python, "-m", "uv", *arguments)


def _make_own_venv(folder: Path) -> None:
    if not find_spec("ensurepip"):  # Debian ships it apart from Python.
        _install_debian_packages(["python{}.{}-venv".format(*sys.version_info)])
    _run(sys.executable, "-m", "venv", folder)


def _compiler_packages() -> list[str]:
    """On Linux for ARM one of arcade's dependencies is compiled, against the headers of `.venv`'s Python."""
    if sys.platform != "linux" or platform.machine() == "x86_64":
        return []
    question = "import sysconfig; print(sysconfig.get_path('include'))"
    include = Path(subprocess.check_output([PYTHON, "-c", question], text=True).strip())
    return ["gcc", "libc6-dev"] + ([] if (include / "Python.h").exists() else [f"{include.name}-dev"])


def _install_debian_packages(packages: Sequence[str]) -> None:
    if not packages or not shutil.which("apt-get"):
        return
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
    if not shutil.which(str(command[0])) or subprocess.call(command, cwd=ROOT):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")
