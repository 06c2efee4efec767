"""Have a bot play some content."""

from components.command import Occupant
from components.run import RunSettings
from game.bots import make_bot
from game.match import Match

MAX_TICKS = 12_000


def played(content, level):
    """The summary of a bot's run. It cannot be hurt, so the content is tested and not the bot."""
    settings = RunSettings(level=level, party=(Occupant(colour=0, bot=True),), difficulty="easy", seed=1)
    bot = make_bot("skilled", 0, 1)
    with Match(settings, content) as match:
        match.debug.set_invulnerable(True)
        while match.result is None and match.tick < MAX_TICKS:
            match.step([bot.command(match.scene)])
        assert match.violations() == []
        return match.summary()


def killed(summary):
    return {entry.source for entry in summary.ledger if entry.kill}
