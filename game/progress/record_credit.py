"""Gives credit for what the records prove, such as the wins of a release that had no feats."""

from collections.abc import Iterator

from game.content import Library
from game.content.listing import names_of
from game.progress.deeds import Deed, RunFacts
from game.progress.profile import Profile
from game.storage.records import Record


def credit_records(profile: Profile, records: list[Record], library: Library) -> list[str]:
    """Credit what the records prove, and return the feats that this earned. A second call changes nothing.

    A record with bots in its party proves nothing, since there may have been no person among them.
    """
    played = [record for record in records if "bots" not in record.marks]
    for record in (record for record in played if record.best_time):
        if record.level not in profile.file.state.wins:
            profile.file.meet(_bosses_of(record.level, library))
        profile.file.win(record.level, len(record.vows))
    earned = profile.credit_past([(deed, _facts(record)) for record in played for deed in _deeds(record)])
    profile.file.save()
    return earned


def _facts(record: Record) -> RunFacts:
    mode = "endless" if record.best_depth else "coop"  # A record does not name its mode.
    return RunFacts(
        record.level, record.difficulty, mode, vows=len(record.vows), has_twist=bool(record.twist)
    )


def _deeds(record: Record) -> Iterator[Deed]:
    bests = [best for best in (record.best_score, record.best_time, record.best_depth) if best]
    for best in bests:
        yield Deed("floor", amount=best.floor)
        yield Deed("wave", amount=best.waves)
        if record.party_size == 1:  # A larger party may have had players on other machines.
            yield Deed("score", amount=best.score)
    if win := record.best_time:
        yield Deed("win", win.knights if len(win.knights) == 1 else ())


def _bosses_of(level: str, library: Library) -> list[str]:
    """The codex's keys for a level's bosses. A board gives none, since its bosses may have changed."""
    content = library.content
    zones = content.levels[level].zones if level in content.levels else ()
    enemies = {name for zone in zones for wave in zone.waves for name, _ in wave}
    return [f"archetypes/{name}" for name in names_of("bosses", content) if name in enemies]
