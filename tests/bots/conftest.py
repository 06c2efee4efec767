import pytest

from game.bots import make_bot


@pytest.fixture
def let_play(arena):
    """Put a bot in every seat that has one, and play until a condition holds. False if it never does."""

    def play(until, *, seconds=30, kind="skilled", seed=1):
        bots = {seat.seat: make_bot(kind, seat.seat, seed) for seat in arena.scene.seats if seat.bot}
        for _ in range(seconds * 60):
            scene = arena.match.step({seat: bot.command(arena.scene) for seat, bot in bots.items()})
            arena.events += scene.events
            if until():
                return True
        return False

    return play
