"""Checks that need several definitions at once."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

from components import (
    Brain,
    Drops,
    Health,
    Look,
    Motion,
    Pickup,
    Splits,
    Switch,
    Team,
    Triggers,
    Uncounted,
    Usable,
    Weapon,
)
from components.units import PARTY_TEAM, kind_name
from game.content import limits
from game.content.bundles import lacks, part, why_unbeatable, why_unfit_for_wave
from game.content.decoding import Fault, Trail, spell_trail
from game.content.definitions import DecodedFiles
from game.content.folders import RULES
from game.content.level_checks import check_level
from game.content.problems import Problem, quote, suggest
from game.content.progress_checks import feat_faults, vow_faults
from game.content.relic_checks import relic_faults
from game.content.shapes import fields_of
from game.content.spawn_checks import (
    KNIGHT_MEANS,
    describe_loop,
    endless_loops,
    own_spawnings,
    party_spawnings,
)
from game.content.story_checks import story_faults
from game.content.trigger_checks import conditions_that_never_hold, why_never_heard
from game.content.weapon_checks import weapon_faults
from game.registry import current_pipeline
from systems.behaviour_trees.acting import Do
from systems.behaviour_trees.attacks import Summon
from systems.bodies.elites import split_elite
from systems.content import Content
from systems.floor_generation.build import build_floor
from systems.floor_generation.layout import FloorError
from systems.floor_generation.plan import EnemyEntry
from systems.forecast.situation import Thing
from systems.triggers import Quest, Trigger
from systems.triggers.actions import SpawnAction
from systems.triggers.aiming import BodyAction

Key = tuple[str, str]
"""A definition's folder and name."""

KNIGHT_NEEDS = (Health, Motion, Look)
KNIGHT_MUST_LACK = {Brain: "would take it out of its player's hands", Pickup: "would let it be collected"}
ORDERED_FIELDS = (("near", "far"), ("least", "most"))
"""In any definition that has both, the first cannot be above the second."""
TRIAL_SEEDS = range(3)
"""A board is built with each of these."""


def check_definitions(definitions: DecodedFiles, content: Content) -> list[Problem]:
    """Find definitions that are valid one by one, but do not fit together."""
    faults = {(RULES, ""): list(_rules(content))}
    for name in content.archetypes:
        faults["archetypes", name] = archetype_faults(name, content)
    for name in content.elites:
        faults["elites", name] = list(_elite(name, content))
    for name in content.modes:
        faults["modes", name] = list(_mode(name, content))
    for name in content.weapons:
        faults["weapons", name] = list(weapon_faults(name, content))
    for folder in ("brains", "triggers", "quests", "rewards", "relics"):
        for name, definition in getattr(content, folder).items():
            faults[folder, name] = [*_spawned_enemies(definition, content), *_backward_ranges(definition)]
            faults[folder, name] += _conditions(definition, content)
            faults[folder, name] += _misplaced(definition)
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
        faults["boards", name] = list(_board(name, content))
    for name in content.crossings:
        faults["crossings", name] = list(_crossing(name, content))
    return [_blame(definitions, key, fault) for key, found in faults.items() for fault in found]


def archetype_faults(name: str, content: Content) -> list[Fault]:
    """Find the fields of an archetype that do not fit the definitions that they name."""
    checks = (_splits, _drops, _brain, _switch)
    return [fault for check in checks for fault in check(name, content)]


def _mode(name: str, content: Content) -> Iterator[Fault]:
    known = sorted({step.rule_set for step in current_pipeline()} - {""})
    for index, rule_set in enumerate(content.modes[name].rule_sets):
        if rule_set not in known:
            cause = f"no system is in a rule set named {quote(rule_set)} (a plugin's needs --plugin)"
            yield Fault(("rule_sets", index), cause + suggest(rule_set, known))
    if endless := content.modes[name].endless:
        enemies, bosses = (
            [each.archetype for each in endless.enemies],
            [each.archetype for each in endless.bosses],
        )
        for field, archetypes in ("enemies", enemies), ("bosses", bosses):
            for index, archetype in enumerate(archetypes):
                if unfit := why_unfit_for_wave(content, archetype):
                    yield Fault(("endless", field, index, "archetype"), unfit)


def _blame(definitions: DecodedFiles, key: Key, fault: Fault) -> Problem:
    """Turn a fault into a problem of one file. Between a built-in file and a mod's, the mod's is blamed."""
    draft = definitions.drafts[key]
    source, where = draft.origin(fault.trail), spell_trail(fault.trail)
    if source.mod is None:
        involved = [draft, *([definitions.drafts[fault.about]] if fault.about else [])]
        for culprit in (origin for each in involved for origin in reversed(each.origins.values())):
            if culprit.mod is not None:
                return Problem(str(culprit), f"with {where} of the built-in {source.path.name}", fault.cause)
    return Problem(str(source), where, fault.cause)


def check_boards(
    definitions: DecodedFiles, content: Content, *, built_in: bool, thorough: bool
) -> list[Problem]:
    """Test-build floors from the mods' boards, and from the built-in boards if asked.

    Floors from a mod's board also get the level checks. With `thorough`, every floor does.
    """
    problems = []
    for name, plan in content.boards.items():
        source = definitions.drafts["boards", name].origin(())
        for seed in TRIAL_SEEDS if built_in or source.mod else ():
            try:
                floor = build_floor(name, plan, content.rooms, seed)
                found = check_level(floor, content) if thorough or source.mod else []
                causes = [f"{each.where}: {each.cause}" for each in found]
            except FloorError as error:
                causes = [str(error)]
            problems += [Problem(str(source), f"its floor for seed {seed}", cause) for cause in causes]
            if causes:
                break
    return problems


def walk(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    """Every value nested in a definition, with the keys and indices that lead to it."""
    yield trail, value
    if is_dataclass(value):
        cls: type = type(value)
        for key, field in fields_of(cls).items():
            yield from walk(getattr(value, field.attribute), (*trail, key))
    elif isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from walk(item, (*trail, index))


def _require_component(content: Content, name: str, component: type, trail: Trail) -> Iterator[Fault]:
    if lacks(content.archetypes, name, component):
        yield Fault(trail, f"{quote(name)} has no {component.__name__}", about=("archetypes", name))


def _require_beatable(content: Content, name: str, trail: Trail) -> Iterator[Fault]:
    if cause := why_unbeatable(content.archetypes, name):
        yield Fault(trail, cause, about=("archetypes", name))


def _spawned_enemies(definition: object, content: Content) -> Iterator[Fault]:
    for trail, each in walk(definition):
        if not isinstance(each, Summon | SpawnAction):
            continue
        has_brain = part(content.archetypes, each.archetype, Brain) is not None
        if part(content.archetypes, each.archetype, Uncounted):
            continue  # It holds up no fight, so it need not be beatable.
        if has_brain or isinstance(each, Summon):
            yield from _require_beatable(content, each.archetype, (*trail, "archetype"))


def _misplaced(definition: object) -> Iterator[Fault]:
    """Find actions in a brain that only a trigger can perform, and quests that wait for a timer."""
    if isinstance(definition, Quest) and definition.when == "timer":
        yield Fault(("when",), "a quest cannot wait for a timer; use a trigger")
    for trail, each in walk(definition):
        for index, action in enumerate(each.actions if isinstance(each, Do) else ()):
            if not isinstance(action, BodyAction):
                cause = (
                    f"a brain cannot {kind_name(type(action))}; use an action that has a who, or a trigger"
                )
                yield Fault((*trail, "actions", index), cause)


def _conditions(definition: object, content: Content) -> Iterator[Fault]:
    for trail, each in walk(definition):
        if isinstance(each, Trigger):
            yield from conditions_that_never_hold(each, content, trail)


def _unheard_triggers(definitions: DecodedFiles, content: Content) -> Iterator[tuple[Key, Fault]]:
    """Find triggers that an archetype can never hear.

    A parent may list a trigger for its children, so it is enough that one archetype which inherits it can.
    """
    trail, heirs = ("Triggers", "names"), dict[tuple[str, str], list[str]]()
    for name in content.archetypes:
        if own := part(content.archetypes, name, Triggers):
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


def _spawn_loops(content: Content) -> Iterator[tuple[Key, Fault]]:
    """Find endless spawning loops among the archetypes alone, and then with each relic added."""
    things = [Thing.of(content, name) for name in content.archetypes]
    own = [each for thing in things for each in own_spawnings(content, thing, KNIGHT_MEANS)]
    cycles = list(endless_loops(own))
    for cycle in cycles:
        # A loop of nothing but splitting has a message of its own.
        if step := next((each for each in cycle if each.field != ("Splits", "into")), None):
            brain = part(content.archetypes, step.parent, Brain)
            about = ("brains", brain.tree) if brain and step.field[0] == "Brain" else None
            yield ("archetypes", step.parent), Fault(step.field, describe_loop(cycle), about=about)
    for name, relic in () if cycles else content.relics.items():
        added = [
            each for one in things for each in party_spawnings(content, one, relic.triggers, KNIGHT_MEANS)
        ]
        for cycle in endless_loops([*own, *added]) if added else ():
            yield ("relics", name), Fault(("triggers",), describe_loop(cycle))


def _switch(name: str, content: Content) -> Iterator[Fault]:
    switch = part(content.archetypes, name, Switch)
    if switch and switch.works_by == "use" and lacks(content.archetypes, name, Usable):
        yield Fault(("Switch", "works_by"), "needs the component Usable to be used; add a [Usable] table")


def _rules(content: Content) -> Iterator[Fault]:
    yield from _backward_ranges(content.rules)
    name, trail = content.rules.lives.knight, ("lives", "knight")
    for component in KNIGHT_NEEDS:
        yield from _require_component(content, name, component, trail)
    causes = [
        f"has a {component.__name__}, which {why}"
        for component, why in KNIGHT_MUST_LACK.items()
        if part(content.archetypes, name, component)
    ]
    if (team := part(content.archetypes, name, Team)) and team.id != PARTY_TEAM:
        causes.append("is hostile, so it could not hurt the enemies; set hostile = false under [Team]")
    for cause in causes:
        yield Fault(trail, f"the knight {quote(name)} {cause}", about=("archetypes", name))


def _backward_ranges(definition: object) -> Iterator[Fault]:
    for trail, each in walk(definition):
        for low, high in ORDERED_FIELDS:
            if hasattr(each, low) and hasattr(each, high) and getattr(each, low) > getattr(each, high):
                cause = f"is {getattr(each, low):g}, which is more than {high} ({getattr(each, high):g})"
                yield Fault((*trail, low), cause)


def _splits(name: str, content: Content) -> Iterator[Fault]:
    line, generation, offspring = [name], 1, 0
    while splits := part(content.archetypes, line[-1], Splits):
        if len(line) == 1:
            yield from _require_beatable(content, splits.into, ("Splits", "into"))
        if splits.into == name:
            cause = f"splits for ever: {' > '.join([*line, name])}"
            yield Fault(("Splits", "into"), f'{cause}; give the last of them without = ["Splits"]')
        if splits.into in line:
            return
        line.append(splits.into)
        generation *= splits.count
        offspring += generation
    if offspring > limits.OFFSPRING:
        yield Fault(("Splits", "count"), f"leaves more than the limit of {limits.OFFSPRING} bodies in all")


def _drops(name: str, content: Content) -> Iterator[Fault]:
    if drops := part(content.archetypes, name, Drops):
        yield from _require_component(content, drops.archetype, Pickup, ("Drops", "archetype"))


def _elite(name: str, content: Content) -> Iterator[Fault]:
    """Check an elite. Its offspring are never elites, so it cannot split for ever."""
    if splits := part(content.elites, name, Splits):
        yield from _require_beatable(content, splits.into, ("Splits", "into"))
    if drops := part(content.elites, name, Drops):
        yield from _require_component(content, drops.archetype, Pickup, ("Drops", "archetype"))


def _brain(name: str, content: Content) -> Iterator[Fault]:
    brain, weapon = part(content.archetypes, name, Brain), part(content.archetypes, name, Weapon)
    if brain is None or brain.tree not in content.brains:
        return
    slots = list(weapon.slots) if weapon else []
    for trail, slot in walk(content.brains[brain.tree]):
        if trail[-1:] == ("slot",) and slot not in (*slots, ""):
            cause = f"the brain {quote(brain.tree)} fires the slot {quote(slot)}, which this body lacks"
            place = ("Weapon", "slots") if weapon else ("Brain", "tree")
            yield Fault(place, cause + suggest(slot, slots), about=("brains", brain.tree))


def _enemies(enemies: tuple[EnemyEntry, ...], content: Content) -> Iterator[Fault]:
    for index, enemy in enumerate(enemies):
        if cause := why_unfit_for_wave(content, enemy.archetype):
            plain = enemy.archetype in content.archetypes
            about = "archetypes", enemy.archetype if plain else split_elite(enemy.archetype)[0]
            yield Fault(("enemies", index, "archetype"), cause, about=about)


def _crossing(name: str, content: Content) -> Iterator[Fault]:
    plan = content.crossings[name]
    yield from _enemies(plan.enemies, content)
    if name in content.boards or name in content.levels:
        yield Fault((), f"{quote(name)} is also the name of a board or a level; rename this file")
    if plan.budget and not plan.enemies:
        yield Fault(("budget",), "there are no enemies to spend it on")
    line = [plan.last]
    while line[-1] not in line[:-1]:
        if board := content.boards.get(line[-1]):
            line.append(board.next)
        elif line[-1] != name and (other := content.crossings.get(line[-1])):
            line.append(other.last)
        else:
            break
    if line[-1] == name:
        yield Fault(("last",), f"goes down for ever: {' > '.join([name, *line])}", about=("boards", line[-2]))


def _board(name: str, content: Content) -> Iterator[Fault]:
    plan = content.boards[name]
    yield from _enemies(plan.enemies, content)
    for index, pickup in enumerate(plan.pickups):
        yield from _require_component(content, pickup, Pickup, ("pickups", index))
    yield from _require_beatable(content, plan.boss, ("boss",))
    yield from _require_beatable(content, plan.guardian, ("guardian",))
    line = [name]
    while line[-1] in content.boards and line[-1] not in line[:-1]:
        line.append(content.boards[line[-1]].next)
    if len(line) > 1 and line[-1] == name:
        yield Fault(("next",), f"goes down for ever: {' > '.join(line)}")
