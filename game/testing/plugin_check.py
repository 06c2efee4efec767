"""The checks that the built-in pipeline gets, for a plugin's steps."""

from game.ordering.conflicts import stated_orders, unordered_conflicts
from game.plugins.importing import import_plugin
from game.plugins.loading import PluginSource, using_plugins
from game.plugins.plugin import PluginError
from game.registry import PLUGINS, current_pipeline
from game.testing.order_tests import TESTED_ORDERS


def check_plugin(plugin: PluginSource) -> None:
    """Fail if one of a plugin's steps breaks an order, conflicts with no order, or has an untested order.

    An order is tested if a file that pytest has collected has a `both_ways` test of it.
    """
    __tracebackhide__ = True
    if faults := plugin_faults(plugin):
        raise AssertionError("\n".join(faults))


def plugin_faults(plugin: PluginSource) -> list[str]:
    """A line for each thing that `check_plugin` fails on."""
    try:
        with using_plugins(plugin):
            steps, pipeline = PLUGINS[import_plugin(str(plugin)).__name__].steps, current_pipeline()
    except PluginError as error:
        return [str(error)]
    return [
        *unordered_conflicts(pipeline, involving={step.system for step in steps}),
        *(
            f"no test is marked @both_ways({earlier.__name__}, {later.__name__})"
            for earlier, later in stated_orders(steps)
            if (earlier, later) not in TESTED_ORDERS
        ),
    ]
