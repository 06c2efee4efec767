"""Where an endless run stands. It all follows from the number of fights won, so a save needs nothing more."""

from components.board import Encounters, Waves
from components.endless import EndlessRound, EndlessRules
from components.resource import Resources
from components.run import Director
from systems.support.tick import Tick


def endless_rules(tick: Tick) -> EndlessRules:
    """The `[endless]` table of the mode, which every mode with the endless rule set has."""
    assert tick.mode.endless
    return tick.mode.endless


def round_index(tick: Resources) -> int:
    """The round in progress or, between rounds, the next one. It is counted from 0."""
    return tick[Director].zones_cleared


def round_at(rules: EndlessRules, index: int) -> EndlessRound:
    """A round by its index."""
    return rules.rounds[index % len(rules.rounds)]


def waves_before(rules: EndlessRules, index: int) -> int:
    """How many waves the earlier rounds have in all."""
    return _total_before([each.waves for each in rules.rounds], index)


def bosses_before(rules: EndlessRules, index: int) -> int:
    """How many bosses the earlier rounds have in all."""
    return _total_before([each.boss for each in rules.rounds], index)


def next_boss_wave(rules: EndlessRules, index: int) -> int:
    """The number of the first boss's wave in this round or a later one, or 0 if no round has a boss."""
    for later in range(index, index + len(rules.rounds)):
        if round_at(rules, later).boss:
            return waves_before(rules, later + 1)
    return 0


def wave_reached(tick: Tick) -> int:
    """The number of the last wave that began, or 0 before the first."""
    fight, waves = tick[Encounters].active, tick[Waves]
    in_this_round = waves.number if fight and waves.zone == fight.zone.name else 0
    return waves_before(endless_rules(tick), round_index(tick)) + in_this_round


def deepest_wave(tick: Tick) -> int:
    """The run's depth. It counts the waves of a round that was quit, although Continue starts that again."""
    resume = tick.settings.resume
    return max(wave_reached(tick), resume.deepest_wave if resume else 0)


def _total_before(counts: list[int], index: int) -> int:
    laps, rest = divmod(index, len(counts))
    return laps * sum(counts) + sum(counts[:rest])
