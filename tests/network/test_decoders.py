"""The message and snapshot codecs: what goes in comes out, and nothing else gets through.

`TIDEWICK_FUZZ_ROUNDS=100` makes the fuzzing a hundred times longer.
"""

import json
import math
import os
import zlib
from contextlib import suppress
from random import Random

import pytest

from components.command import Command, Occupant, quantised_aim
from components.run import RunSettings
from game.bots import make_bot
from game.match import Match
from game.network.errors import ProtocolError
from game.network.guest.checks import checked_snapshot
from game.network.lobby import Lobby, LobbySeat, Machine
from game.network.wire import messages
from game.network.wire.codec import KINDS, decode, encode
from game.network.wire.commands import SeatChange, pack_command, unpack_command
from game.network.wire.packets import Hold, Inputs, Piece, Ping, Ticks
from game.network.wire.state_codec import decode_settings, decode_snapshot, encode_settings, encode_snapshot
from tests.network.table import built_in
from tests.systems.staging import fight

ROUNDS = int(os.environ.get("TIDEWICK_FUZZ_ROUNDS", "1"))
DIGEST = "0123456789abcdef"
ROW = pack_command(Command(move=(-127, 3), aim=(5, -9), dash=True)) + pack_command(Command(), SeatChange.BOT)
STATE = messages.State(run=1, snapshot=b"\xff\0", state_hash=DIGEST)
SAMPLES = [
    messages.Hello(version="1", build="2", key_share=b"\x80" * 33),
    messages.JoinRefused(reason="full"),
    messages.Challenge(key_share=b"\x80"),
    messages.Proof(proof=b"\x81"),
    messages.Welcome(
        machine=1, fingerprint=DIGEST, downloads=(messages.Download(name="a", size=1, sha256=DIGEST),)
    ),
    messages.Fetch(wanted=(0, 2)),
    messages.Sit(name="Ann", players={0: "Ann", 5: "Zoë"}, may_watch=True),
    messages.Move(player=0, seat=5),
    messages.Ready(ready=True),
    messages.LobbyChanged(
        lobby=Lobby(seats=(None, LobbySeat(machine=0)), machines=(Machine(id=0, name="A"),))
    ),
    messages.Start(run=255, settings=b"x", on_sent_map=False, state=STATE),
    STATE,
    messages.Check(run=0, tick=120, state_hash=DIGEST),
    messages.Resync(run=3),
    Inputs(run=1, first_tick=9, seats=(1, 4), rows=(ROW, ROW, ROW[8:] + ROW[:8]), stamp=7, lag=3),
    Ticks(run=1, first_tick=9, seats=2, rows=(ROW, ROW), stamp=7, hold=Hold.PAUSED),
    Ping(1.5),
    Piece(b"abc"),
]
ODD_VALUES = [
    None,
    True,
    -1,
    2**70,
    1e308,
    math.nan,
    "",
    "os.system",
    [],
    ["tuple"],
    ["ref", 0],
    ["dict", 1],
    {},
]


def damaged(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data) + 1)
        data[at : at + random.choice((0, 1, 1, 1, 4, 999))] = random.randbytes(random.choice((0, 1, 1, 3)))
    return bytes(data)


def lists_in(tree):
    return [tree, *(inner for each in tree if isinstance(each, list) for inner in lists_in(each))]


def packed(tree):
    return zlib.compress(json.dumps(tree).encode(), 1)


def played(settings, ticks):
    match = Match(settings, built_in().content)
    bots = [make_bot("skilled", seat, 1) for seat in range(len(settings.party))]
    for _ in range(ticks):
        match.step([bot.command(match.scene) for bot in bots])
    return match, bots


def party(seats):
    return tuple(Occupant(colour=seat) for seat in range(seats))


@pytest.fixture(scope="module")
def snapshot():
    with played(RunSettings(party=party(2)), 400)[0] as match:
        return encode_snapshot(match.snapshot()), match.state_hash(), match.settings


def test_every_kind_of_message_comes_back_as_it_went():
    assert [type(each) for each in SAMPLES] == list(KINDS)
    assert [decode(encode(each)) for each in SAMPLES] == SAMPLES


def test_an_aim_keeps_its_direction_and_is_not_changed_again():
    for step in range(720):
        angle = step * math.pi / 360
        sent = unpack_command(pack_command(Command(aim=quantised_aim(math.cos(angle), math.sin(angle)))))
        assert abs(math.remainder(math.atan2(*sent.aim[::-1]) - angle, math.tau)) < 0.0004
        assert unpack_command(pack_command(sent)) == sent


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: type(sample).__name__)
def test_a_damaged_message_is_refused_or_is_a_valid_one(sample):
    random = Random(1)
    for _ in range(500 * ROUNDS):
        try:
            message = decode(damaged(encode(sample), random))
        except ProtocolError:
            continue
        assert encode(decode(encode(message))) == encode(message)


@pytest.mark.parametrize(
    ("mode", "level"),
    [*((mode, None) for mode in built_in().content.modes), ("coop", "sanctum"), ("coop", "descent")],
)
def test_a_snapshot_plays_on_exactly_as_its_match_does(mode, level):
    definition = built_in().content.modes[mode]
    settings = RunSettings(mode=mode, level=level or definition.level, party=party(definition.seats), seed=3)
    match, bots = played(settings, 0)
    with match, Match(decode_settings(encode_settings(settings)), built_in().content) as twin:
        for _ in range(3):
            twin.restore(decode_snapshot(encode_snapshot(match.snapshot())))
            for _ in range(150):
                commands = [bot.command(match.scene) for bot in bots]
                match.step(commands)
                twin.advance(commands)
            assert twin.state_hash() == match.state_hash()


def test_every_archetype_and_card_can_be_sent_in_mid_fight():
    content = built_in().content
    match, bots = played(RunSettings(level="sanctum", party=party(2)), 0)
    with match, Match(match.settings, content) as twin:
        match.debug.set_invulnerable(True)
        for name in content.archetypes:
            match.debug.spawn(name)
        for name in content.cards:
            match.debug.deal_card(0, name)
            match.step([Command(play_card=True, fire=True)])
        for _ in range(4):
            twin.restore(decode_snapshot(encode_snapshot(match.snapshot())))
            for _ in range(30):
                commands = [bot.command(match.scene) for bot in bots]
                match.step(commands)
                twin.advance(commands)
            assert twin.state_hash() == match.state_hash()


def assert_can_be_sent(arena, *commands):
    """The match plays on alike from a snapshot that has crossed the wire, and from one that has not."""
    snapshot, hashes = arena.match.snapshot(), []
    for each in snapshot, decode_snapshot(encode_snapshot(snapshot)):
        arena.match.restore(each)
        arena.step(*commands, ticks=30)
        hashes.append(arena.match.state_hash())
    assert hashes[0] == hashes[1]


def test_every_knight_can_be_sent_in_mid_attack(arena):
    knights = arena.content.knights
    arena.open(mode="versus", players=len(knights), knights=knights).step(ticks=200)
    busy = [Command(aim=(9 - seat % 2 * 18, 1), fire=True, melee=seat > 3) for seat in range(len(knights))]
    arena.step(*[Command(dash=True)] * len(knights))
    for _ in range(3):
        assert_can_be_sent(arena, *busy)
    assert len(arena.scene.shots.styles) >= len(knights) - 1


@pytest.mark.parametrize("objective", ["guard", "flood", "hunt"])
def test_an_objective_can_be_sent(arena, objective):
    arena.open(zones=(fight({"effigy+marked" if objective == "hunt" else "effigy": 1}, objective=objective),))
    arena.step(ticks=90)
    assert arena.scene.hud.objective.kind == objective
    assert_can_be_sent(arena)


def test_bosses_beams_lobs_and_patches_can_be_sent(arena):
    arena.open().match.debug.set_invulnerable(True)
    for place, name in enumerate(["lantern_maw", "bellfounder", "moth_queen", "kilnback", "angler"]):
        arena.spawn(name, (8, 3 + 2 * place))
    unseen = {"beam", "lob", "ground"}
    while unseen:
        assert arena.scene.tick < 1200, unseen
        arena.step()
        if kinds := unseen & {hazard.kind for hazard in arena.scene.hazards}:
            unseen -= kinds
            assert_can_be_sent(arena)
    assert arena.scene.hud.boss


def test_a_continued_run_can_be_sent():
    with played(RunSettings(level="descent"), 300)[0] as match:
        settings = RunSettings(level="descent", resume=match.checkpoint)
    received, content = decode_settings(encode_settings(settings)), built_in().content
    with Match(settings, content) as ours, Match(received, content) as theirs:
        assert ours.state_hash() == theirs.state_hash()


def test_a_damaged_snapshot_is_refused_or_changes_nothing_that_counts(snapshot):
    data, state_hash, settings = snapshot
    random, text, refused = Random(1), zlib.decompress(data), 0
    for _ in range(60 * ROUNDS):
        tree = json.loads(text)
        nodes = [node for node in lists_in(tree) if node]
        node = random.choice(nodes)
        at = random.randrange(len(node))
        swapped_in = json.loads(json.dumps(random.choice(nodes)))
        node[at : at + 1] = random.choice(([random.choice(ODD_VALUES)], [], [swapped_in], [node[at]] * 2))
        state = messages.State(run=0, snapshot=packed(tree), state_hash=state_hash)
        try:
            checked_snapshot(state, settings, built_in().content)
        except ProtocolError:
            refused += 1
        with suppress(ProtocolError):
            decode_snapshot(damaged(data, random))
    assert refused > 50 * ROUNDS


@pytest.mark.parametrize(
    ("tag", "field", "value"),
    [
        ("components.body.Transform", 1, "near"),
        ("components.body.Transform", 1, math.nan),
        ("components.definitions.Difficulty", 1, -5.0),
        ("components.run.Lives", 1, 1.5),
        ("components.run.Lives", 1, 10**30),
        ("components.run.Outcome", 1, "draw"),
        ("components.run.Lives", 0, "subprocess.Popen"),
        ("components.run.Lives", 0, "game.match.Match"),
        ("array", 1, "|O"),
    ],
)
def test_each_field_of_a_snapshot_is_checked(snapshot, tag, field, value):
    tree = json.loads(zlib.decompress(snapshot[0]))
    decode_snapshot(packed(tree))
    next(node for node in lists_in(tree) if node[:1] == [tag])[field] = value
    with pytest.raises(ProtocolError):
        decode_snapshot(packed(tree))


@pytest.mark.parametrize(
    "data",
    [
        zlib.compress(b" " * 70_000_000, 1),
        zlib.compress(b"[" * 100_000),
        packed(["tuple", ["list"], *(["list", ["ref", n], ["ref", n]] for n in range(60))]),
    ],
    ids=["inflates", "nests", "doubles"],
)
def test_a_small_snapshot_cannot_become_a_huge_one(data):
    with pytest.raises(ProtocolError):
        decode_snapshot(data)
