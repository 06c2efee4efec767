"""What the HUD shows of a versus match."""

from components.hud import KillView, SeatView, VersusView
from components.run import Outcome
from components.units import ticks
from components.versus import CardTimers, Decision, Scoreboard
from systems.run_status.versus_limits import countdown_left, kill_limit, time_left, versus_rules
from systems.support.tick import Tick

FEED_SECONDS = 6.0


def versus_view(tick: Tick) -> VersusView:
    """The scores, the clock and the kill feed. The clock stops when the match ends."""
    board, decision = tick[Scoreboard], tick[Decision]
    now = tick[Outcome].tick if tick[Outcome].result else tick.now
    return VersusView(
        team_scores=tuple(board.team_scores),
        kill_limit=kill_limit(tick),
        ticks_left=time_left(tick, now),
        countdown_ticks=countdown_left(tick, now),
        sudden_death=decision.sudden_death,
        winner=decision.winner,
        feed=tuple(
            KillView(kill.killer, kill.victim, kill.cause, kill.tick)
            for kill in board.recent
            if tick.now - kill.tick < ticks(FEED_SECONDS)
        ),
    )


def with_versus_figures(tick: Tick, view: SeatView) -> SeatView:
    """A seat's view with its statistics and its card timer filled in."""
    rules = versus_rules(tick)
    tally, timer = tick[Scoreboard].seats[view.seat], tick[CardTimers].seats[view.seat]
    return view._replace(
        full_health=view.full_health or rules.health,
        kills=tally.kills,
        deaths=tally.deaths,
        assists=tally.assists,
        cards_played=timer.played,
        next_card=timer.waited / ticks(rules.card_interval),
    )
