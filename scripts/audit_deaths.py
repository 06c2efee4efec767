"""Whether bots die fairly: `python -m scripts.audit_deaths [LEVEL ...]`.

Warnings and views are read from the Scenes, so they are what a player would have been shown.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from components import Weapon, events
from components.command import Occupant
from components.requests import ResolvedHits
from components.run import RunSettings
from components.scene import Scene
from components.units import HOUR, LONG_AGO, NO_SEAT, TICK_RATE, Vec, ticks
from game.headless.playthrough import RunSpec, playthrough
from systems.bodies.lookups import attack_began_at
from systems.physics.geometry import contains
from systems.support.query import query
from systems.support.tick import Tick

MIN_WARNING = ticks(0.4)
MOMENT = ticks(1.0)
"""How soon counts as straight after something."""

FAULTS = (
    "untelegraphed",
    "off screen",
    "unwarned water",
    "after a respawn",
    "after stairs",
    "after being moved",
)


class Attack(NamedTuple):
    """An enemy's volley, swing or charge."""

    at: int
    warned: int
    """Ticks in a row for which its telegraph had been on screen."""
    on_screen: bool


class Death(NamedTuple):
    """A knight's death, and what was unfair about it."""

    tick: int
    cause: str
    faults: tuple[str, ...]
    lived: int | None
    """Ticks, for a body that followed a death."""


class Audit:
    """Watches a match, tick by tick, and judges each knight's death."""

    def __init__(self) -> None:
        self.deaths: list[Death] = []
        self.attacks: defaultdict[int, list[Attack]] = defaultdict(list)
        """By attacker."""
        self._warned: dict[int, int] = {}
        self._mid_pattern: list[int] = []
        self._dry: dict[int, bool] = {}
        """For each tide and bridge, whether it could be stood on."""
        self._water_warned: Counter[int] = Counter()
        self._flooded_unwarned_at: dict[int, int] = {}
        self._fresh_at: dict[int, int] = {}
        """For each body, the last tick of the protection that it began with. A shield's does not count."""
        self._moved_at: dict[int, int] = {}
        self._returned_at: dict[int, int] = {}
        self._stairs_at = LONG_AGO
        self._have_died: set[int] = set()

    def watch(self, scene: Scene, state: Tick) -> None:
        """Take in one tick."""
        for event in scene.events:
            self._note(event, scene)
        self._note_water(scene)
        for event in scene.events:
            if isinstance(event, events.Died) and event.seat != NO_SEAT:
                self._judge(event, state, scene)
        shown = {each.body for each in scene.telegraphs if _is_shown(scene, (each.x, each.y))}
        # A lob has no aiming line. Its thrower winds up, and then the landing spot is marked.
        shown |= {
            each.id for each in scene.actors if each.pose == "wind_up" and _is_shown(scene, (each.x, each.y))
        }
        self._warned = {body: self._warned.get(body, 0) + 1 for body in shown}
        self._mid_pattern = [
            body
            for body, (weapon,) in query(Weapon)
            if any(slot.volleys_left for slot in weapon.armed.values())
        ]
        for actor in scene.actors:
            unbroken = self._fresh_at.get(actor.id, scene.tick) >= scene.tick - 1
            if actor.role == "knight" and "protected" in actor.marks and unbroken:
                self._fresh_at[actor.id] = scene.tick

    def _note(self, event: events.Event, scene: Scene) -> None:
        match event:
            case events.ShotFired(body=0):
                pass  # A shot that bursts is part of the attack that fired it.
            case events.ShotFired() | events.Swung() | events.Dashed() if event.at and event.seat == NO_SEAT:
                earlier = self.attacks[event.body]
                # The later volleys of a pattern share the warning that it opened with.
                goes_on = isinstance(event, events.ShotFired) and event.body in self._mid_pattern
                warned = earlier[-1].warned if goes_on else self._warned.get(event.body, 0)
                earlier.append(Attack(scene.tick, warned, _is_shown(scene, event.at)))
            case events.Respawned() if event.seat in self._have_died:
                self._returned_at[event.body] = scene.tick
            case events.Teleported():
                self._moved_at[event.body] = scene.tick
            case events.BoardEntered():
                self._stairs_at = scene.tick
                for record in self._dry, self._water_warned, self._flooded_unwarned_at:
                    record.clear()

    def _note_water(self, scene: Scene) -> None:
        for index, fixture in enumerate(scene.fixtures):
            if fixture.kind in ("tide", "bridge"):
                dry = fixture.active == (fixture.kind == "bridge")
                if self._dry.get(index) and not dry and self._water_warned[index] < MIN_WARNING:
                    self._flooded_unwarned_at[index] = scene.tick
                self._dry[index] = dry
                self._water_warned[index] = self._water_warned[index] + 1 if fixture.warning else 0

    def _judge(self, died: events.Died, state: Tick, scene: Scene) -> None:
        now, recently = scene.tick, scene.tick - MOMENT
        hit = next(
            each
            for each in scene.events
            if isinstance(each, events.HitResolved) and each.body == died.body and each.outcome == "landed"
        )
        # The death that ends a match has no entry here, so its attacker's latest attack is judged.
        landed = [
            each for each in state[ResolvedHits] if (each.target, each.outcome) == (died.body, "landed")
        ]
        struck_at = attack_began_at(landed[0].attack_id) if landed and hit.means == "shot" else now
        attack = next((each for each in reversed(self.attacks[hit.by_body]) if each.at <= struck_at), None)
        drowned = hit.means == "water"
        found = (
            not drowned and (attack is None or attack.warned < MIN_WARNING),
            attack is not None and not attack.on_screen,
            drowned
            and hit.at is not None
            and any(
                at >= recently and contains(scene.fixtures[index].area, hit.at)
                for index, at in self._flooded_unwarned_at.items()
            ),
            self._fresh_at.get(died.body, LONG_AGO) >= recently,
            self._stairs_at >= now - 3 * MOMENT,
            self._moved_at.get(died.body, LONG_AGO) >= recently,
        )
        faults = tuple(fault for fault, is_found in zip(FAULTS, found, strict=True) if is_found)
        returned_at = self._returned_at.get(died.body)
        self.deaths.append(Death(now, died.cause, faults, None if returned_at is None else now - returned_at))
        self._have_died.add(died.seat)


def _is_shown(scene: Scene, point: Vec) -> bool:
    x, y, width, height = scene.view
    return abs(point[0] - x) <= width / 2 and abs(point[1] - y) <= height / 2


def audited(spec: RunSpec) -> Audit:
    """Have bots play a run, and judge its deaths."""
    audit = Audit()
    with playthrough(spec) as run:
        for scene in run:
            audit.watch(scene, run.match.enter())
    return audit


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=["temple", "sanctum", "descent"])
    parser.add_argument("--difficulty", default="medium")
    parser.add_argument("--players", type=int, choices=range(1, 5), default=1)
    parser.add_argument("--bot", default="skilled")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--mod", action="append", default=[], type=Path)
    options = parser.parse_args()
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(options.players))
    for level in options.levels:
        deaths, attacks = [], []
        for seed in range(options.seed, options.seed + options.runs):
            settings = RunSettings(level=level, party=party, difficulty=options.difficulty, seed=seed)
            audit = audited(
                RunSpec(settings=settings, bot=options.bot, max_ticks=HOUR, mods=tuple(options.mod))
            )
            deaths += audit.deaths
            attacks += [attack for each in audit.attacks.values() for attack in each]
            for line in _findings(audit):
                print(f"{level}, seed {seed}, {line}", flush=True)
        print(f"{level}: {_report(deaths, attacks)}", flush=True)


def _findings(audit: Audit) -> Iterator[str]:
    for death in audit.deaths:
        if death.faults:
            yield f"tick {death.tick}: death by {death.cause}, {', '.join(death.faults)}"
    for body, attacks in audit.attacks.items():
        for at, warned, on_screen in attacks:
            if warned < MIN_WARNING or not on_screen:
                side = "on" if on_screen else "off"
                yield f"tick {at}: body {body} attacked {side} screen, after {warned} ticks of warning"


def _report(deaths: list[Death], attacks: list[Attack]) -> str:
    faults = Counter(fault for death in deaths for fault in death.faults)
    lives = sorted(death.lived / TICK_RATE for death in deaths if death.lived is not None)
    return "\n  ".join(
        (
            f"{len(deaths)} deaths: " + ", ".join(f"{faults[fault]} {fault}" for fault in FAULTS),
            f"{len(lives)} followed another; the shortest lives: "
            + ", ".join(f"{s:.1f} s" for s in lives[:8]),
            f"{len(attacks)} attacks: {sum(each.warned < MIN_WARNING for each in attacks)} untelegraphed, "
            f"{sum(not each.on_screen for each in attacks)} off screen",
        )
    )


if __name__ == "__main__":
    main()
