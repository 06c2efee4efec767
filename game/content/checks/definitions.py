"""Runs the checks that need several definitions at once, and blames each fault on a file."""

from collections.abc import Callable, Iterable

from game.content.checks.archetypes import archetype_faults, elite_faults
from game.content.checks.boards import board_faults, crossing_faults
from game.content.checks.modes import mode_faults
from game.content.checks.nested_tables import nested_faults
from game.content.checks.progress import feat_faults, vow_faults
from game.content.checks.relics import relic_faults
from game.content.checks.rules import rules_faults
from game.content.checks.spawn_loops import spawn_loop_faults
from game.content.checks.stories import story_faults
from game.content.checks.triggers import unheard_triggers
from game.content.checks.weapons import weapon_faults
from game.content.decoding import Fault, spell_trail
from game.content.definitions import DecodedFiles
from game.content.folders import RULES
from game.content.mod_usage import DefinitionKey
from game.content.problems import Problem
from systems.content import Content


def check_definitions(definitions: DecodedFiles, content: Content, *, thorough: bool) -> list[Problem]:
    """Find definitions that are valid one by one, but do not fit together."""
    catalogue = definitions.catalogue
    checks: list[tuple[str, Callable[[str], Iterable[Fault]]]] = [
        ("archetypes", lambda name: archetype_faults(name, content)),
        ("elites", lambda name: elite_faults(name, content)),
        ("modes", lambda name: mode_faults(name, content, catalogue, thorough=thorough)),
        ("weapons", lambda name: weapon_faults(name, content)),
        ("brains", lambda name: nested_faults(content.brains[name], content)),
        ("triggers", lambda name: nested_faults(content.triggers[name], content)),
        ("quests", lambda name: nested_faults(content.quests[name], content)),
        ("rewards", lambda name: nested_faults(content.rewards[name], content)),
        ("relics", lambda name: nested_faults(content.relics[name], content)),
        ("relics", lambda name: relic_faults(name, content)),
        ("feats", lambda name: feat_faults(content.feats[name], content)),
        ("vows", lambda name: vow_faults(content.vows[name], content)),
        ("twists", lambda name: vow_faults(content.twists[name], content)),
        ("stories", lambda name: story_faults(name, catalogue)),
        ("boards", lambda name: board_faults(name, content)),
        ("crossings", lambda name: crossing_faults(name, content)),
    ]
    faults = [((RULES, ""), fault) for fault in rules_faults(content)]
    for folder, check in checks:
        faults += [((folder, name), fault) for name in getattr(content, folder) for fault in check(name)]
    faults += [*unheard_triggers(definitions, content), *spawn_loop_faults(content)]
    return [_blame(definitions, key, fault) for key, fault in faults]


def _blame(definitions: DecodedFiles, key: DefinitionKey, fault: Fault) -> Problem:
    """Turn a fault into a problem of one file. Between a built-in file and a mod's, the mod's is blamed."""
    draft = definitions.drafts[key]
    source, where = draft.origin(fault.trail), spell_trail(fault.trail)
    if source.mod is None:
        involved = [draft, *([definitions.drafts[fault.about]] if fault.about else [])]
        for culprit in (origin for each in involved for origin in reversed(each.origins.values())):
            if culprit.mod is not None:
                return Problem(str(culprit), f"with {where} of the built-in {source.path.name}", fault.cause)
    return Problem(str(source), where, fault.cause)
