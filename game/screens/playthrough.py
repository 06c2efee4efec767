"""One match as it is played at the window: who commands each seat, and what is kept of it."""

from dataclasses import replace

from components.command import Command
from components.run import RunSettings
from components.scene import Scene
from components.units import SEAT_COUNT, Vec
from game.bots import Bot, make_bot
from game.devices.commands import build_command
from game.match import Match
from game.session import TUTORIAL, Session
from game.storage.kept_run import Verdict
from game.storage.saved_runs import SavedRun

ALLY = "skilled"


class Playthrough:
    """Changes to the session's party reach the match on the next tick, as Commands."""

    def __init__(self, session: Session, settings: RunSettings, resumed: SavedRun | None = None) -> None:
        self._session = session
        self.settings = settings
        session.party.forget_departures()
        self.match = Match(settings, session.library.content)
        self.kept = session.store.begin_run(self.match, session.library, resumed, session.choices.seed_choice)
        self._seated = (*settings.party, *[None] * SEAT_COUNT)[:SEAT_COUNT]
        self._bots: dict[int, Bot] = {}
        self._verdict: Verdict | None = None

    def tick(self, cursor: Vec) -> Scene:
        """Step once, and store the run if that ends it. `cursor` is the mouse's spot on the board."""
        party, options, scene = self._session.party, self._session.options, self.match.scene
        self._bots = {
            seat: self._bots.get(seat) or make_bot(ALLY, seat, self.settings.seed) for seat in party.bots
        }
        commands = {seat: bot.command(scene) for seat, bot in self._bots.items()}
        commands |= {
            seat: build_command(device, options, scene, seat, cursor) for seat, device in party.people.items()
        }
        occupants = party.occupants
        for seat, (was, now) in enumerate(zip(self._seated, occupants, strict=True)):
            if now != was:
                commands[seat] = replace(commands[seat], join=now) if now else Command(leave=True)
        self._seated = occupants
        scene = self.match.step(commands)
        self.kept.record(commands, scene, options.game_speed / 100)
        if scene.result:
            self.finish()
        return scene

    def finish(self, *, abandon: bool = False) -> Verdict:
        """Store the run, once. `abandon` gives up its save. The match may still be stepped for show."""
        if self._verdict is None:
            # The tutorial sets no record, and does not push a real run's replay off the shelf.
            is_tutorial = self.settings.level == TUTORIAL
            self._verdict = Verdict() if is_tutorial else self.kept.finish(abandon=abandon)
            self._session.save_recording(self.kept.recorder)
        return self._verdict

    def close(self) -> None:
        """Store what is not yet stored, and free the match."""
        self._session.store.retry_failed_writes()
        self.finish()
        self.match.close()
