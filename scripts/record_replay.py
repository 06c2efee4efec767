"""Record again the replay that the tests verify: `python -m scripts.record_replay`."""

from pathlib import Path

from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.bots import make_bot
from game.content import Library, load
from game.match import Match
from game.replay.recorder import Recorder

COMMITTED = Path(__file__).parents[1] / "tests" / "replay" / "temple.replay"
SECONDS = 40


def bot_run(library: Library, level: str, most_ticks: int, *, bots: int = 2, seed: int = 1) -> Recorder:
    """Skilled bots play on medium until the run ends or the ticks do."""
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(bots))
    players = [make_bot("skilled", seat, seed) for seat in range(bots)]
    with Match(RunSettings(level=level, party=party, seed=seed), library.content) as match:
        recorder = Recorder(match, library)
        while match.result is None and match.tick < most_ticks:
            commands = {seat: bot.command(match.scene) for seat, bot in enumerate(players)}
            recorder.record(commands, match.step(commands))
    return recorder


if __name__ == "__main__":
    bot_run(load(), "temple", ticks(SECONDS)).save(COMMITTED)
    print(f"{COMMITTED}: {COMMITTED.stat().st_size // 1000} kB")
