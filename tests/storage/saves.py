"""Playing, quitting and continuing as the window does, with a bot in the one seat."""

from game.devices.party import BOT
from game.play.local_run import LocalRun
from game.play.party_seats import PartySeats
from game.play.session import Session
from game.storage import background
from game.storage.continuing import prepare_to_continue


class BotRun(LocalRun):
    """A run that a test steps a tick at a time."""

    def __init__(self, session, settings, resumed=None):
        super().__init__(session, settings, resumed)
        self._seats = PartySeats(session.party, settings, lambda: session.options, lambda: (0.0, 0.0))

    def tick(self):
        sources = self._seats.sources(paused=False)
        return self.step({seat: source.command(self.scene) for seat, source in sources.items()})


def latest(store):
    """The run that Continue offers."""
    return next(store.saved_runs(), None)


def begin(level="descent", seed=5, mods=(), **choices):
    """A new launch of the game and a run in it."""
    session = Session(mods, level)
    session.party.join(BOT)
    for name, value in {"seed": seed, **choices}.items():
        setattr(session.choices, name, value)
    play = BotRun(session, session.next_run())
    background.wait()  # For its first save.
    return session, play


def offered():
    """A new launch of the game, and what pressing Continue finds."""
    session = Session()
    return session, prepare_to_continue(latest(session.store), session.library)


def go_on(session, run):
    session.resume(run)
    session.party.restore(run.saved.settings.party, [])
    return BotRun(session, run.saved.settings, run.saved)


def play_until(play, condition, limit=20_000):
    for _ in range(limit):
        if condition(play.tick()):
            background.wait()
            return
    raise AssertionError("it never happened")


def play_for(play, ticks):
    for _ in range(ticks):
        play.tick()
    background.wait()


def write_mod(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
