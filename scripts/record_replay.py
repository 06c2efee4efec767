"""Record again the replay that the tests verify: `python -m scripts.record_replay`."""

from pathlib import Path

from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.headless.playthrough import RunSpec, play

COMMITTED = Path(__file__).parents[1] / "tests" / "replay" / "temple.replay"
SECONDS = 40


def record_bots(path: Path, level: str, seconds: int, bots: int = 2, mode: str = "coop") -> None:
    """Skilled bots play on medium until the run ends or the time does."""
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(bots))
    play(
        RunSpec(
            settings=RunSettings(mode=mode, level=level, party=party, seed=1),
            max_ticks=ticks(seconds),
            record=path,
        )
    )


if __name__ == "__main__":
    COMMITTED.unlink(missing_ok=True)
    record_bots(COMMITTED, "temple", SECONDS)
    print(f"{COMMITTED}: {COMMITTED.stat().st_size // 1000} kB")
