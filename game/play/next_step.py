"""What a player might try after a victory."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from components.feats import PEAK_DEEDS
from components.run import RunSettings
from game.content.words import name_of, say, text_of, title_of
from game.play.choices import CAMPAIGN
from game.play.session import Session


class NextStep(NamedTuple):
    """One suggestion."""

    text: str
    icon: str
    choose: Callable[[], None] | None = None
    """Sets the session's choices to it. A feat has nothing to choose."""


def next_step(session: Session, won: RunSettings) -> NextStep | None:
    """A level that has not been won, or else one more vow, or else the nearest feat."""
    if session.library.content.modes[won.mode].versus:
        return nearest_feat(session)
    return _next_level(session, won) or _next_vow(session, won) or nearest_feat(session)


def nearest_feat(session: Session) -> NextStep | None:
    """The unearned feat that is furthest along. It suits a defeat too."""
    profile, feats = session.progress, session.library.content.feats
    if not (left := [name for name in profile.feats if not profile.is_earned(name)]):
        return None
    name = max(left, key=lambda name: profile.count(name) / feats[name].count)
    text = text_of("feat", name, feats[name])
    if feats[name].count > 1 and profile.count(name):
        key = "best_so_far" if feats[name].deed in PEAK_DEEDS else "so_far"
        text = say(f"progress.{key}", text=text, count=f"{profile.count(name):,}")
    return NextStep(say("progress.next_feat", text=text), feats[name].icon)


def _next_level(session: Session, won: RunSettings) -> NextStep | None:
    wins, offered = session.progress.file.state.wins, session.levels(won.mode)
    after = CAMPAIGN.index(won.level) + 1 if won.level in CAMPAIGN else 0
    for level in (*CAMPAIGN[after:], *CAMPAIGN[:after]):
        if level != won.level and level in offered and session.library.record_name(level) not in wins:
            text = say("progress.next_level", level=name_of("levels", level))
            return NextStep(text, "stairs_down", partial(_choose, session, level, ()))
    return None


def _next_vow(session: Session, won: RunSettings) -> NextStep | None:
    vows = session.library.content.vows
    name = min((name for name in vows if name not in won.vows), default=None)
    if name is None or won.twist or not session.progress.can_take_vows:
        return None
    text = say(
        "progress.next_vow", vow=title_of("vow", name, vows[name]), text=text_of("vow", name, vows[name])
    )
    return NextStep(text, vows[name].icon, partial(_choose, session, won.level, (*won.vows, name)))


def _choose(session: Session, level: str, vows: tuple[str, ...]) -> None:
    session.choices = replace(session.choices, level=level, vows=vows, twist="", seed="random")
