"""Which attacks each side has, and whether they can hurt a body."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from components import (
    Boss,
    Brain,
    Buffs,
    Dash,
    Footing,
    Guard,
    Immunity,
    Lifetime,
    Melee,
    Shield,
    Summoner,
    Uncounted,
    Weapon,
)
from components.props import StatModifiers
from components.requests import HitKind
from systems.behaviour_trees.acting import Do
from systems.content import Content
from systems.forecast.situation import Situation, Thing
from systems.items import ItemDefinition
from systems.triggers import Action, Trigger, actions
from systems.triggers.body_actions import FireAction
from systems.triggers.relics import Relic
from systems.weapons import Modifier, Spawner, constraints, modifiers
from systems.weapons.area_spawners import BeamSpawner, HazardSpawner, LobSpawner

FULL_CIRCLE = 360
AREA_MEANS: dict[type, HitKind] = {BeamSpawner: "beam", LobSpawner: "blast", HazardSpawner: "hazard"}


class Harm(NamedTuple):
    """One kind of hit that can be dealt."""

    means: HitKind
    damages: bool
    statuses: tuple[str, ...] = ()
    breaks_guard: bool = False
    lethal: bool = False
    """Whether it is an enhanced dash, which only wounds a boss."""


def party_harms(situation: Situation) -> set[Harm]:
    """The hits that the knights can deal, with all that they can pick up or set off."""
    harms: set[Harm] = set()
    for knight in situation.knights:
        effects = situation.effects if knight.has(Buffs) else []
        harms.update(_harms(situation, knight, effects, swings=situation.level.melee))
        if summoner := knight.get(Summoner):
            for helper in summoner.companion, summoner.on_dash:
                harms.update(body_harms(situation, Thing.of(situation.content, helper)))
    own = [*situation.knights, *(thing for thing in situation.things if not thing.is_target)]
    harms.update(
        _blasts([*situation.triggers, *(t for each in own for t in each.triggers(situation.content))])
    )
    fired = [name for each in own for name in fired_by_actions(situation.content, each)]
    fired += _fired(action for trigger in situation.triggers for action in trigger.do)
    harms.update(harm for name in fired for harm in _shots(situation, name, []))
    return harms


def body_harms(situation: Situation, body: Thing) -> set[Harm]:
    """The hits that something other than a knight can deal."""
    attacks = _harms(situation, body, [], swings=True) if body.has(Brain) else ()
    fired = (
        harm for name in fired_by_actions(situation.content, body) for harm in _shots(situation, name, [])
    )
    return {*attacks, *fired, *_blasts(body.triggers(situation.content))}


def fired_by_actions(content: Content, body: Thing) -> list[str]:
    """The weapons that the `fire` actions in a body's triggers and brain name."""
    nodes = [branch.node for branch in body.branches(content) if isinstance(branch.node, Do)]
    own = [action for trigger in body.triggers(content) for action in trigger.do]
    return _fired([*own, *(action for node in nodes for action in node.actions)])


def _fired(performed: Iterable[Action]) -> list[str]:
    return [action.weapon for action in performed if isinstance(action, FireAction)]


def hitting_means(content: Content, harms: Iterable[Harm], body: Thing) -> set[HitKind]:
    """The means by which these hits can land on a body, even for no damage."""
    landing = _landing_hits(content, harms, body)
    return {harm.means for harm in landing} | _status_damage(content, landing, body)


def killing_means(content: Content, harms: Iterable[Harm], body: Thing) -> set[HitKind]:
    """The means by which these hits can take a body's health."""
    landing, boss = _landing_hits(content, harms, body), body.get(Boss)
    spared = boss is not None and not boss.dash_wound
    wounding = {harm.means for harm in landing if harm.damages and not (harm.lethal and spared)}
    return wounding | _status_damage(content, landing, body)


def can_be_beaten(situation: Situation, body: Thing) -> bool:
    """Whether anything on the map can kill an enemy: the party, a friendly body, or water."""
    if body.has(Lifetime) or body.has(Uncounted):
        return True  # It cannot hold up a fight.
    harms = party_harms(situation)
    for ally in situation.things:
        if not ally.is_hostile:
            harms |= body_harms(situation, ally)
    can_drown = bool(harms) and body.has(Footing) and situation.has_water
    return can_drown or bool(killing_means(situation.content, harms, body))


def _landing_hits(content: Content, harms: Iterable[Harm], body: Thing) -> list[Harm]:
    """The hits that get past a body's guard and shield."""
    if _renews_its_shield(content, body):
        return []
    harms, guard = list(harms), body.get(Guard)
    if guard is None or guard.arc < FULL_CIRCLE:
        return harms
    unguarded = [harm for harm in harms if harm.breaks_guard or harm.means not in ("shot", "swing")]
    stuns = any(content.statuses[name].stuns for name in _statuses_applied(content, unguarded, body))
    return harms if stuns else unguarded


def _renews_its_shield(content: Content, body: Thing) -> bool:
    """Whether each hit that its shield absorbs raises the shield again before another can land."""
    shield = body.get(Shield)
    return bool(shield and shield.charges and shield.protection) and any(
        isinstance(action, actions.GiveShield)
        for trigger in body.triggers(content)
        if trigger.when == "take_damage" and not (trigger.once or trigger.if_)
        for action in trigger.do
    )


def _statuses_applied(content: Content, harms: Iterable[Harm], body: Thing) -> set[str]:
    immunity = body.get(Immunity) or Immunity()
    given = {name for harm in harms for name in harm.statuses if name in content.statuses}
    return given - set(immunity.statuses)


def _status_damage(content: Content, landing: Iterable[Harm], body: Thing) -> set[HitKind]:
    hurts = any(
        content.statuses[name].damage or content.statuses[name].final_damage
        for name in _statuses_applied(content, landing, body)
    )
    return {"status"} if hurts else set()


def _harms(
    situation: Situation, body: Thing, effects: Sequence[StatModifiers], *, swings: bool
) -> Iterator[Harm]:
    weapon, melee, dash = body.get(Weapon), body.get(Melee), body.get(Dash)
    if weapon and weapon.slots:
        added = [
            each for effect in effects if isinstance(effect, ItemDefinition) for each in effect.modifiers
        ]
        guns = [effect.gun for effect in effects if isinstance(effect, Relic)]
        for name in {*weapon.slots.values(), *guns, *(weapon.swaps.get(e.weapon, e.weapon) for e in effects)}:
            yield from _shots(situation, name, added)
    if melee and swings:
        yield from _swings(situation, melee)
    if dash and (dash.capacity or any(effect.extra_dashes for effect in effects)):
        if dash.strike_radius:
            yield Harm("dash", dash.strike_damage > 0)
        if any(effect.lethal_dash for effect in effects):
            yield Harm("dash", damages=True, lethal=True)


def _shots(situation: Situation, name: str, added: Sequence[Modifier]) -> Iterator[Harm]:
    """The hits of a weapon, of its layers, and of every weapon that its shots burst into."""
    weapons = situation.content.weapons
    if name not in weapons:
        return
    if not situation.level.cycle and any(
        isinstance(each, constraints.EclipseConstraint) for each in weapons[name].constraints
    ):
        return
    names = [name]
    for each in names:
        for spawner in weapons[each].spawners:
            yield from _spawner_harms(spawner, weapons[each].modifiers, added if each == name else ())
            if (into := spawner.projectile.bursts_into) in weapons and into not in names:
                names.append(into)


def _spawner_harms(spawner: Spawner, own: Sequence[Modifier], added: Sequence[Modifier]) -> Iterator[Harm]:
    projectile, changes = spawner.projectile, [*own, *added]
    damages = projectile.damage > 0 and not any(
        isinstance(each, modifiers.Multiply) and not (each.damage or each.constraints or each.lasts)
        for each in own
    )
    statuses = (*projectile.statuses, *(e.status for e in changes if isinstance(e, modifiers.Inflict)))
    means = AREA_MEANS.get(type(spawner), "shot")
    yield Harm(means, damages, statuses)
    if means == "shot" and any(isinstance(each, modifiers.Explode) for each in changes):
        yield Harm("blast", damages, statuses)


def _swings(situation: Situation, melee: Melee) -> Iterator[Harm]:
    names = [melee.light, melee.heavy, melee.special]
    for name in names:
        if attack := situation.content.attacks.get(name):
            if attack.chains_to not in names:
                names.append(attack.chains_to)
            yield Harm("swing", attack.damage > 0, attack.statuses, attack.breaks_guard)
            if attack.reflects and any(each.is_hostile and each.has(Weapon) for each in situation.things):
                yield Harm("shot", damages=True)


def _blasts(triggers: Iterable[Trigger]) -> Iterator[Harm]:
    for trigger in triggers:
        for action in trigger.do:
            if isinstance(action, actions.BlastAction):
                yield Harm("blast", action.damage > 0, action.statuses)
