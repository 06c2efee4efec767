"""Lay a piece's sections end to end, in the order of its form."""

from collections.abc import Mapping

from scripts.synth.notation import bars_of
from scripts.synth.sources import MusicScore, Part


def harmony_of(score: MusicScore) -> list[str]:
    """The chords of every bar."""
    if isinstance(score.chords, str):
        return bars_of(score.chords)
    return [bar for _, bars in _sections(score) for bar in bars]


def notes_of(score: MusicScore, part: Part) -> str:
    """A part's notes for the whole piece. It rests through the sections that it does not name."""
    if isinstance(part.notes, str):
        return part.notes
    notes = _by_section(part.notes, score.form)
    bars: list[str] = []
    for section, chords in _sections(score):
        text = notes.get(section, ".")
        phrase = bars_of(score.tunes.get(text, text))
        if not phrase or len(chords) % len(phrase):
            raise ValueError(f"{len(phrase)} bars of {part.instrument} do not fill section {section} evenly")
        bars += phrase * (len(chords) // len(phrase))
    return " | ".join(bars)


def _sections(score: MusicScore) -> list[tuple[str, list[str]]]:
    """The name and the chords of each section, in playing order."""
    if isinstance(score.chords, str) or not score.form:
        raise ValueError("a piece in sections needs a form, and a table of chords by section")
    chords = _by_section(score.chords, score.form)
    if missing := [section for section in score.form if section not in chords]:
        raise ValueError(f"section {missing[0]} has no chords")
    return [(section, bars_of(chords[section])) for section in score.form]


def _by_section(table: Mapping[str, str], form: tuple[str, ...]) -> dict[str, str]:
    """A key may name several sections, with spaces between them."""
    texts = {section: text for sections, text in table.items() for section in sections.split()}
    if unknown := sorted(texts.keys() - set(form)):
        raise ValueError(f"the form has no section called {unknown[0]}")
    return texts
