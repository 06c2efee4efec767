"""Plugins: Python modules that add components, systems and bots. docs/plugins.md is the guide."""

from game.ordering.step import AFTER_THE_END, WHILE_PLAYING, RunCondition, Step
from game.plugins.loading import load_plugins, using_plugins
from game.plugins.plugin import Plugin, PluginError

__all__ = [
    "AFTER_THE_END",
    "WHILE_PLAYING",
    "Plugin",
    "PluginError",
    "RunCondition",
    "Step",
    "load_plugins",
    "using_plugins",
]
