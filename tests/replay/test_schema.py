"""The stored names are fixed, and do not follow the names of Python classes and attributes."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Literal, NamedTuple, get_args, get_origin

import numpy as np
import pytest

from components import events
from components.command import Command, Occupant
from components.level import Tile
from components.scene import Actor, Fixture, Scene, ShotRow, Telegraph, Terrain
from game.replay import bullet_segments
from game.replay.checksum import count_events
from game.replay.codec import decode, decode_events, encode, field_types
from game.replay.schema import EVENTS, LAYOUTS, SHOT_COLUMNS, Layout, ShotColumn
from game.replay.track import Track
from tests.replay import staged

STORED_APART = {Scene: {"tick", "terrain", "actors", "shots", "events"}, Terrain: {"tiles"}}
HOW = "list it in game/replay/schema.py, as docs/replays.md describes"

RELEASED_WORDS = [
    (Actor, "role", "knight enemy pickup prop orb"),
    (Actor, "pose", "idle walk wind_up attack recover dash vault slide on"),
    (Telegraph, "shape", "swing shot ring charge arrival"),
    (Fixture, "kind", "barrier door bridge tide"),
    (Scene, "result", "victory defeat"),
    (EVENTS["HitResolved"].cls, "outcome", "ignored absorbed landed"),
    (EVENTS["FixtureChanged"].cls, "kind", "barrier door bridge tide"),
    (EVENTS["MatchEnded"].cls, "result", "victory defeat"),
]


def classes_in(annotation):
    if is_dataclass(annotation) or hasattr(annotation, "_fields"):
        return [annotation]
    inner = () if get_origin(annotation) is Literal else get_args(annotation)
    return [cls for each in inner for cls in classes_in(each)]


@pytest.mark.parametrize("cls", LAYOUTS, ids=lambda cls: cls.__name__)
def test_every_field_has_a_stored_name(cls):
    attributes = {field.name for field in fields(cls)} if is_dataclass(cls) else set(cls._fields)

    assert set(LAYOUTS[cls].attributes.values()) == attributes - STORED_APART.get(cls, set()), HOW
    assert {inner for each in field_types(cls).values() for inner in classes_in(each)} <= set(LAYOUTS), HOW


def test_every_built_in_event_and_shot_row_has_a_stored_name():
    assert {event.cls for event in EVENTS.values()} == set(events.EVERY_EVENT), HOW
    assert {column.row for column in SHOT_COLUMNS.values()} == set(ShotRow), HOW


@pytest.mark.parametrize(("cls", "field", "words"), RELEASED_WORDS)
def test_every_released_word_still_decodes(cls, field, words):
    assert [decode(field_types(cls)[field], word) for word in words.split()] == words.split()


def test_tiles_keep_their_released_numbers():
    names = "floor wall water rubble_low rubble_high arch slope_north slope_east slope_south slope_west"

    assert [Tile(number).name.lower() for number in range(10)] == names.split()


def test_a_class_can_be_renamed_and_its_fields_renamed_reordered_and_added_to(monkeypatch):
    class DayCycle(NamedTuple):
        fraction: float
        is_night: bool
        warning: bool
        moons: int = 2
        dark: bool = False

    class Panel(NamedTuple):
        cycles: tuple[DayCycle | None, ...]

    layout = Layout(
        "eclipse progress warning moons dark",
        renamed={"eclipse": "is_night", "progress": "fraction"},
        upgrade=lambda old: {"dark": old["eclipse"]} | old,
    )
    monkeypatch.setitem(LAYOUTS, DayCycle, layout)
    monkeypatch.setitem(LAYOUTS, Panel, Layout("skies", renamed={"skies": "cycles"}))
    old = {"eclipse": True, "progress": 0.25, "warning": False}

    panel = decode(Panel, {"skies": [old, None]})

    assert panel == Panel((DayCycle(0.25, True, False, moons=2, dark=True), None))
    assert encode(panel) == {"skies": [old | {"moons": 2, "dark": True}, None]}


def test_a_new_shot_column_is_filled_in_for_an_old_replay(monkeypatch):
    writer = bullet_segments.BulletSegmentWriter()
    writer.add(0, staged.shots(10))
    monkeypatch.setitem(SHOT_COLUMNS, "new", ShotColumn(ShotRow.RADIUS, same_as="hostile"))

    table = bullet_segments.BulletSegmentReader(writer.table(1)).shots(0, staged.STYLES).table

    assert np.array_equal(table[ShotRow.RADIUS], [1, 0, 1, 0])


def test_fields_and_events_from_a_later_release_are_passed_over():
    scene = staged.scene(60)

    assert decode(type(scene.view), encode(scene.view) | {"roll": 3}).width == scene.view.width
    assert decode_events([{"type": "FromTheFuture"}]) == ()


def test_a_plugins_events_do_not_break_recording(tmp_path):
    @dataclass(kw_only=True)
    class Died(events.Event):
        """It has a built-in event's name, and a field that JSON cannot hold."""

        payload: object

    @dataclass(kw_only=True)
    class Jackpot(EVENTS["Scored"].cls):
        payload: object

    recorder, quiet = staged.recorded(70), staged.scene(70)
    recorder.record({}, replace(quiet, events=(Died(payload=object()), Jackpot(points=7, payload=object()))))
    recorder.save(tmp_path / "a.replay")

    assert Track(tmp_path / "a.replay").scene(70).events == (EVENTS["Scored"].cls(points=7),)
    assert count_events(replace(quiet, events=(Died(payload=1), Jackpot(points=7, payload=1)))) == 1


def test_six_seats_fit_the_format(tmp_path):
    recorder, scene = staged.recorded(70), staged.scene(70)
    scene.seats = tuple(scene.seats[0]._replace(seat=seat, colour=seat) for seat in range(6))
    commands = {seat: Command(join=Occupant(colour=seat)) for seat in range(6)}
    recorder.record(commands, scene)
    recorder.save(tmp_path / "a.replay")
    track = Track(tmp_path / "a.replay")

    assert [(view.seat, view.colour) for view in track.scene(70).seats] == [(n, n) for n in range(6)]
    assert list(track.steps())[70].commands == commands
