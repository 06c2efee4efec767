"""A short match in which every system has work to do."""

from components import Command, EncounterMember, Health, Splits, Transform
from components.board import Encounters
from components.command import Occupant
from components.level import Area, Barrier, Link, Mechanism, Prop, Rect, Tide, Zone
from components.run import Cheats
from game.testing.arena import aim, level_from, move
from systems.support.query import query
from systems.triggers import Quest, Trigger, actions

ROWS = """
    ########################
    #......................#
    #..r...................#
    #......................#
    #......................#
    #~~....................#
    #~~....................#
    ########################
"""


def busy_match(arena):
    """Open the match, and yield each tick's Commands, stirring the world in between."""
    everything = (
        actions.GivePoints(points=1),
        actions.GiveEmbers(),
        actions.GiveLife(),
        actions.GiveRelic(relic="comet_tail"),
        actions.GiveCard(card="exploding"),
        actions.Cast(card="splitting"),
        actions.GiveShield(),
        actions.GiveStatus(status="empowered"),
        actions.PromptAction(text="hello"),
        actions.BlastAction(),
        actions.SpawnAction(archetype="ember"),
    )
    arena.define("triggers", everything=Trigger(when="use", do=everything, once=True))
    arena.define("quests", pull=Quest(when="use", text="pull", do=everything))
    arena.define("levels", below=level_from(name="below", props=(Prop(archetype="shield", at=(9.5, 9.5)),)))
    arena.open(
        ROWS,
        players=2,
        dynamic=True,
        start=(2.5, 2.5),
        cards=True,
        melee=True,
        orb=True,
        cycle=0.5,
        quest="pull",
        triggers=("everything",),
        zones=(
            Zone(
                name="hall",
                area=Rect(1, 1, 20, 6),
                waves=((("effigy", 1),),),
                spawns=((12.5, 5.5),),
                prompt="hall",
            ),
        ),
        barriers=(Barrier(area=Rect(21, 1, 1, 6), zone="hall"),),
        tides=(Tide(area=Rect(15, 5, 2, 2), period=2.0),),
        areas=(Area(name="nook", area=Rect(4, 1, 2, 2), prompt="nook"),),
        mechanisms=(Mechanism(kind="door", area=Rect(19, 1, 1, 1), link=Link(switches=("lever",))),),
        props=(
            Prop(archetype="lever", at=(5.5, 2.5), name="lever"),
            Prop(archetype="power_shot", at=(7.5, 2.5)),
            Prop(archetype="enhanced_dash", at=(7.5, 2.5)),
            Prop(archetype="stairs_down", at=(20.5, 1.5), board="below"),
        ),
    )
    arena.state[Cheats].invulnerable = True
    arena.knight(at=(2.5, 2.5))
    arena.knight(at=(1.5, 5.5), seat=1)
    yield from [[move(1, 0)]] * 18
    yield [Command(use=True), Command(), Command(join=Occupant(colour=2))]
    yield [Command(play_card=True), Command(), Command(use=True)]
    yield [Command(next_card=True), Command(), Command(leave=True)]

    arena.knight(at=(7.5, 2.5))
    enemies = [arena.spawn(name, (10.5, 2.5)) for name in ("scorpion", "ramfish", "chanter")]
    enemies += [arena.spawn("crawler", (8.4, 2.5), Splits(into="effigy", count=1), Health(points=6))]
    yield from [[aim(1, 0, melee=True)]] * 26
    yield from [[aim(1, 0, fire=True)]] * 6
    yield [aim(1, 0, dash=True)]
    yield from [[aim(1, 0, melee=True)]] * 10
    while arena.state[Encounters].active:
        for _, (body, _) in query(Transform, EncounterMember):
            arena.friendly_shot(at=(body.x, body.y), damage=99)
        yield []

    arena.knight(at=(20.5, 2.5))
    yield [Command(use=True)]
    yield from [[]] * 2
