"""Finds out which stated orders have a `both_ways` test in this folder."""

import importlib
from pathlib import Path

from game.testing import both_ways


def tested_orders():
    """Each (earlier, later) pair that a test here runs both ways."""
    modules = [
        importlib.import_module(f"tests.order.{path.stem}")
        for path in Path(__file__).parent.glob("test_*.py")
    ]
    decorated = (module for module in modules if vars(module).get("both_ways") is both_ways)
    return {
        test.stated_order
        for module in decorated
        for test in vars(module).values()
        if hasattr(test, "stated_order")
    }
