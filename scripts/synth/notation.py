"""Read note names, chord symbols and bars. Pitches are MIDI numbers: C4 is 60."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

NOTE = re.compile(r"([A-G][#b]?)(\d)")
CHORD = re.compile(r"([A-G][#b]?)(.*)")
TOKEN = re.compile(r"[A-G][#b]?\d|\S")
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}
STROKES = {"X": 1.0, "x": 0.62, "o": 0.3}
"""How hard each kind of drum stroke is."""


@dataclass(frozen=True, slots=True)
class Note:
    """One note of a part, timed in bars."""

    start: float
    length: float
    pitches: tuple[int, ...]
    force: float = 1.0


def pitch_of(name: str) -> int:
    match = NOTE.fullmatch(name)
    if match is None:
        raise ValueError(f"{name!r} is not a note such as F#4")
    return _pitch_class(match[1]) + 12 * (int(match[2]) + 1)


def hertz_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def bars_of(text: str) -> list[str]:
    """Bars end at a bar line or at the end of a line."""
    return [bar.strip() for bar in re.split(r"[|\n]", text) if bar.strip()]


def chord_of(symbol: str, lowest: int) -> list[int]:
    """A triad in root position, with its root in the octave that starts at `lowest`."""
    match = CHORD.fullmatch(symbol)
    if match is None or match[2] not in QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord such as Bb, F#m or Asus4")
    root = lowest + (_pitch_class(match[1]) - lowest) % 12
    return [root + interval for interval in QUALITIES[match[2]]]


def read_part(text: str, harmony: Sequence[str], lowest: int) -> list[Note]:
    """The notes of a part, repeated to fill the harmony. A bar's signs all last the same time."""
    bars = bars_of(text)
    if not bars or len(harmony) % len(bars):
        raise ValueError(f"a part of {len(bars)} bars does not fill {len(harmony)} bars evenly")
    notes: list[Note] = []
    for index, symbols in enumerate(harmony):
        signs, chords = TOKEN.findall(bars[index % len(bars)]), symbols.split()
        for place, sign in enumerate(signs):
            chord = chord_of(chords[place * len(chords) // len(signs)], lowest)
            if sign == "-" and notes:
                notes[-1] = replace(notes[-1], length=notes[-1].length + 1 / len(signs))
            else:
                start = index + place / len(signs)
                notes.append(Note(start, 1 / len(signs), _pitches(sign, chord, lowest), STROKES.get(sign, 1)))
    return [note for note in notes if note.pitches]


def _pitches(sign: str, chord: list[int], lowest: int) -> tuple[int, ...]:
    if sign == ".":
        return ()
    if sign in STROKES:
        return (lowest,)
    if sign == "*":
        # Folded into one octave, so that each voice moves by a small step from chord to chord.
        return tuple(lowest + (pitch - lowest) % 12 for pitch in chord)
    if sign in "123456789":
        octave, tone = divmod(int(sign) - 1, len(chord))
        return (chord[tone] + 12 * octave,)
    return (pitch_of(sign),)


def _pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")
