"""Mix an effect or a piece, and bring it to its stated level."""

import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

from scripts.synth.arrangement import harmony_of, notes_of
from scripts.synth.layers import render_layers
from scripts.synth.measures import loudest, loudness
from scripts.synth.notation import hertz_of, pitch_of, read_part
from scripts.synth.signals import RATE, Signal, gain_of, limiter_gain, resampled, reverberation, samples
from scripts.synth.sources import Effect, Instruments, MusicScore, Part

EFFECT_RATE = 22_050
EFFECT_CEILING = gain_of(-3)
TAIL_FLOOR = gain_of(-42)
"""An effect is faded out where it has fallen this far under its peak."""
MUSIC_RATE = 44_100
MUSIC_CEILING = gain_of(-6)
CALM_LEVEL = -25.0
FIGHT_LEVEL = -22.5


def mix_effect(name: str, effect: Effect) -> Signal:
    wet, hall = effect.reverb
    dry = np.pad(render_layers(effect.layers, _random(name)), (0, samples(hall + 0.2)))
    # Resampling wraps a little of the attack round to the end, which is therefore cut off.
    mix = resampled(dry + wet * reverberation(dry, hall), EFFECT_RATE)[: -EFFECT_RATE // 5]
    mix = mix[: np.flatnonzero(np.abs(mix) > TAIL_FLOOR * np.abs(mix).max())[-1]]
    steps = np.arange(len(mix))
    fade = np.minimum(1, steps / 12) * np.minimum(1, steps[::-1] / (0.15 * len(mix)))
    mix = (mix - (mix * fade).sum() / fade.sum()) * fade
    # Limiting costs a sharp sound some loudness, which the next pass gives back.
    for _ in range(3):
        mix *= gain_of(effect.level - loudest(mix, EFFECT_RATE))
        mix *= limiter_gain(np.abs(mix), EFFECT_CEILING, reach=40)
    return np.asarray(mix)


def mix_piece(name: str, score: MusicScore, instruments: Instruments) -> dict[str, Signal]:
    """The stems of a piece, by file name, with a row for each channel. They are limited together."""
    stems = {name: _stem(score, score.calm, instruments, CALM_LEVEL)}
    if score.fight:
        stems[f"{name}_fight"] = _stem(score, score.fight, instruments, FIGHT_LEVEL)
    calm, reach = np.abs(stems[name]).max(axis=0), MUSIC_RATE // 200
    stems[name] *= limiter_gain(calm, MUSIC_CEILING * 0.7, reach)
    if score.fight:
        # Limit only the fight stem, or the calm one would dip for drums that are not playing.
        room = MUSIC_CEILING - stems[name] * np.sign(stems[f"{name}_fight"])
        stems[f"{name}_fight"] *= limiter_gain((np.abs(stems[f"{name}_fight"]) / room).max(axis=0), 1, reach)
    return stems


def _stem(score: MusicScore, parts: Sequence[Part], instruments: Instruments, level: float) -> Signal:
    lines = np.array([_line(score, part, instruments) for part in parts])
    send, pans = np.array([part.reverb for part in parts]) @ lines, np.array([part.pan for part in parts])
    channels = []
    # Each side has an echo of its own, which makes the hall wide.
    for seed, side in enumerate((-1, 1)):
        channel = resampled(
            np.sqrt(1 + side * pans) @ lines + reverberation(send, score.hall, seed), MUSIC_RATE
        )
        channels.append(channel * gain_of(level - loudness(channel, MUSIC_RATE)))
    return np.array(channels)


def _line(score: MusicScore, part: Part, instruments: Instruments) -> Signal:
    """One part. Notes that ring past the last bar wrap round to the first, so that it loops."""
    if part.instrument not in instruments:
        raise ValueError(f"no instrument is called {part.instrument!r}")
    harmony, bar = harmony_of(score), score.beats * 60 / score.tempo
    line = np.zeros(samples(round(len(harmony) * bar, 2)))
    notes = notes_of(score, part)
    random = _random(notes)

    @cache
    def tone(pitch: int, seconds: float, _take: int) -> Signal:
        return render_layers(instruments[part.instrument], random, hertz_of(pitch + part.transpose), seconds)

    for index, note in enumerate(read_part(notes, harmony, pitch_of(part.lowest))):
        # Accent the notes on the beat and vary every note a little, as a musician would.
        on_beat = round(note.start % 1 * score.beats, 3) % 1 == 0
        force = note.force * (1.0 if on_beat else 0.85) * random.uniform(0.88, 1.0)
        start = round(note.start / len(harmony) * len(line))
        for pitch in note.pitches:
            sound = tone(pitch, round(note.length * bar, 3), index % 2)
            line[(start + np.arange(len(sound))) % len(line)] += force * sound
    return line * gain_of(part.level - loudness(line, RATE))


def _random(seed: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(seed.encode()))
