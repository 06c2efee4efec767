"""Build a game for this system that needs no Python: `python3 -m scripts.bundle`."""

import sys

from scripts.environment import PYTHON, ROOT, TO_PLAY, hand_over, prepare

if __name__ == "__main__":
    prepare((*TO_PLAY, "binutils"), "[bundle]")
    hand_over(PYTHON, "-m", "scripts.bundling.build", *sys.argv[1:], cwd=ROOT)
