"""Record again the replay that the tests verify: `python -m scripts.record_replay`."""

from collections.abc import Sequence
from pathlib import Path

from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.headless.playthrough import RunSpec, play

COMMITTED = Path(__file__).parents[1] / "tests" / "replay" / "temple.replay"
SECONDS = 40


def record_bots(
    path: Path, level: str, seconds: int, knights: Sequence[str] = ("", ""), mode: str = "coop"
) -> None:
    """Skilled bots play on medium until the run or the time ends. An empty name is the default knight."""
    party = tuple(Occupant(colour=seat, bot=True, knight=name) for seat, name in enumerate(knights))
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
