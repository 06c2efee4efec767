"""Install the game if need be, and run it. Arguments go to `tidewick`."""

import sys

from scripts.environment import PYTHON, TO_PLAY, hand_over, prepare

if __name__ == "__main__":
    prepare(TO_PLAY)
    hand_over(PYTHON, "-m", "game", *sys.argv[1:])
