"""Put plugins to use in this process."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from game.bots import BOTS
from game.plugins.checks import declaration_faults, order_faults
from game.plugins.importing import import_plugin
from game.plugins.plugin import Plugin, PluginError
from game.registry import COMPONENTS, PLUGINS, LoadedPlugin

PluginSource = str | os.PathLike[str]
"""A module's name, or the path of its file."""

_TABLES: tuple[dict[str, Any], ...] = (PLUGINS, COMPONENTS, BOTS)
_REGISTERED_BOTS: dict[ModuleType, dict[str, Any]] = {}
"""What each module put in `BOTS` by itself. It is remembered because a second import runs nothing."""


def load_plugins(*sources: PluginSource) -> None:
    """Import plugins and add what they declare. If one is bad, none is added, and PluginError is raised."""
    before = [table.copy() for table in _TABLES]
    try:
        for source in sources:
            _add(os.fspath(source))
        for loaded in PLUGINS.values():
            if cause := next(order_faults(loaded.steps), None):
                raise PluginError(loaded.source, cause)
    except BaseException:
        _restore(before)
        raise


@contextmanager
def using_plugins(*sources: PluginSource) -> Iterator[None]:
    """Like `load_plugins`, but only until the end of the `with` block."""
    before = [table.copy() for table in _TABLES]
    load_plugins(*sources)
    try:
        yield
    finally:
        _restore(before)


def _add(source: str) -> None:
    known_bots = set(BOTS)
    module = import_plugin(source)
    if module.__name__ in PLUGINS:
        return
    new_bots = {name: make for name, make in BOTS.items() if name not in known_bots}
    registered = _REGISTERED_BOTS.setdefault(module, new_bots)
    plugin = getattr(module, "PLUGIN", Plugin() if registered else None)
    if not isinstance(plugin, Plugin):
        file = getattr(module, "__file__", None) or "it"
        raise PluginError(source, f"{file} must set PLUGIN = Plugin(...), with Plugin from game.plugins")
    if cause := next(declaration_faults(plugin), None):
        raise PluginError(source, cause)
    PLUGINS[module.__name__] = LoadedPlugin(source, tuple(plugin.steps), _modules_of(plugin, module))
    COMPONENTS.update({component.__name__: component for component in plugin.components})
    BOTS.update({**registered, **plugin.bots})


def _modules_of(plugin: Plugin, module: ModuleType) -> tuple[ModuleType, ...]:
    kinds = [*plugin.components]
    for step in plugin.steps:
        kinds += [step.system, *step.reads, *step.system.writes, *step.system.appends]
    names = {module.__name__, *(kind.__module__ for kind in kinds)}
    return tuple(
        sys.modules[name] for name in sorted(names) if not name.startswith(("components.", "systems."))
    )


def _restore(copies: list[dict[str, Any]]) -> None:
    for table, copy in zip(_TABLES, copies, strict=True):
        table.clear()
        table.update(copy)
