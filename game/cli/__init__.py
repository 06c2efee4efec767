"""The command line."""

import os

# Nothing here multiplies matrices, and importing numpy would start a spinning thread on each core for that.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
