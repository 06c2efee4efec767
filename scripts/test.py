"""Install the game and its test tools if need be, and run the tests. Arguments go to pytest."""

import os
import sys

from scripts.environment import PYTHON, ROOT, TO_TEST, hand_over, prepare

VIRTUAL_SCREEN = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")
MALLOC_POOL_BYTES = 256 * 1024 * 1024

if __name__ == "__main__":
    prepare(TO_TEST, "[dev]")
    # Each worker has one core, and threads of numpy's or Mesa's own would only compete for it.
    os.environ.update(OPENBLAS_NUM_THREADS="1", LP_NUM_THREADS="0")
    # glibc would hand every large array back to the system, and take the pages again for the next one.
    os.environ.update(
        dict.fromkeys(("MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"), str(MALLOC_POOL_BYTES))
    )
    pytest = PYTHON, "-m", "pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"
    # The window tests drive an X server, which only Linux has.
    command = (*VIRTUAL_SCREEN, *pytest) if sys.platform == "linux" else (*pytest, "--ignore=tests/window")
    hand_over(*command, *sys.argv[1:], cwd=ROOT)
