"""How a replay ends, read from its header and its last chunk alone."""

from pathlib import Path
from typing import NamedTuple

from components.hud import SeatView
from components.run import Result
from game.replay.track import Track


class ReplayOutcome(NamedTuple):
    """What a list of replays shows."""

    level: str
    ticks: int
    result: Result | None
    """None if the run was left unfinished."""
    seats: tuple[SeatView, ...]
    score: int
    """The party's, with the points of those who left."""
    team_scores: tuple[int, ...]
    """Empty outside versus."""
    winner: int | None
    wave: int | None
    """In an endless run, the wave that was reached."""


def read_outcome(path: Path) -> ReplayOutcome:
    """Raises `BadInputError` if the file is not a replay that this version can read."""
    track = Track(path, preload=False)
    last = track.scene(len(track) - 1)
    versus = last.hud.versus
    return ReplayOutcome(
        level=track.header.start.level,
        ticks=len(track) - 1,
        result=track.header.result,
        seats=last.seats,
        score=sum(seat.score for seat in last.seats) + last.hud.departed_score,
        team_scores=versus.team_scores if versus else (),
        winner=versus.winner if versus else None,
        wave=last.hud.endless.wave if last.hud.endless else None,
    )
