"""Install the game and its test tools if need be, and run the tests. Arguments go to pytest."""

import sys

from scripts.environment import PYTHON, ROOT, TO_TEST, hand_over, prepare

VIRTUAL_SCREEN = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")

if __name__ == "__main__":
    prepare(TO_TEST, "[dev]")
    pytest = PYTHON, "-m", "pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"
    # The window tests drive an X server, which only Linux has.
    command = (*VIRTUAL_SCREEN, *pytest) if sys.platform == "linux" else (*pytest, "--ignore=tests/window")
    hand_over(*command, *sys.argv[1:], cwd=ROOT)
