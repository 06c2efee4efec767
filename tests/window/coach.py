"""Ask a bot what it would do, so that a test can play well with real keys."""

from tests.window.probe import Probe


class Coach(Probe):
    _bot = _coached_play = None

    def advice_now(self):
        """What a bot would do in this machine's first seat."""
        if self.top is not self.run or not self.run.people:
            return {}
        advised = self._ask_bot(self.run)
        return {"move": advised.move, "fire": advised.fire, "use": advised.use}

    def advice(self, ticks):
        """Play some ticks, and return what the bot would now do. None means that the run is over."""
        run, dash = self.run, False
        for _ in range(ticks):
            self.frames(draw=False)
            if self.top is not run:
                return None
            advised = self._ask_bot(run)
            dash = dash or advised.dash
        return {"move": advised.move, "aim": advised.aim, "fire": advised.fire, "dash": dash}

    def _ask_bot(self, run):
        from game.bots import make_bot

        if run.play is not self._coached_play:
            self._bot, self._coached_play = make_bot("skilled", min(run.people), 1), run.play
        return self._bot.command(run.scene)
