"""Measures how often a bot guest wins short fights, on one machine and over a simulated network.

python -m tests.network.win_rates FIGHT LINK RUNS
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from components.command import Occupant
from components.run import RunSettings
from game.bots import make_bot
from game.match import Match
from tests.network.table import FAR, POOR, Table, built_in

LINKS = {"local": None, "120ms": POOR, "250ms": FAR}
WARM_UP_TICKS = 60
AMBUSH_TICKS = 6 * 60
AMBUSH = ["scorpion"] * 7 + ["gyrestar", "shardcaster"]


class Ambush:
    """Co-op, beside the host's player. The guest wins if its knight outlives six seconds among enemies."""

    settings, seats = RunSettings(difficulty="hard"), 2

    def begin(self, match):
        for name in AMBUSH:
            match.debug.spawn(name)

    def score(self, match):
        """The points for and against the guest, once the fight is over."""
        if not match.scene.seats[1].body:
            return 0, 1
        return (1, 0) if match.tick >= WARM_UP_TICKS + AMBUSH_TICKS else None


class Versus:
    """Three against three, to ten kills. The guest plays all of Moon, against the host and two bots."""

    settings, seats = RunSettings(mode="versus", level="colonnade", kill_limit=10), 6

    def begin(self, match):
        pass

    def score(self, match):
        return match.scene.hud.versus.team_scores[::-1] if match.result else None


FIGHTS = {"ambush": Ambush, "versus": Versus}


def play_locally(fight, seed):
    party = tuple(Occupant(colour=seat) for seat in range(fight.seats))
    bots = [make_bot("skilled", seat, seed) for seat in range(fight.seats)]
    with Match(replace(fight.settings, party=party, seed=seed), built_in().content) as match:
        while match.tick <= WARM_UP_TICKS or not (score := fight.score(match)):
            if match.tick == WARM_UP_TICKS:
                fight.begin(match)
            match.step([bot.command(match.scene) for bot in bots])
        return score


def play_as_guest(fight, seed, quality, folder):
    table = Table(folder, quality, seed=seed, seats=fight.seats, mode="versus", level="colonnade")
    host = table.host.end
    host.choose(replace(fight.settings, seed=seed), fight.seats)
    guest = table.join(players=fight.seats // 2)
    for player in range(fight.seats // 2):
        host.swap_seats(host.lobby.seats_of(guest.end.machine)[player], 2 * player + 1)
    for seat in range(fight.seats):
        host.set_bot(seat)
    run = table.start()
    table.until(lambda: run.match.tick >= WARM_UP_TICKS)
    fight.begin(run.match)
    if run.match.summary().debugged:  # The host waits while the guest is sent what has changed.
        table.host.is_paused = True
        run.resync(guest.end.machine)
        table.until(lambda: guest.run.match.tick == run.match.tick)
        table.until(lambda: guest.run.match.state_hash() == run.match.state_hash())
        table.host.is_paused = False
    table.until(lambda: fight.score(run.match), seconds=600)
    score = fight.score(run.match)
    table.close()
    return score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fight", choices=FIGHTS)
    parser.add_argument("link", choices=LINKS)
    parser.add_argument("runs", type=int)
    args = parser.parse_args()
    fight, quality = FIGHTS[args.fight](), LINKS[args.link]
    wins = points = all_points = 0
    with TemporaryDirectory() as folder:
        for seed in range(1, args.runs + 1):
            own, other = (
                play_as_guest(fight, seed, quality, Path(folder)) if quality else play_locally(fight, seed)
            )
            wins, points, all_points = wins + (own > other), points + own, all_points + own + other
            print(f"{wins} wins in {seed}, {points} points of {all_points}", flush=True)


if __name__ == "__main__":
    main()
