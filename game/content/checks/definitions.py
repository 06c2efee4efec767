"""Runs the checks that need several definitions at once, and blames each fault on a file."""

from collections.abc import Iterator

from components import (
    Brain,
    Health,
    Look,
    Motion,
    Pickup,
    Team,
    Triggers,
    Uncounted,
)
from components.markers import kind_name
from components.units import PARTY_TEAM
from game.content.archetype_queries import find_component, why_unfit_for_wave
from game.content.checks.archetypes import archetype_faults, elite_faults, require_beatable, require_component
from game.content.checks.boards import board_faults, crossing_faults
from game.content.checks.nested_values import Parts, parts_of
from game.content.checks.progress import feat_faults, vow_faults
from game.content.checks.relics import relic_faults
from game.content.checks.spawn_loops import (
    KNIGHT_MEANS,
    describe_loop,
    endless_loops,
    own_spawnings,
    party_spawnings,
)
from game.content.checks.stories import story_faults
from game.content.checks.triggers import conditions_that_never_hold, why_never_heard
from game.content.checks.weapons import weapon_faults
from game.content.decoding import Fault, spell_trail
from game.content.definitions import DecodedFiles
from game.content.folders import RULES
from game.content.mod_usage import DefinitionKey
from game.content.problems import Problem, quote, suggest
from game.registry import current_pipeline
from systems.behaviour_trees.acting import Do
from systems.behaviour_trees.attacks import Summon
from systems.content import Content
from systems.forecast.situation import Thing
from systems.triggers import Quest, Trigger
from systems.triggers.actions import SpawnAction
from systems.triggers.aiming import BodyAction

KNIGHT_NEEDS = (Health, Motion, Look)
KNIGHT_MUST_LACK = {Brain: "would take it out of its player's hands", Pickup: "would let it be collected"}
ORDERED_FIELDS = (("near", "far"), ("least", "most"))
"""In any definition that has both, the first cannot be above the second."""


def check_definitions(definitions: DecodedFiles, content: Content, *, thorough: bool) -> list[Problem]:
    """Find definitions that are valid one by one, but do not fit together."""
    faults = {(RULES, ""): list(_rules(content))}
    for name in content.archetypes:
        faults["archetypes", name] = archetype_faults(name, content)
    for name in content.elites:
        faults["elites", name] = list(elite_faults(name, content))
    for name in content.modes:
        faults["modes", name] = list(_mode(name, content))
        # This one has to import every system, so a start trusts the built-in modes.
        if thorough or any(source.mod for source in definitions.catalogue.layers["modes"][name]):
            faults["modes", name] += _rule_sets(name, content)
    for name in content.weapons:
        faults["weapons", name] = list(weapon_faults(name, content))
    for folder in ("brains", "triggers", "quests", "rewards", "relics"):
        for name, definition in getattr(content, folder).items():
            parts = parts_of(definition)
            faults[folder, name] = [*_spawned_enemies(parts, content), *_backward_ranges(parts)]
            faults[folder, name] += [*_conditions(parts, content), *_misplaced(parts)]
    for name in content.relics:
        faults["relics", name] += relic_faults(name, content)
    for key, fault in [*_unheard_triggers(definitions, content), *_spawn_loops(content)]:
        faults[key].append(fault)
    for name, feat in content.feats.items():
        faults["feats", name] = list(feat_faults(feat, content))
    for folder in ("vows", "twists"):
        for name, vow in getattr(content, folder).items():
            faults[folder, name] = list(vow_faults(vow, content))
    for name in content.stories:
        faults["stories", name] = list(story_faults(name, definitions.catalogue))
    for name in content.boards:
        faults["boards", name] = list(board_faults(name, content))
    for name in content.crossings:
        faults["crossings", name] = list(crossing_faults(name, content))
    return [_blame(definitions, key, fault) for key, found in faults.items() for fault in found]


def _rule_sets(name: str, content: Content) -> Iterator[Fault]:
    known = sorted({step.rule_set for step in current_pipeline()} - {""})
    for index, rule_set in enumerate(content.modes[name].rule_sets):
        if rule_set not in known:
            cause = f"no system is in a rule set named {quote(rule_set)} (a plugin's needs --plugin)"
            yield Fault(("rule_sets", index), cause + suggest(rule_set, known))


def _mode(name: str, content: Content) -> Iterator[Fault]:
    if endless := content.modes[name].endless:
        enemies = [each.archetype for each in endless.enemies]
        bosses = [each.archetype for each in endless.bosses]
        for field, archetypes in ("enemies", enemies), ("bosses", bosses):
            for index, archetype in enumerate(archetypes):
                if unfit := why_unfit_for_wave(content, archetype):
                    yield Fault(("endless", field, index, "archetype"), unfit)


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


def _spawned_enemies(parts: Parts, content: Content) -> Iterator[Fault]:
    for trail, each in parts:
        if not isinstance(each, Summon | SpawnAction):
            continue
        has_brain = find_component(content.archetypes, each.archetype, Brain) is not None
        if find_component(content.archetypes, each.archetype, Uncounted):
            continue  # It holds up no fight, so it need not be beatable.
        if has_brain or isinstance(each, Summon):
            yield from require_beatable(content, each.archetype, (*trail, "archetype"))


def _misplaced(parts: Parts) -> Iterator[Fault]:
    """Find actions in a brain that only a trigger can perform, and quests that wait for a timer."""
    for trail, each in parts:
        if isinstance(each, Quest) and each.when == "timer":
            yield Fault((*trail, "when"), "a quest cannot wait for a timer; use a trigger")
        for index, action in enumerate(each.actions if isinstance(each, Do) else ()):
            if not isinstance(action, BodyAction):
                cause = (
                    f"a brain cannot {kind_name(type(action))}; use an action that has a who, or a trigger"
                )
                yield Fault((*trail, "actions", index), cause)


def _conditions(parts: Parts, content: Content) -> Iterator[Fault]:
    for trail, each in parts:
        if isinstance(each, Trigger):
            yield from conditions_that_never_hold(each, content, trail)


def _unheard_triggers(definitions: DecodedFiles, content: Content) -> Iterator[tuple[DefinitionKey, Fault]]:
    """Find triggers that an archetype can never hear.

    A parent may list a trigger for its children, so it is enough that one archetype which inherits it can.
    """
    trail, heirs = ("Triggers", "names"), dict[tuple[str, str], list[str]]()
    for name in content.archetypes:
        if own := find_component(content.archetypes, name, Triggers):
            listed_in = str(definitions.drafts["archetypes", name].origin(trail))
            for trigger in own.names:
                heirs.setdefault((listed_in, trigger), []).append(name)
    for (_, trigger), names in heirs.items():
        if trigger in content.triggers:
            when = content.triggers[trigger].when
            causes = [why_never_heard(content, Thing.of(content, name), when) for name in names]
            if all(causes):
                cause = f"{quote(trigger)} waits for {when}, which {quote(names[0])} never hears: {causes[0]}"
                yield ("archetypes", names[0]), Fault(trail, cause, about=("triggers", trigger))


def _spawn_loops(content: Content) -> Iterator[tuple[DefinitionKey, Fault]]:
    """Find endless spawning loops among the archetypes alone, and then with each relic added."""
    things = [Thing.of(content, name) for name in content.archetypes]
    own = [each for thing in things for each in own_spawnings(content, thing, KNIGHT_MEANS)]
    cycles = list(endless_loops(own))
    for cycle in cycles:
        # A loop of nothing but splitting has a message of its own.
        if step := next((each for each in cycle if each.field != ("Splits", "into")), None):
            brain = find_component(content.archetypes, step.parent, Brain)
            about = ("brains", brain.tree) if brain and step.field[0] == "Brain" else None
            yield ("archetypes", step.parent), Fault(step.field, describe_loop(cycle), about=about)
    for name, relic in () if cycles else content.relics.items():
        triggers = [each for each in relic.triggers if any(isinstance(it, SpawnAction) for it in each.do)]
        if not triggers:
            continue
        added = [each for one in things for each in party_spawnings(content, one, triggers, KNIGHT_MEANS)]
        for cycle in endless_loops([*own, *added]) if added else ():
            yield ("relics", name), Fault(("triggers",), describe_loop(cycle))


def _rules(content: Content) -> Iterator[Fault]:
    yield from _backward_ranges(parts_of(content.rules))
    name, trail = content.rules.lives.knight, ("lives", "knight")
    for component in KNIGHT_NEEDS:
        yield from require_component(content, name, component, trail)
    causes = [
        f"has a {component.__name__}, which {why}"
        for component, why in KNIGHT_MUST_LACK.items()
        if find_component(content.archetypes, name, component)
    ]
    if (team := find_component(content.archetypes, name, Team)) and team.id != PARTY_TEAM:
        causes.append("is hostile, so it could not hurt the enemies; set hostile = false under [Team]")
    for cause in causes:
        yield Fault(trail, f"the knight {quote(name)} {cause}", about=("archetypes", name))


def _backward_ranges(parts: Parts) -> Iterator[Fault]:
    for trail, each in parts:
        for low, high in ORDERED_FIELDS:
            if hasattr(each, low) and hasattr(each, high) and getattr(each, low) > getattr(each, high):
                cause = f"is {getattr(each, low):g}, which is more than {high} ({getattr(each, high):g})"
                yield Fault((*trail, low), cause)
