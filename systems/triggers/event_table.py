"""What each event means to a trigger. The reference prints this table, and `check` enforces it."""

from typing import Literal, NamedTuple

from systems.triggers.trigger_events import When

INTRODUCTION = (
    "The triggers of a level, and every quest, hear the party: all that a knight does or suffers, and the"
    " events that belong to nobody. A relic hears the same, but of the knights only its owner."
    " An area's triggers hear the same when it happens inside"
    " the area, or, for an event with no place, while a knight is inside. The triggers in an archetype's"
    " `[Triggers]` hear only what the table says, and only while the party is near. Naming an event there"
    " that the archetype could never hear is an error, and so is a `named` or `by` that could never hold."
)

Subject = Literal["", "zone", "area", "archetype", "card", "cause"]


class EventInfo(NamedTuple):
    """One row of the table."""

    meaning: str
    hearers: str
    """Which entities receive it in their own `Triggers` component."""
    subject: Subject = ""
    """The kind of name that `named` is given; empty if it is given none."""
    named: str = ""
    """What that name refers to, as the reference prints it."""
    has_means: bool = False
    """Whether `by` applies."""


_KNIGHT, _ALL = "the knight", "everything"

EVENTS: dict[When, EventInfo] = {
    "enter_room": EventInfo("A knight enters a zone, or starts in it.", _KNIGHT, "zone", "the zone"),
    "leave_room": EventInfo("A knight leaves a zone.", _KNIGHT, "zone", "the zone"),
    "enter_area": EventInfo("A knight enters an area, or starts in it.", _KNIGHT, "area", "the area"),
    "leave_area": EventInfo("A knight leaves an area.", _KNIGHT, "area", "the area"),
    "use": EventInfo(
        "A knight uses something.", "the thing used, and the knight", "archetype", "the thing's archetype"
    ),
    "deal_damage": EventInfo(
        "A hit lands.", "the attacker", "archetype", "the victim's archetype", has_means=True
    ),
    "take_damage": EventInfo(
        "A hit lands, or a shield or guard absorbs it.",
        "the victim",
        "archetype",
        "the attacker's archetype, while the attacker lives",
        has_means=True,
    ),
    "dodge": EventInfo("A dash passes through a hit.", "the body that dashed", has_means=True),
    "kill": EventInfo("A hit kills.", "the killer", "archetype", "the victim's archetype", has_means=True),
    "die": EventInfo(
        "A body dies.",
        "the body that died",
        "cause",
        "what killed it: an archetype, a status, `blast` or `water`",
        has_means=True,
    ),
    "collect": EventInfo(
        "A knight takes a pickup.", "the pickup, and the knight", "archetype", "the pickup's archetype"
    ),
    "dash": EventInfo("A dash begins.", "the body that dashed"),
    "vault": EventInfo("A vault over rubble begins.", "the body that vaulted"),
    "slide": EventInfo("A dash becomes a slide.", "the body that slid"),
    "swing": EventInfo("A knight makes a melee attack.", _KNIGHT),
    "reflect": EventInfo("A knight's block or riposte turns shots back.", _KNIGHT),
    "run_dry": EventInfo("A knight's gun runs out of ammunition, or overheats.", _KNIGHT),
    "play_card": EventInfo("A knight plays a card.", _KNIGHT, "card", "the card"),
    "draw_card": EventInfo("A card goes into a hand.", _KNIGHT, "card", "the card"),
    "clear_wave": EventInfo("The last enemy of a wave is gone.", _ALL),
    "clear_room": EventInfo("A zone that had waves is cleared.", _ALL, "zone", "the zone"),
    "arrive": EventInfo(
        "An enemy or a dropped pickup appears.",
        "the thing itself; also a knight as it spawns, and a placed thing when the party first comes near",
        "archetype",
        "the thing's archetype",
    ),
    "timer": EventInfo(
        "The trigger's `seconds` have passed again. A quest cannot wait for this.",
        "everything, counting from its own arrival",
    ),
    "eclipse": EventInfo("The Eclipse begins.", _ALL),
}
