"""Write a small working mod: an enemy, a level, and help for your editors."""

import argparse
import os
import shlex
import subprocess
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")


def run(args: argparse.Namespace) -> int:
    from game.content.new_mod import STARTER_LEVEL, write_mod
    from game.content.problems import printable

    write_mod(args.folder)
    name = printable(str(args.folder))
    folder = subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
    print(f"Wrote {folder}. Next:")
    print(f"  tidewick play --mod {folder} --level {STARTER_LEVEL}")
    print(f"  tidewick sandbox brute --mod {folder}")
    print(f"  tidewick check {folder}")
    return 0
