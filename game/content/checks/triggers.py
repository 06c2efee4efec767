"""Refuse triggers and quests that could never be set off."""

from collections.abc import Iterator

from components import Brain, Dash, Health, Melee, Motion, Pickup, Team, Traversal, Triggers, Usable, Weapon
from game.content.archetype_queries import find_component
from game.content.decoding import Fault, Trail
from game.content.definitions import DecodedFiles
from game.content.mod_usage import DefinitionKey
from game.content.problems import quote, suggest
from systems.behaviour_trees import attacks
from systems.content import Content
from systems.forecast.harm import fired_by_actions
from systems.forecast.situation import Thing
from systems.triggers import Trigger, conditions
from systems.triggers.event_table import EVENTS
from systems.triggers.trigger_events import When

OTHER_CAUSES = ("blast", "water", "sunken_column")
"""What a death can be put down to, besides an archetype or a status."""
KNIGHTS_ONLY = (
    "enter_room",
    "leave_room",
    "enter_area",
    "leave_area",
    "play_card",
    "draw_card",
    "swing",
    "reflect",
    "run_dry",
)


def conditions_that_never_hold(trigger: Trigger, content: Content, trail: Trail) -> Iterator[Fault]:
    """Find `by` and `named` conditions that the trigger's event can never satisfy."""
    event = EVENTS[trigger.when]
    known = {
        "archetype": [*content.archetypes],
        "cause": [*content.archetypes, *content.statuses, *OTHER_CAUSES],
        "card": [*content.cards],
    }.get(event.subject)
    for index, condition in enumerate(trigger.if_):
        where = (*trail, "if", index)
        if isinstance(condition, conditions.By) and not event.has_means:
            yield Fault(where, f"can never hold: {trigger.when} is not a hit, so it comes by no means")
        elif isinstance(condition, conditions.By) and not condition.means:
            yield Fault(where, "can never hold: it lists no means")
        elif not isinstance(condition, conditions.Named):
            continue
        elif not event.subject:
            yield Fault(where, f"can never hold: {trigger.when} has no name to match")
        elif not condition.names:
            yield Fault(where, "can never hold: it lists no names")
        elif known and not any(map(condition.matches, known)):
            name = condition.names[0]
            cause = f"can never hold: for {trigger.when} it matches {event.named}"
            yield Fault(where, f"{cause}, and none is named {quote(name)}{suggest(name, known)}")


def _why_never_heard(content: Content, thing: Thing, when: When) -> str:
    """Return the reason why an entity's own `Triggers` can never receive an event, if there is one."""
    is_knight = thing.has(Team, Motion) and not thing.is_hostile and not thing.has(Brain)
    needs: tuple[type, ...] = ()
    match when:
        case _ if when in KNIGHTS_ONLY:
            return "" if is_knight else "only a knight hears that; list the trigger on the map instead"
        case "use" | "collect" if not is_knight:
            needs = (Usable,) if when == "use" else (Pickup,)
        case "take_damage" | "die":
            needs = (Health,)
        case "dash" | "dodge" | "slide":
            needs = {"dash": (Dash,), "dodge": (Dash, Health), "slide": (Dash, Traversal)}[when]
        case "vault":
            needs = (Traversal,)
        case "deal_damage" | "kill" if not is_knight:
            dash = thing.get(Dash)
            if fired_by_actions(content, thing):
                return ""
            if not (thing.has(Weapon) or thing.has(Melee) or (dash and dash.strike_radius)):
                return "it has no Weapon, no Melee and no Dash that strikes"
            needs = (Brain,)
    if missing := [kind.__name__ for kind in needs if not thing.has(kind)]:
        return f"it has no {missing[0]}"
    if when == "dodge" and (dash := thing.get(Dash)) and not dash.invulnerable:
        return "its Dash is not invulnerable"
    dashes = is_knight or any(isinstance(each.node, attacks.DashNode) for each in thing.branches(content))
    return "it has no brain that dashes" if Dash in needs and not dashes else ""


def unheard_triggers(definitions: DecodedFiles, content: Content) -> Iterator[tuple[DefinitionKey, Fault]]:
    """Find triggers that an archetype can never hear.

    A parent may list a trigger for its children, so it is enough that one archetype which inherits it can.
    """
    trail, inheritors = ("Triggers", "names"), dict[tuple[str, str], list[str]]()
    for name in content.archetypes:
        if own := find_component(content.archetypes, name, Triggers):
            listed_in = str(definitions.drafts["archetypes", name].origin(trail))
            for trigger in own.names:
                inheritors.setdefault((listed_in, trigger), []).append(name)
    for (_, trigger), names in inheritors.items():
        if trigger in content.triggers:
            when = content.triggers[trigger].when
            causes = [_why_never_heard(content, Thing.of(content, name), when) for name in names]
            if all(causes):
                cause = f"{quote(trigger)} waits for {when}, which {quote(names[0])} never hears: {causes[0]}"
                yield ("archetypes", names[0]), Fault(trail, cause, about=("triggers", trigger))
