"""Gives memory back to the system after loading."""

import ctypes
import platform


def release_freed_memory() -> None:
    """glibc keeps whatever is freed in the middle of its heap, which after loading is some 25 MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
