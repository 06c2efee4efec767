"""Each death scores for the other team."""

import esper

from components import Dead, PlayerControlled, RecentHits, Respawn, Seat
from components.requests import Hit, ResolvedHits
from components.run import Death, Ledger, LedgerEntry, Lives
from components.units import NO_SEAT, ticks
from components.versus import Kill, Scoreboard
from systems.bodies.teams import team_of_seat
from systems.run_status.versus_limits import versus_rules
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

MAX_RECENT_KILLS = 6


class KillSystem(System):
    """Note who hurt whom, credit each death to a killer and a team, and set the wait for the next body."""

    reads = (PlayerControlled, Seat, Dead, ResolvedHits)
    writes = (RecentHits, Scoreboard, Respawn, Lives, Ledger)

    def process(self, tick: Tick) -> None:
        # A dead body takes no more hits, so the last one that landed on it is the one that killed it.
        last_hits = {}
        for hit in tick[ResolvedHits]:
            if hit.outcome == "landed" and (recent := esper.try_component(hit.target, RecentHits)):
                last_hits[hit.target] = hit
                _remember(recent, hit, tick.now)

        seats = [parts for _, parts in query(Seat, Respawn)]
        due_at = tick.now + ticks(versus_rules(tick).respawn)
        for entity, (player, recent) in query(PlayerControlled, RecentHits):
            seat, respawn = seats[player.seat]
            if dead := esper.try_component(entity, Dead):
                respawn.due_at, respawn.killed_by = due_at, dead.cause
                tick[Lives].deaths.append(Death(tick.now, seat.index, "", dead.cause, cost_a_life=False))
                _score(tick, _kill_of(tick, seat.index, dead, last_hits.get(entity), recent), recent)
            elif not seat.occupant:
                # Leaving and joining again must not be a quick way to full health.
                respawn.due_at, respawn.killed_by = due_at, ""


def _remember(recent: RecentHits, hit: Hit, now: int) -> None:
    if hit.by.seat != NO_SEAT:
        recent.hurt_at[hit.by.seat] = now
        if hit.knockback:
            recent.shoved_by, recent.shoved_at = hit.by.seat, now


def _kill_of(tick: Tick, victim: int, dead: Dead, hit: Hit | None, recent: RecentHits) -> Kill:
    killer, cause = dead.killer, dead.cause
    if hit and hit.means == "water":
        if tick.now - recent.shoved_at <= ticks(versus_rules(tick).shove_credit):
            killer = recent.shoved_by
    elif hit and hit.means != "status" and killer != NO_SEAT:
        cause = hit.means
    return Kill(tick.now, killer, victim, cause)


def _score(tick: Tick, kill: Kill, recent: RecentHits) -> None:
    board = tick[Scoreboard]
    board.team_scores[1 - team_of_seat(tick.mode, kill.victim)] += 1
    board.seats[kill.victim].deaths += 1
    board.recent = [*board.recent, kill][-MAX_RECENT_KILLS:]
    if kill.killer != NO_SEAT:
        board.seats[kill.killer].kills += 1
        tick[Ledger].entries.append(LedgerEntry(tick.now, kill.killer, "", "knight", 1, kill=True))
        tick[Ledger].totals[kill.killer] += 1
    for seat, hurt_at in recent.hurt_at.items():
        if seat != kill.killer and tick.now - hurt_at <= ticks(versus_rules(tick).assist):
            board.seats[seat].assists += 1
