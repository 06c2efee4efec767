"""What this process runs: the built-in components and steps, and those of the plugins that are in use.

Only `game.plugins` changes it. Nothing here imports a plugin, so anything may ask.
"""

import hashlib
import inspect
from collections.abc import Iterable
from types import ModuleType
from typing import NamedTuple

from components import BUNDLED
from game.ordering.step import Step


class LoadedPlugin(NamedTuple):
    """A plugin that is in use."""

    source: str
    """What `--plugin` was given, so that a worker process can load it too."""
    steps: tuple[Step, ...]
    modules: tuple[ModuleType, ...]
    """Its own module, and those that define its components, resources and systems."""


PLUGINS: dict[str, LoadedPlugin] = {}
"""By module name."""

COMPONENTS = {component.__name__: component for component in BUNDLED}
"""The components that an archetype file may name."""


def plugin_names() -> tuple[str, ...]:
    """The plugins in use. They are sorted, so that the order of the flags cannot change a run."""
    return tuple(sorted(PLUGINS, key=_short_name))


def missing_plugins(names: Iterable[str]) -> list[str]:
    """Those of the named plugins that are not in use."""
    loaded = set(map(_short_name, PLUGINS))
    return [name for name in names if _short_name(name) not in loaded]


def plugin_modules() -> list[ModuleType]:
    """The modules of the plugins in use."""
    return [module for name in plugin_names() for module in PLUGINS[name].modules]


def plugins_fingerprint() -> str:
    """A digest of the names and the source of the plugins in use. It is empty if there are none."""
    sources = [(module.__name__, inspect.getsource(module)) for module in plugin_modules()]
    return hashlib.sha256(ascii(sources).encode()).hexdigest()[:8] if sources else ""


def current_pipeline() -> tuple[Step, ...]:
    """Every step, in running order. At equal priority, a built-in step runs before a plugin's."""
    from game.pipeline import PIPELINE  # It imports every system, and the title needs none.

    added = [step for name in plugin_names() for step in PLUGINS[name].steps]
    return tuple(sorted((*PIPELINE, *added), key=lambda step: -step.priority))


def _short_name(module: str) -> str:
    """One file is `leech` when it is given by its path, and `plugins.leech` when it is given by name."""
    return module.rpartition(".")[2]
