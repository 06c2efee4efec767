"""Import a plugin's module. This is the only place where the game imports code that a user names."""

import importlib
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType

from game.plugins.plugin import PluginError


def import_plugin(source: str) -> ModuleType:
    """`source` is a module's name, or the path of a `.py` file or of a package's folder."""
    is_path = source.lower().endswith(".py") or "/" in source or os.sep in source
    if not is_path:
        if not all(source.split(".")):
            raise PluginError(source, "give a module's name, or the path of a .py file")
        return _import(source, source, Path.cwd())
    file = Path(os.path.abspath(source))  # noqa: PTH100 - a link keeps its own name
    if os.path.isdir(file):  # noqa: PTH112 - it never raises
        file /= "__init__.py"
    if not os.path.isfile(file):  # noqa: PTH113
        raise PluginError(source, f"there is no file {file}")
    place = file.parent if file.stem == "__init__" else file.with_suffix("")
    if file.suffix != ".py" or "." in place.name:
        raise PluginError(source, "a plugin's file must be called NAME.py, with no other dot")
    module = _import(source, place.name, place.parent)
    if Path(getattr(module, "__file__", None) or "").resolve() != file.resolve():
        raise PluginError(source, f"another module is already called {place.name}; rename the file")
    return module


def _import(source: str, name: str, folder: Path) -> ModuleType:
    # The folder is searched last, and only for now. It may be a mod, whose files must never be imported.
    sys.path.append(str(folder))
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise PluginError(source, "no such module is installed, or is in the current folder") from None
        raise PluginError(source, _explain(error)) from error
    finally:
        sys.path.reverse()
        sys.path.remove(str(folder))
        sys.path.reverse()


def _explain(error: BaseException) -> str:
    """The error, with the last top-level line that was running: that is the plugin's, not a library's."""
    if isinstance(error, SyntaxError):
        return f"{Path(error.filename or '').name}, line {error.lineno}: SyntaxError: {error.msg}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    where = f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}: " if frames else ""
    return f"{where}{type(error).__name__}: {error}"
