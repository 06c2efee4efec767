"""Words about the daily run, for the title and the lobby."""

from game.content.words import say, text_of, title_of
from game.play.session import Session
from game.screens.ui.rows import Row
from game.storage.daily import today, twist_of_day


def twist_row(session: Session) -> Row:
    """A row that names today's twist."""
    return Row(say("progress.twist"), value=_todays_twist(session)[0], note=daily_note(session))


def daily_note(session: Session) -> str:
    """Today's twist, and what it does."""
    title, text = _todays_twist(session)
    return say("progress.daily_note", twist=title, text=text)


def _todays_twist(session: Session) -> tuple[str, str]:
    twists = session.library.content.twists
    name = twist_of_day(today(), twists)
    return title_of("twist", name, twists[name]), text_of("twist", name, twists[name])
