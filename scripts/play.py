"""Install the game if need be, and run it. Arguments go to `tidewick`."""

import subprocess
import sys

from scripts.environment import PYTHON, TO_PLAY, prepare

if __name__ == "__main__":
    prepare(TO_PLAY)
    sys.exit(subprocess.call([PYTHON, "-m", "game", *sys.argv[1:]]))
