"""Short ways to play and to mod."""

from components.command import Occupant
from components.requests import EndRequests
from game.play.local_run import LocalRun

PERSON, BOT = Occupant(colour=0), Occupant(colour=1, bot=True)


def win(session, party=(PERSON,), before=None):
    """Play the chosen run to a victory on its second tick, and return its settings."""
    run = LocalRun(session, session.next_run(party))
    run.step({})
    if before:
        before(run)
    run.match.enter()[EndRequests].append("victory")
    assert run.step({}).result == "victory"
    run.step({})
    run.close()
    return run.settings


def write_mod(folder, **files):
    """Each keyword is a folder and a name, with two underscores between."""
    for key, text in files.items():
        path = folder / f"{key.replace('__', '/')}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text if "title" in text or "when" in text else f"{LABELS}\n{text}")
    return folder


LABELS = 'title = "Tried"\ntext = "Try it"\nicon = "ember"'
