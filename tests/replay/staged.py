"""A made-up match whose Scenes use every field and event, to test the format apart from the rules."""

import math
from dataclasses import MISSING, fields
from types import SimpleNamespace
from typing import get_args, get_type_hints

import numpy as np

from components import hud
from components import scene as parts
from components.body import Look
from components.command import Command, Occupant
from components.level import Decal, Rect, Tile
from components.run import RunSettings
from game.replay.recorder import Recorder
from game.replay.schema import EVENTS

NEW_BOARD = 300
STYLES = (
    parts.ShotStyle("orb", "mollusk"),
    parts.ShotStyle("dart", "knight", ("mark_homing",), ("burning",)),
)
RULES = SimpleNamespace(lives=SimpleNamespace(knight="knight"))
LIBRARY = SimpleNamespace(mods=(), content=SimpleNamespace(levels={}, rules=RULES), fingerprint="staged")


def terrain(name, biome):
    tiles = np.full((18, 32), Tile.WALL, np.uint8)
    tiles[1:-1, 1:-1] = Tile.FLOOR
    tiles[3, 3 : 3 + len(Tile)] = list(Tile)
    decals = (Decal(sprite="mosaic", at=(16.0, 9.0), scale=1.5),)
    return parts.Terrain(key=name, name=name, tiles=tiles, biome=biome, decals=decals, fog=name == "below")


BOARDS = terrain("above", "temple"), terrain("below", "cistern")


def event(kind, frame):
    samples = {bool: True, int: 1, float: 0.5, str: "crawler", tuple[float, float]: (0.0, 1.0)}
    samples[Look | None] = Look(sprite="crawler")
    types = get_type_hints(kind)
    values = {
        field.name: samples.get(types[field.name]) or get_args(types[field.name])[0]
        for field in fields(kind)
        if field.name not in ("at", "body", "seat")
        and (types[field.name] in samples or field.default is MISSING)
    }
    return kind(at=(8.0, 4.5), body=1, seat=frame % 2 - 1, **values)


def shots(frame):
    """One is born every third frame and lives for 90. A third curve, a third bounce, and all are shuffled."""
    ids, columns = [n for n in range(frame // 3 + 1) if frame - 3 * n < 90], []
    ids.sort(key=lambda n: (n * 7 + frame) % 11)
    for n in ids:
        age = frame - 3 * n
        x, y, vx, vy = 16 + 0.11 * age, 9 + 0.013 * age, 0.11, 0.013
        if n % 3 == 1:
            turn = n + age / 20
            x, y, vx, vy = (
                16 + 4 * math.cos(turn),
                9 + 4 * math.sin(turn),
                -math.sin(turn) / 5,
                math.cos(turn) / 5,
            )
        elif n % 3 == 2 and age >= 40:
            x, vx = 16 + 0.11 * (80 - age), -0.11
        columns.append((x, y, vx, vy, 0.25, n % 2, n % 2 - 1, 1 - n % 2))
    return parts.Shots(np.array(ids), np.array(columns, np.float32).T.copy(), STYLES)


def scene(frame):
    turn = (math.cos(frame / 30), math.sin(frame / 30))
    knight = parts.Actor(
        1, "knight", "knight", Look(sprite="knight"), 8 + 3 * turn[0], 9 + 3 * turn[1], turn, turn
    )
    knight.seat, knight.radius, knight.marks = 0, 0.25, ("shielded",) * (frame // 50 % 2)
    look = Look(sprite="scorpion", tint="#ffcc88", scale=1.5)
    enemy = parts.Actor(
        2 + frame // 100, "enemy", "écrevisse", look, 24.0, 5 + frame % 100 / 10, pose="wind_up"
    )
    enemy.progress, enemy.health, enemy.weak_points = frame % 20 / 20, 0.5, ((0.5, 0.0, 0.25),)
    enemy.ammo, enemy.ammo_sprite = frame // 40 % 4, "shard"
    chest = parts.Actor(90, "prop", "chest", Look(sprite="chest"), 5.5, 14.5, label="open", cost=3)
    token = hud.ItemView("homing", "card_homing", "Homing", 'Shots "seek".\n{fire}')
    buffs = (hud.BuffView("power_shot", "power_shot", 600 - frame, 600, False),) * (frame // 70 % 2)
    kinds = [stored.cls for stored in EVENTS.values()]
    return parts.Scene(
        tick=frame,
        terrain=BOARDS[frame >= NEW_BOARD],
        view=parts.View(16 + turn[0], 9.0, 32.0, 18.0),
        actors=(enemy, knight, chest)[:: 1 if frame % 7 else -1] if frame != 200 else (),
        shots=shots(frame)
        if frame != 201
        else parts.Shots(np.empty(0, int), np.empty((8, 0), np.float32), STYLES),
        telegraphs=(parts.Telegraph("shot", 24.0, 5.0, 0.3, frame % 20 / 20, (-1.0, 0.0), 6.0, 2),)
        * (frame % 3),
        fixtures=(parts.Fixture("door", Rect(20, 14, 2, 1), frame > 99, 0.0, ((3.5, 9.5, frame > 98),)),),
        rooms=(
            parts.Room(
                "hall", Rect(1, 1, 30, 16), "fight", True, frame > 9, True, True, False, (("down", 3, 4),)
            ),
        ),
        seats=(
            hud.SeatView(
                0, 2, False, 1, frame // 9, 150, 1, 2, frame % 50 / 50, 1, buffs, 0, "", (token,), 0
            ),
        ),
        hud=hud.Hud(
            *(3, 5, "hall", True, 1, 2, "boss", "Press {dash}", (hud.QuestView("Light it", 1, 3, True),)),
            sky=hud.SkyView(False, frame / 1000, False) if frame % 90 > 9 else None,
            boss=hud.BossView("tide_warden", 0.75, 2) if frame > 50 else None,
            cards=True,
            melee=True,
            orb=True,
            embers=4,
            shared_relics=(hud.ItemView("lodestone", "relic_lodestone", "Lodestone", "Draws."),),
            floor=2,
        ),
        events=(event(kinds[frame - 1], frame),) if 0 < frame <= len(kinds) else (),
        result=None,
    )


def commands(frame):
    buttons = "auto_aim", "fire", "melee", "dash", "play_card", "next_card", "use", "leave"
    first = Command(move=(frame % 255 - 127, 3), aim=(-4096, frame), **{buttons[frame % 8]: True})
    return {0: first, 3: Command(join=Occupant(colour=frame % 4, bot=frame % 3 == 0))} if frame % 5 else {}


def recorded(frames):
    """A recorder that has seen frames 0 to `frames - 1`."""
    summary = SimpleNamespace(settings=RunSettings(), debugged=False)
    recorder = Recorder(
        SimpleNamespace(scene=scene(0), summary=lambda: summary, state_hash=lambda: "0"), LIBRARY
    )
    for frame in range(1, frames):
        recorder.record(commands(frame), scene(frame))
    return recorder
