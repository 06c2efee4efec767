"""Loads SDL, for the pads and the sound."""

import ctypes.util
import os

import sdl2dll

__all__ = ["sdl2"]

# PySDL2 searches the system even when it has its own copy of SDL. On Linux that search runs the C compiler
# and the linker six times each, so it is switched off for the import.
_find_library = ctypes.util.find_library
if os.environ.get("PYSDL2_DLL_PATH") == sdl2dll.get_dllpath():
    ctypes.util.find_library = lambda name: None
try:
    import sdl2
finally:
    ctypes.util.find_library = _find_library
