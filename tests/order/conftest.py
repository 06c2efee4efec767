import pytest

from tests.order.both_ways import swapped


@pytest.fixture
def in_order(request, arena):
    """Whether the arena's pipeline is the real one. `both_ways` supplies the pair to swap."""
    if request.param:
        arena.pipeline = swapped(*request.param)
    return not request.param
