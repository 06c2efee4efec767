"""Choose what a Scene sounds like: an effect for each event, and a piece of music."""

import math
from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

from components import events
from components.scene import Scene, View
from components.units import NO_SEAT, Vec
from game.audio.versus import is_lost_to_bots, versus_sounds
from game.audio.voices import Cue, Priority

DEFAULT_MUSIC = "temple_1"
MAX_PAN = 0.75
EARSHOT = 6.0
"""Tiles beyond the view at which a sound has faded to nothing."""
PITCH_VARIATION = {Priority.DETAIL: 2.0, Priority.ACTION: 1.0, Priority.WARNING: 0.5, Priority.VITAL: 0.0}
"""The random change to an effect's pitch, in semitones. Effects that players must recognise vary least."""
SEAT_SEMITONES = (0.0, 2.0, -2.0, 4.0, -4.0, 6.0)
"""Each seat's weapon has its own pitch, so that a player can tell theirs."""


FIRST_PERSON_PAN = 0.9
OWN_SOUND_RADIUS = 1.5
"""Tiles within which a sound moves to the centre, so that the knight's own do not flit from ear to ear."""
BEHIND_QUIETER, BEHIND_SEMITONES = 0.15, 2.0
"""Two speakers cannot put a sound behind the player, so it is played a little quieter and lower."""


class AudioListener(NamedTuple):
    """Where a first-person player stands, and the way that they face, in radians."""

    x: float
    y: float
    yaw: float

    def hears(self, at: Vec) -> tuple[float, float]:
        """The pan of a sound from a point, and how squarely it is behind, from 0 to 1."""
        dx, dy, cos, sin = at[0] - self.x, at[1] - self.y, math.cos(self.yaw), math.sin(self.yaw)
        distance = max(OWN_SOUND_RADIUS, math.hypot(dx, dy))
        return FIRST_PERSON_PAN * (dy * cos - dx * sin) / distance, max(
            0.0, -(dx * cos + dy * sin) / distance
        )


class EffectChoice(NamedTuple):
    """The effect for an event, before its pan, gain and pitch are worked out."""

    name: str
    priority: Priority
    semitones: float = 0.0
    fallback: str = ""


SIMPLE_EFFECTS: dict[type[events.Event], EffectChoice] = {
    events.SeatJoined: EffectChoice("menu_join", Priority.VITAL),
    events.SeatLeft: EffectChoice("menu_leave", Priority.VITAL),
    events.ShotsReflected: EffectChoice("reflect", Priority.ACTION),
    events.Exploded: EffectChoice("explosion", Priority.ACTION),
    events.Healed: EffectChoice("heal", Priority.ACTION),
    events.HidingChanged: EffectChoice("emerge", Priority.ACTION, -4),
    events.Vanished: EffectChoice("orb_recalled", Priority.DETAIL, -5),
    events.BlockRaised: EffectChoice("block_raised", Priority.WARNING),
    events.ShotCaught: EffectChoice("shot_caught", Priority.DETAIL),
    events.Dashed: EffectChoice("dash", Priority.ACTION),
    events.DashRefilled: EffectChoice("dash_ready", Priority.WARNING),
    events.Vaulted: EffectChoice("vault", Priority.ACTION),
    events.Slid: EffectChoice("slide", Priority.ACTION),
    events.Respawned: EffectChoice("respawn", Priority.VITAL),
    events.RelightBegan: EffectChoice("relight_began", Priority.WARNING),
    events.Relit: EffectChoice("relit", Priority.VITAL),
    events.WickWentOut: EffectChoice("wick_went_out", Priority.VITAL),
    events.FlareCharged: EffectChoice("flare_charged", Priority.VITAL),
    events.SparkPassed: EffectChoice("spark_passed", Priority.VITAL),
    events.Flared: EffectChoice("flare", Priority.VITAL),
    events.Teleported: EffectChoice("rescue", Priority.ACTION),
    events.Refused: EffectChoice("pickup_refused", Priority.ACTION),
    events.BuffEnding: EffectChoice("buff_ending", Priority.WARNING),
    events.BuffEnded: EffectChoice("buff_ended", Priority.WARNING),
    events.CardDrawn: EffectChoice("card_drawn", Priority.ACTION),
    events.CardSelected: EffectChoice("card_next", Priority.ACTION),
    events.CardPlayed: EffectChoice("card_played", Priority.WARNING),
    events.ArrivalBegan: EffectChoice("arrival", Priority.ACTION),
    events.PhaseBegan: EffectChoice("boss_phase", Priority.VITAL),
    events.EncounterStarted: EffectChoice("zone_start", Priority.VITAL),
    events.RoundAnnounced: EffectChoice("round_announced", Priority.VITAL),
    events.WaveCleared: EffectChoice("wave_cleared", Priority.VITAL),
    events.TideWarned: EffectChoice("tide_warning", Priority.WARNING),
    events.OrbThrown: EffectChoice("orb_thrown", Priority.ACTION),
    events.OrbRecalled: EffectChoice("orb_recalled", Priority.ACTION),
    events.RelicGained: EffectChoice("relic", Priority.VITAL),
    events.OfferOpened: EffectChoice("offer_opened", Priority.VITAL),
    events.OfferHighlighted: EffectChoice("menu_move", Priority.VITAL),
    events.RewardGiven: EffectChoice("reward_given", Priority.VITAL),
    events.PairCompleted: EffectChoice("pair", Priority.VITAL),
    events.ShotsCleared: EffectChoice("shots_cleared", Priority.ACTION),
    events.BoardEntered: EffectChoice("stairs", Priority.VITAL),
}
OBJECTIVE_SOUNDS = {"open": "quest_step", "met": "quest_done", "failed": "switch_off"}
FIXTURE_EFFECTS = {
    "barrier": ("barrier_open", "barrier_shut"),
    "door": ("barrier_open", "barrier_shut"),
    "bridge": ("bridge_down", "bridge_up"),
    "cover": ("bridge_down", "barrier_shut"),
    "tide": ("tide_drain", "tide_flood"),
}
"""For each kind, the effect when it turns off and the effect when it turns on."""
COLUMN_EFFECTS = {
    (True, "warned"): EffectChoice("column_rumble", Priority.ACTION),
    (True, "moved"): EffectChoice("column_rise", Priority.ACTION),
    (False, "warned"): EffectChoice("column_warning", Priority.WARNING),
    (False, "moved"): EffectChoice("column_sink", Priority.ACTION),
    (False, "returned"): EffectChoice("tide_drain", Priority.DETAIL),
}
"""By whether the column rises, and what it did."""
SWITCH_EFFECTS = {"weight": "plate", "use": "lever", "orb": "receptacle"}


def music_of(scene: Scene, pieces: Container[str]) -> str | None:
    """The zone's piece, else the biome's, else the default. None after a run, to make way for the fanfare."""
    if scene.result is not None:
        return None
    return next((name for name in (scene.hud.music, scene.terrain.biome) if name in pieces), DEFAULT_MUSIC)


def cues_of(
    scene: Scene, previous: Scene | None, random: Random, listener: AudioListener | None = None
) -> list[Cue]:
    """This tick's effects, highest priority first."""
    cues = []
    for choice, at in _effects_and_positions(scene, previous):
        gain = 1.0 if at is None or choice.priority is Priority.VITAL else _distance_gain(at, scene.view)
        if choice.name and gain > 0:
            side = 0.0 if at is None else (at[0] - scene.view.x) / (scene.view.width / 2)
            pan = MAX_PAN * max(-1.0, min(1.0, side))
            if listener and at is not None:
                pan, behind = listener.hears(at)
                gain *= 1 - BEHIND_QUIETER * behind
                choice = choice._replace(semitones=choice.semitones - BEHIND_SEMITONES * behind)
            pitch = 2 ** ((choice.semitones + random.uniform(-1, 1) * PITCH_VARIATION[choice.priority]) / 12)
            cues.append(Cue(choice.name, choice.priority, gain, pan, pitch, choice.fallback))
    return sorted(cues, key=lambda cue: (cue.priority, cue.gain), reverse=True)


def effect_for(event: events.Event, scene: Scene) -> EffectChoice | None:
    """The effect for an event, or None if it is silent or another event of the tick has the sound."""
    match event:
        case events.Telegraphed():
            return EffectChoice(event.sound, Priority.WARNING)
        case events.ShotFired():
            return EffectChoice(
                event.sound, Priority.ACTION, 0 if event.seat == NO_SEAT else SEAT_SEMITONES[event.seat]
            )
        case events.Swung() | events.Collected():
            return EffectChoice(event.sound, Priority.ACTION)
        case events.GunStalled():
            return EffectChoice("gun_overheated" if event.overheated else "gun_empty", Priority.WARNING)
        case events.ShotStopped():
            return EffectChoice("bounce" if event.bounced else "hit_wall", Priority.DETAIL)
        case events.HazardBegan():
            return EffectChoice(f"hazard_{event.kind}", Priority.ACTION)
        case events.HitResolved(outcome="landed", means="shot" | "swing" | "dash" | "blast") if (
            scene.hud.versus and any(seat.seat == event.seat and not seat.bot for seat in scene.seats)
        ):
            return EffectChoice("knight_hurt", Priority.WARNING, SEAT_SEMITONES[event.seat])
        case events.HitResolved():
            return _effect_for_hit(event)
        case events.Afflicted():
            return EffectChoice(f"status_{event.status}", Priority.DETAIL, fallback="status")
        case events.Died():
            return EffectChoice(event.sound, Priority.ACTION if event.seat == NO_SEAT else Priority.VITAL)
        case events.LivesChanged() if event.change > 0:
            return EffectChoice("life_gained", Priority.VITAL)
        case events.LivesChanged(left=1):
            return EffectChoice("last_life", Priority.VITAL)
        case events.Scored():
            multiplier = next((seat.multiplier for seat in scene.seats if seat.seat == event.seat), 100)
            return EffectChoice("tally", Priority.DETAIL, 6 * math.log2(multiplier / 100) - 5)
        case events.Arrived():
            dropped = any(actor.id == event.body and actor.role == "pickup" for actor in scene.actors)
            return EffectChoice("pickup_appears" if dropped else "emerge", Priority.DETAIL)
        case events.WaveBegan() if event.number > 1:
            return EffectChoice("wave_start", Priority.VITAL)
        case events.ZoneCleared(fought=True):
            return EffectChoice("zone_cleared", Priority.VITAL)
        case events.Crossed(is_zone=True, entering=True):
            return EffectChoice("threshold", Priority.DETAIL)
        case events.FixtureChanged():
            return EffectChoice(
                FIXTURE_EFFECTS[event.kind][event.active], Priority.ACTION, 4 if event.kind == "door" else 0
            )
        case events.ColumnChanged():
            return COLUMN_EFFECTS.get((event.rises, event.state))
        case events.SkyWarned():
            return EffectChoice("sky_warning", Priority.VITAL, 0 if event.eclipse else 5)
        case events.SkyChanged():
            return EffectChoice("eclipse" if event.eclipse else "sunrise", Priority.VITAL)
        case events.Used():
            return EffectChoice(f"use_{event.archetype}", Priority.ACTION, fallback="use")
        case events.Switched():
            marks = next((actor.marks for actor in scene.actors if actor.id == event.body), ())
            name = next((SWITCH_EFFECTS[mark] for mark in marks if mark in SWITCH_EFFECTS), "lever")
            return EffectChoice(name if event.on else "switch_off", Priority.WARNING)
        case events.ObjectiveChanged():
            return EffectChoice(OBJECTIVE_SOUNDS[event.state], Priority.VITAL)
        case events.QuestAdvanced():
            return EffectChoice("quest_done" if event.done else "quest_step", Priority.VITAL)
        case events.MatchEnded():
            return EffectChoice("defeat" if is_lost_to_bots(scene) else event.result, Priority.VITAL)
    return SIMPLE_EFFECTS.get(type(event))


def _effect_for_hit(hit: events.HitResolved) -> EffectChoice | None:
    if hit.defence == "shield":
        return EffectChoice("shield_break", Priority.VITAL)
    if hit.means == "water":
        return None if hit.defence == "dash" else EffectChoice("splash", Priority.WARNING)
    if hit.defence in ("guard", "resting", "block"):
        return EffectChoice("hit_blocked", Priority.ACTION)
    if hit.outcome != "landed":
        return EffectChoice("dodge", Priority.DETAIL)
    if hit.means == "status":
        return None
    if hit.weak_point:
        return EffectChoice("hit_weak_point", Priority.ACTION)
    return (
        EffectChoice("hit", Priority.DETAIL)
        if hit.means == "shot"
        else EffectChoice("hit", Priority.ACTION, -5)
    )


def _effects_and_positions(scene: Scene, previous: Scene | None) -> Iterator[tuple[EffectChoice, Vec | None]]:
    for event in scene.events:
        if (choice := effect_for(event, scene)) is not None:
            yield choice, event.at
    # These have no event, so look for a change in the HUD, unless a retry or seek came between.
    if previous is not None and previous.tick + 1 == scene.tick:
        for name in versus_sounds(scene, previous):
            yield EffectChoice(name, Priority.VITAL), None
        if scene.hud.prompt not in ("", previous.hud.prompt):
            yield EffectChoice("prompt", Priority.VITAL), None
        before = {each.name: each.amount for each in previous.hud.currencies}
        if any(each.amount < before.get(each.name, 0) for each in scene.hud.currencies):
            yield EffectChoice("purchase", Priority.VITAL), None


def _distance_gain(at: Vec, view: View) -> float:
    """1 within the view, falling to 0 at earshot."""
    beyond = max(abs(at[0] - view.x) - view.width / 2, abs(at[1] - view.y) - view.height / 2, 0)
    return max(0.0, 1 - beyond / EARSHOT) ** 2
