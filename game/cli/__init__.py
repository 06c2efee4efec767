"""The command line."""

import os

# Nothing here multiplies matrices, and importing numpy would start a spinning thread on each core for that.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Nor does it use pydantic's plugins, which are found by reading every installed package's metadata.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
