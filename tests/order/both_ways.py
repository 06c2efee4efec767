"""Run an order test twice: as the pipeline stands, and with two systems swapped."""

from dataclasses import replace

import pytest

from game.pipeline import PIPELINE

TESTED = set()
"""Each (earlier, later) pair that has a test."""


def swapped(a, b, pipeline=PIPELINE):
    """The pipeline with two systems in each other's places."""
    priority = {step.system: step.priority for step in pipeline}
    exchange = {a: priority[b], b: priority[a]}
    return tuple(replace(step, priority=exchange.get(step.system, step.priority)) for step in pipeline)


def both_ways(earlier, later):
    """Mark a test that takes `in_order`. It must assert the wrong outcome when that is false."""
    TESTED.add((earlier, later))
    ways = [pytest.param(None, id="in order"), pytest.param((earlier, later), id="swapped")]
    return pytest.mark.parametrize("in_order", ways, indirect=True)
