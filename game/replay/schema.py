"""The names that replays store, and the Python classes and attributes that they stand for today.

Every string here is part of the file format: add new ones, and never change or remove one. Classes and
attributes can be renamed freely. `docs/replays.md` says how to add or rename a field or an event.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from components import events, hud, scene
from components.body import Look
from components.columns import Column
from components.command import Command, Occupant
from components.level import Decal, Rect
from components.scene import ShotRow

StoredFields = dict[str, Any]


class Layout:
    """The stored fields of one class."""

    def __init__(
        self,
        names: str,
        *,
        renamed: Mapping[str, str] | None = None,
        upgrade: Callable[[StoredFields], StoredFields] | None = None,
    ) -> None:
        self.attributes = {name: (renamed or {}).get(name, name) for name in names.split()}
        """The attribute that holds each stored field. It has the same name unless `renamed` says not."""
        self.upgrade = upgrade
        """Fills in a field that older replays lack, where its default would be wrong for them."""


def _with_currencies(hud: StoredFields) -> StoredFields:
    """Embers were the only currency in 0.2.0."""
    amount = hud.get("embers", 0)
    embers = {"name": "embers", "icon": "ember", "title": "Embers", "amount": amount}
    return {"currencies": [embers | {"shown": bool(amount or hud.get("orb"))}]} | hud


VIEWS: dict[type, Layout] = {
    # A Scene's tick, terrain, actors, shots and events are stored apart from these fields.
    scene.Scene: Layout("view telegraphs fixtures rooms seats hud result hazards columns"),
    # So are a Terrain's tiles.
    scene.Terrain: Layout("key name biome decals fog shape"),
    scene.View: Layout("x y width height"),
    scene.Actor: Layout(
        "id role archetype look x y facing aim pose progress seat radius health marks ammo ammo_sprite "
        "weak_points label cost team badge gauges currency stock"
    ),
    scene.Gauge: Layout("kind level pips stalled"),
    scene.ShotStyle: Layout("sprite source marks statuses bursts_into needs_dash drawn_as"),
    scene.Telegraph: Layout("shape x y radius progress direction length body"),
    scene.HazardView: Layout(
        "kind x y radius warned_at active_at ends_at hostile seat origin direction length sweep sprite "
        "statuses needs_dash harmless"
    ),
    Column: Layout("cell rises warned_at moves_at ends_at"),
    scene.Fixture: Layout("kind area active warning wires"),
    scene.ExitView: Layout("at board biome boss reward"),
    scene.Room: Layout(
        "name area kind seen cleared open goal dark landmarks can_travel_to reward entrance exits"
    ),
    hud.BuffView: Layout("name icon ticks_left ticks_total ending"),
    hud.ItemView: Layout("name icon title text kind rarity tags partners"),
    hud.SeatView: Layout(
        "seat colour bot body score multiplier dash_charges dash_capacity dash_refill shield buffs "
        "respawn_ticks killed_by hand selected_card team "
        "health full_health kills deaths assists cards_played next_card knight sprite relics"
    ),
    hud.ChoiceView: Layout("item completes"),
    hud.OfferView: Layout("seat choices highlighted opened_at taken seconds_left more replaces"),
    hud.CurrencyView: Layout("name icon title amount shown"),
    hud.QuestView: Layout("text progress count optional"),
    hud.SkyView: Layout("eclipse progress warning"),
    hud.BossView: Layout("archetype health phase phases entrance"),
    hud.ObjectiveView: Layout("kind failed left seconds"),
    hud.KillView: Layout("killer victim cause tick"),
    hud.VersusView: Layout("team_scores kill_limit ticks_left countdown_ticks sudden_death winner feed"),
    hud.EndlessView: Layout("wave boss_wave"),
    hud.Hud: Layout(
        "lives starting_lives zone fighting wave waves music prompt quests sky boss cards melee orb embers "
        "relics floor practice versus objective endless flare currencies offers departed_score",
        renamed={"relics": "shared_relics"},
        upgrade=_with_currencies,
    ),
    Look: Layout("sprite tint scale"),
    Decal: Layout("sprite at scale"),
    Rect: Layout("x y width height"),
    Command: Layout("move aim auto_aim fire melee dash play_card next_card use join leave travel"),
    Occupant: Layout("colour bot knight"),
}


class StoredEvent(NamedTuple):
    """An event's class and fields."""

    cls: type[events.Event]
    layout: Layout


def _event(cls: type[events.Event], names: str = "", **options: Any) -> StoredEvent:
    return StoredEvent(cls, Layout(f"at body seat {names}", **options))


EVENTS = {
    "SeatJoined": _event(events.SeatJoined),
    "SeatLeft": _event(events.SeatLeft),
    "Telegraphed": _event(events.Telegraphed, "sound"),
    "ShotFired": _event(events.ShotFired, "direction count sound"),
    "ShotStopped": _event(events.ShotStopped, "direction bounced"),
    "ShotsReflected": _event(events.ShotsReflected, "count"),
    "ShotsCleared": _event(events.ShotsCleared, "radius"),
    "Exploded": _event(events.Exploded, "radius"),
    "HazardBegan": _event(events.HazardBegan, "kind radius hostile harmless"),
    "Swung": _event(events.Swung, "attack direction radius sound"),
    "BlockRaised": _event(events.BlockRaised),
    "GunStalled": _event(events.GunStalled, "overheated"),
    "ShotCaught": _event(events.ShotCaught),
    "Dashed": _event(events.Dashed, "direction"),
    "DashRefilled": _event(events.DashRefilled),
    "Vaulted": _event(events.Vaulted),
    "Slid": _event(events.Slid, "direction"),
    "HitResolved": _event(
        events.HitResolved, "outcome defence damage direction by_seat by_body means weak_point"
    ),
    "Afflicted": _event(events.Afflicted, "status"),
    "Healed": _event(events.Healed, "points"),
    "HidingChanged": _event(events.HidingChanged, "hidden"),
    "Vanished": _event(events.Vanished),
    "Died": _event(events.Died, "archetype look facing killer cause sound"),
    "LivesChanged": _event(events.LivesChanged, "change left"),
    "Respawned": _event(events.Respawned),
    "RelightBegan": _event(events.RelightBegan),
    "Relit": _event(events.Relit, "by_seat"),
    "WickWentOut": _event(events.WickWentOut),
    "FlareCharged": _event(events.FlareCharged),
    "SparkPassed": _event(events.SparkPassed, "by_seat"),
    "Flared": _event(events.Flared, "by_seat radius"),
    "Teleported": _event(events.Teleported, "origin"),
    "Scored": _event(events.Scored, "points"),
    "Collected": _event(events.Collected, "archetype sound"),
    "Refused": _event(events.Refused, "reason"),
    "BuffEnding": _event(events.BuffEnding, "name"),
    "BuffEnded": _event(events.BuffEnded, "name"),
    "CardDrawn": _event(events.CardDrawn, "card"),
    "CardSelected": _event(events.CardSelected, "card"),
    "CardPlayed": _event(events.CardPlayed, "card"),
    "ArrivalBegan": _event(events.ArrivalBegan),
    "Arrived": _event(events.Arrived, "archetype"),
    "PhaseBegan": _event(events.PhaseBegan, "phase"),
    "EncounterStarted": _event(events.EncounterStarted, "zone"),
    "WaveBegan": _event(events.WaveBegan, "number of"),
    "WaveCleared": _event(events.WaveCleared, "overlapped"),
    "RoundAnnounced": _event(events.RoundAnnounced, "name boss"),
    "ObjectiveChanged": _event(events.ObjectiveChanged, "objective state"),
    "ZoneCleared": _event(events.ZoneCleared, "zone fought"),
    "Crossed": _event(events.Crossed, "place is_zone entering"),
    "TideWarned": _event(events.TideWarned),
    "ColumnChanged": _event(events.ColumnChanged, "rises state"),
    "FixtureChanged": _event(events.FixtureChanged, "kind active"),
    "SkyWarned": _event(events.SkyWarned, "eclipse"),
    "SkyChanged": _event(events.SkyChanged, "eclipse"),
    "Used": _event(events.Used, "archetype"),
    "Switched": _event(events.Switched, "on"),
    "OrbThrown": _event(events.OrbThrown),
    "OrbRecalled": _event(events.OrbRecalled),
    "RelicGained": _event(events.RelicGained, "relic"),
    "PairCompleted": _event(events.PairCompleted, "relic"),
    "OfferOpened": _event(events.OfferOpened),
    "OfferHighlighted": _event(events.OfferHighlighted),
    "RewardGiven": _event(events.RewardGiven, "reward"),
    "QuestAdvanced": _event(events.QuestAdvanced, "quest done"),
    "BoardEntered": _event(events.BoardEntered, "board new_floor"),
    "MatchEnded": _event(events.MatchEnded, "result"),
}
"""Every event that is recorded, by its stored name."""

LAYOUTS: dict[type, Layout] = VIEWS | {event.cls: event.layout for event in EVENTS.values()}

COMMAND_FLAGS = ("auto_aim", "fire", "melee", "dash", "play_card", "next_card", "use", "leave")
"""The fields of a Command that are stored as bits, lowest first. A new one goes on the end."""


class ShotColumn(NamedTuple):
    """How one row of `Shots.table` is stored."""

    row: ShotRow
    steps: int = 1
    """It is stored as a whole number of these steps to a unit."""
    tolerance: float = 0.5
    """How far the true value may stray from the stored one before it is stored again."""
    same_as: str = ""
    """For a column added after 0.2.0: the column that older replays take it from. Otherwise it is 0."""


SHOT_COLUMNS = {
    "x": ShotColumn(ShotRow.X, 256, 1 / 40),
    "y": ShotColumn(ShotRow.Y, 256, 1 / 40),
    # Velocity has a tolerance too, so that a bounce shows on the tick that it happens.
    "vx": ShotColumn(ShotRow.VX, 16384, 1 / 64),
    "vy": ShotColumn(ShotRow.VY, 16384, 1 / 64),
    "radius": ShotColumn(ShotRow.RADIUS, 1024, 1 / 256),
    "style": ShotColumn(ShotRow.STYLE),
    "seat": ShotColumn(ShotRow.SEAT),
    "hostile": ShotColumn(ShotRow.HOSTILE),
}
"""A new column goes on the end."""

ORIGINAL_SHOT_COLUMNS = ("x", "y", "vx", "vy", "radius", "style", "seat", "hostile")
"""Those that every replay has, and that a tick's checksum covers."""
