"""Choose what a Scene sounds like: an effect for each event, and a piece of music."""

import math
from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

from components import events
from components.scene import Scene, View
from components.units import NO_SEAT, Vec
from game.audio.voices import Cue, Rank

DEFAULT_MUSIC = "temple_1"
WIDEST_PAN = 0.75
EARSHOT = 6.0
"""Tiles beyond the view at which a sound has faded to nothing."""
SPREADS = {Rank.DETAIL: 2.0, Rank.ACTION: 1.0, Rank.WARNING: 0.5, Rank.VITAL: 0.0}
"""How far an effect strays from its pitch, in semitones. The ones that must be recognised stray least."""
SEAT_SEMITONES = (0.0, 2.0, -2.0, 4.0)
"""Each seat's weapon has its own pitch, so that a player can tell theirs."""


class Answer(NamedTuple):
    """The effect for an event, before it is placed and varied."""

    name: str
    rank: Rank
    semitones: float = 0.0
    otherwise: str = ""


PLAIN: dict[type[events.Event], Answer] = {
    events.SeatJoined: Answer("menu_join", Rank.VITAL),
    events.SeatLeft: Answer("menu_leave", Rank.VITAL),
    events.ShotsReflected: Answer("reflect", Rank.ACTION),
    events.Exploded: Answer("explosion", Rank.ACTION),
    events.Dashed: Answer("dash", Rank.ACTION),
    events.DashRefilled: Answer("dash_ready", Rank.WARNING),
    events.Vaulted: Answer("vault", Rank.ACTION),
    events.Slid: Answer("slide", Rank.ACTION),
    events.Respawned: Answer("respawn", Rank.VITAL),
    events.Teleported: Answer("rescue", Rank.ACTION),
    events.Refused: Answer("pickup_refused", Rank.ACTION),
    events.BuffEnding: Answer("buff_ending", Rank.WARNING),
    events.BuffEnded: Answer("buff_ended", Rank.WARNING),
    events.CardDrawn: Answer("card_drawn", Rank.ACTION),
    events.CardSelected: Answer("card_next", Rank.ACTION),
    events.CardPlayed: Answer("card_played", Rank.WARNING),
    events.ArrivalBegan: Answer("arrival", Rank.ACTION),
    events.PhaseBegan: Answer("boss_phase", Rank.VITAL),
    events.EncounterStarted: Answer("zone_start", Rank.VITAL),
    events.WaveCleared: Answer("wave_cleared", Rank.VITAL),
    events.TideWarned: Answer("tide_warning", Rank.WARNING),
    events.OrbThrown: Answer("orb_thrown", Rank.ACTION),
    events.OrbRecalled: Answer("orb_recalled", Rank.ACTION),
    events.RelicGained: Answer("relic", Rank.VITAL),
    events.BoardEntered: Answer("stairs", Rank.VITAL),
}
FIXTURES = {
    "barrier": ("barrier_open", "barrier_shut"),
    "door": ("barrier_open", "barrier_shut"),
    "bridge": ("bridge_down", "bridge_up"),
    "tide": ("tide_drain", "tide_flood"),
}
"""Each kind's effect on going idle, and on going active."""
SWITCHES = {"weight": "plate", "use": "lever", "orb": "receptacle"}


def music_of(scene: Scene, pieces: Container[str]) -> str | None:
    """The zone's piece, else the biome's, else the default. The end of a run leaves its fanfare alone."""
    if scene.result is not None:
        return None
    return next((name for name in (scene.hud.music, scene.terrain.biome) if name in pieces), DEFAULT_MUSIC)


def cues_of(scene: Scene, last: Scene | None, random: Random) -> list[Cue]:
    """This tick's effects, with the strongest claim to a voice first. `last` is the Scene heard before it."""
    cues = []
    for answer, at in _answers(scene, last):
        gain = 1.0 if at is None or answer.rank is Rank.VITAL else _nearness(at, scene.view)
        if answer.name and gain > 0:
            side = 0.0 if at is None else (at[0] - scene.view.x) / (scene.view.width / 2)
            pan = WIDEST_PAN * max(-1.0, min(1.0, side))
            pitch = 2 ** ((answer.semitones + random.uniform(-1, 1) * SPREADS[answer.rank]) / 12)
            cues.append(Cue(answer.name, answer.rank, gain, pan, pitch, answer.otherwise))
    return sorted(cues, key=lambda cue: (cue.rank, cue.gain), reverse=True)


def answer_to(event: events.Event, scene: Scene) -> Answer | None:
    """The effect for an event, or None where another event of the tick speaks for it."""
    match event:
        case events.Telegraphed():
            return Answer(event.sound, Rank.WARNING)
        case events.ShotFired():
            return Answer(
                event.sound, Rank.ACTION, 0 if event.seat == NO_SEAT else SEAT_SEMITONES[event.seat]
            )
        case events.Swung() | events.Collected():
            return Answer(event.sound, Rank.ACTION)
        case events.ShotStopped():
            return Answer("bounce" if event.bounced else "hit_wall", Rank.DETAIL)
        case events.HitResolved():
            return _answer_to_hit(event)
        case events.Afflicted():
            return Answer(f"status_{event.status}", Rank.DETAIL, otherwise="status")
        case events.Died():
            return Answer(event.sound, Rank.ACTION if event.seat == NO_SEAT else Rank.VITAL)
        case events.LivesChanged() if event.change > 0:
            return Answer("life_gained", Rank.VITAL)
        case events.LivesChanged(left=1):
            return Answer("last_life", Rank.VITAL)
        case events.Scored():
            multiplier = next((seat.multiplier for seat in scene.seats if seat.seat == event.seat), 100)
            return Answer("tally", Rank.DETAIL, 6 * math.log2(multiplier / 100) - 5)
        case events.Arrived():
            dropped = any(actor.id == event.body and actor.role == "pickup" for actor in scene.actors)
            return Answer("pickup_appears" if dropped else "emerge", Rank.DETAIL)
        case events.WaveBegan() if event.number > 1:
            return Answer("wave_start", Rank.VITAL)
        case events.ZoneCleared(fought=True):
            return Answer("zone_cleared", Rank.VITAL)
        case events.Crossed(is_zone=True, entering=True):
            return Answer("threshold", Rank.DETAIL)
        case events.FixtureChanged():
            return Answer(FIXTURES[event.kind][event.active], Rank.ACTION, 4 if event.kind == "door" else 0)
        case events.SkyWarned():
            return Answer("sky_warning", Rank.VITAL, 0 if event.eclipse else 5)
        case events.SkyChanged():
            return Answer("eclipse" if event.eclipse else "sunrise", Rank.VITAL)
        case events.Used():
            return Answer(f"use_{event.archetype}", Rank.ACTION, otherwise="use")
        case events.Switched():
            marks = next((actor.marks for actor in scene.actors if actor.id == event.body), ())
            name = next((SWITCHES[mark] for mark in marks if mark in SWITCHES), "lever")
            return Answer(name if event.on else "switch_off", Rank.WARNING)
        case events.QuestAdvanced():
            return Answer("quest_done" if event.done else "quest_step", Rank.VITAL)
        case events.MatchEnded():
            return Answer(event.result, Rank.VITAL)
    return PLAIN.get(type(event))


def _answer_to_hit(hit: events.HitResolved) -> Answer | None:
    if hit.defence == "shield":
        return Answer("shield_break", Rank.VITAL)
    if hit.means == "water":
        return None if hit.defence == "dash" else Answer("splash", Rank.WARNING)
    if hit.defence == "guard":
        return Answer("hit_blocked", Rank.ACTION)
    if hit.outcome != "landed":
        return Answer("dodge", Rank.DETAIL)
    if hit.means == "status":
        return None
    if hit.weak_point:
        return Answer("hit_weak_point", Rank.ACTION)
    return Answer("hit", Rank.DETAIL) if hit.means == "shot" else Answer("hit", Rank.ACTION, -5)


def _answers(scene: Scene, last: Scene | None) -> Iterator[tuple[Answer, Vec | None]]:
    for event in scene.events:
        if (answer := answer_to(event, scene)) is not None:
            yield answer, event.at
    # These two show only as a change in the HUD. After a retry or a seek, a change means nothing.
    if last is not None and last.tick + 1 == scene.tick:
        if scene.hud.prompt not in ("", last.hud.prompt):
            yield Answer("prompt", Rank.VITAL), None
        if scene.hud.embers < last.hud.embers:
            yield Answer("purchase", Rank.VITAL), None


def _nearness(at: Vec, view: View) -> float:
    """1 within the view, falling to 0 at earshot."""
    beyond = max(abs(at[0] - view.x) - view.width / 2, abs(at[1] - view.y) - view.height / 2, 0)
    return max(0.0, 1 - beyond / EARSHOT) ** 2
