"""Playing, quitting and continuing as the window does, with a bot in the one seat."""

from game.screens.playthrough import Playthrough
from game.session import Session
from game.storage.continuing import prepare_to_continue


def latest(store):
    """The run that Continue offers."""
    return next(store.saved_runs(), None)


def begin(level="descent", seed=5, mods=(), **choices):
    """A new launch of the game and a run in it."""
    session = Session(mods, level)
    session.party.join(None)
    for name, value in {"seed": seed, **choices}.items():
        setattr(session.choices, name, value)
    return session, Playthrough(session, session.next_run())


def offered():
    """A new launch of the game, and what pressing Continue finds."""
    session = Session()
    return session, prepare_to_continue(latest(session.store), session.library)


def go_on(session, run):
    session.resume(run)
    session.party.restore(run.saved.settings.party, [])
    return Playthrough(session, run.saved.settings, run.saved)


def play_until(play, condition, limit=20_000):
    for _ in range(limit):
        if condition(play.tick((0.0, 0.0))):
            return
    raise AssertionError("it never happened")


def play_for(play, ticks):
    for _ in range(ticks):
        play.tick((0.0, 0.0))


def write_mod(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
