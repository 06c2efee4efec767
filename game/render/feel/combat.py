"""The answers to shooting, dashing, hitting and dying."""

from components import events
from components.units import COLOURS, NO_SEAT, Vec
from game.render.feel.answers import above, answers
from game.render.feel.effects import Effects, Ribbon
from game.render.palette import CREAM, GOLD, HOSTILE, MUTED, WHITE, paint
from game.words import name_of, say

WATER = "#d2f7ec"
TALLY_SECONDS = 0.45
"""Hits on one body within this time add up in one number."""


def reversed_way(direction: Vec) -> Vec:
    """The opposite direction."""
    return -direction[0], -direction[1]


@answers(events.Telegraphed)
def telegraphed(effects: Effects, event: events.Telegraphed, at: Vec) -> None:
    effects.swell("spark", above(at, 0.55), 0.3, (0.3, 1.1), "#ffc4de")


@answers(events.ShotFired)
def shot_fired(effects: Effects, event: events.ShotFired, at: Vec) -> None:
    effects.mark("fired", event.body)
    friendly = event.seat != NO_SEAT
    colour = effects.flame(event.seat).hot if friendly else HOSTILE
    if not friendly and event.count > 5:
        effects.ring(at, 1.3, colour, 0.25)
    else:
        effects.play("muzzle_flash", at, 0.08, 0.8 + 0.08 * min(event.count, 5), colour, event.direction)


@answers(events.ShotStopped)
def shot_stopped(effects: Effects, event: events.ShotStopped, at: Vec) -> None:
    effects.sparks(at, 3, effects.flame(event.seat).hot, 4, reversed_way(event.direction))
    if event.bounced:
        effects.ring(at, 0.45, CREAM, 0.2)


@answers(events.ShotsReflected)
def shots_reflected(effects: Effects, event: events.ShotsReflected, at: Vec) -> None:
    effects.ring(at, 2, WHITE)
    effects.sparks(at, 8, effects.flame(event.seat).hot, 12)
    effects.camera.jolt(0.35)


@answers(events.Exploded)
def exploded(effects: Effects, event: events.Exploded, at: Vec) -> None:
    effects.sparks(at, 4, GOLD, event.radius * 7)
    effects.camera.jolt(min(0.6, event.radius * 0.22))
    # Blasts can come many times a second, so the bright part stays small and the ring shows the reach.
    if effects.may("exploded", 0, 0.12):
        effects.ring(at, event.radius, GOLD, 0.25)
        burst = "explosion" if effects.flashes else "smoke"
        effects.play(burst, at, 0.3, min(event.radius * 0.7, 1.2), beneath=True)
    if event.radius > 2:
        effects.flash("#ffb060", 0.12)


@answers(events.Swung)
def swung(effects: Effects, event: events.Swung, at: Vec) -> None:
    colours = (effects.flame(event.seat).body, CREAM) if event.seat != NO_SEAT else (HOSTILE, "#ffc4de")
    body = next(((actor.x, actor.y) for actor in effects.scene.actors if actor.id == event.body), at)
    effects.slashes.begin(event, at, body, colours, effects.now)


def kick_off(effects: Effects, event: events.Dashed | events.Slid, at: Vec) -> None:
    """Dust flies, and a knight starts a ribbon."""
    effects.dust(above(at, -0.3), 5, reversed_way(event.direction))
    if event.seat in effects.colours:
        effects.ribbons[event.body] = Ribbon(at, at, effects.colours[event.seat], effects.now)


@answers(events.Dashed)
def dashed(effects: Effects, event: events.Dashed, at: Vec) -> None:
    kick_off(effects, event, at)


@answers(events.Slid)
def slid(effects: Effects, event: events.Slid, at: Vec) -> None:
    kick_off(effects, event, at)


@answers(events.DashRefilled)
def dash_refilled(effects: Effects, event: events.DashRefilled, at: Vec) -> None:
    effects.mark("refilled", event.seat)
    effects.swell("ring", at, 0.2, (1.0, 0.45), effects.flame(event.seat).hot)


@answers(events.Vaulted)
def vaulted(effects: Effects, event: events.Vaulted, at: Vec) -> None:
    effects.dust(above(at, -0.4))


@answers(events.HitResolved)
def hit_resolved(effects: Effects, event: events.HitResolved, at: Vec) -> None:
    if event.means == "water" and event.outcome != "ignored":
        splash(effects, at)
    if event.defence == "guard":
        effects.mark("blocked", event.body)
        effects.sparks(at, 4, WHITE, 6, reversed_way(event.direction))
        remark(effects, "hud.blocked", event.body, at)
    elif event.outcome == "ignored":
        effects.sparks(at, 1, WHITE, 3)
        if event.defence == "dash" and event.means != "water":
            remark(effects, "hud.dodged", event.body, above(at, 0.8))
    elif event.outcome == "absorbed":
        effects.particles.burst(
            effects.now, at, 12, paint(WHITE), speed=10, size=0.9, life=0.6, sprite="shield_shard"
        )
        effects.swell("shield_bubble", at, 0.25, (1.0, 1.9))
        effects.camera.jolt(0.55 if event.seat != NO_SEAT else 0.2)
    elif event.seat == NO_SEAT:
        wounded(effects, event, at)


def remark(effects: Effects, key: str, body: int, at: Vec) -> None:
    """A quiet word over a body, now and then."""
    if effects.may(key, body, 1.5):
        effects.popup(say(key), above(at, 0.8), MUTED, 14, 0.7)


def wounded(effects: Effects, event: events.HitResolved, at: Vec) -> None:
    """An enemy flinches, sparks fly, and a number counts the damage."""
    flame = effects.flame(event.by_seat)
    if event.means != "status" and effects.may("hurt", event.body, 0.2):
        effects.swell("spark", at, 0.13, (1.5 if event.weak_point else 1.0, 0.5), flame.hot)
    effects.sparks(at, 6 if event.weak_point else 3, flame.body, 6, event.direction)
    if event.means in ("swing", "dash"):
        effects.camera.jolt(0.35)
    tally = effects.tallies.get(event.body)
    if not tally or effects.now - tally.born > TALLY_SECONDS:
        # To one side, since the icons of its statuses are overhead.
        beside = at[0] + (-0.5 if event.direction[0] > 0.3 else 0.8), at[1] - 0.6
        tally = effects.tallies[event.body] = effects.popup("", beside, WHITE, 14, 0.7)
    tally.total += event.damage
    number = f"{tally.total:,.{int(tally.total < 10)}f}".removesuffix(".0")
    tally.text = number + ("!" if event.weak_point else "")
    if event.weak_point:
        tally.colour, tally.size = GOLD, 17


def splash(effects: Effects, at: Vec) -> None:
    """Something met the water."""
    effects.play("splash", at, 0.5, 1, effects.biome.glint)
    effects.play("ripple", above(at, -0.3), 0.8, 1.5, effects.biome.foam)
    effects.fountain(at, 8, effects.biome.glint)


@answers(events.Afflicted)
def afflicted(effects: Effects, event: events.Afflicted, at: Vec) -> None:
    effects.ring(at, 0.9, "#a8d8ff" if event.status == "chilled" else GOLD, 0.25)


@answers(events.Died)
def died(effects: Effects, event: events.Died, at: Vec) -> None:
    knight = event.seat in effects.colours
    flame = effects.flame(event.seat if knight else event.killer)
    boss = effects.boss is not None and effects.boss.archetype == event.archetype
    if look := event.look:
        sprite = f"{look.sprite}_{COLOURS[effects.colours[event.seat]]}" if knight else look.sprite
        life = 0.9 if knight or boss else 0.42
        effects.play(sprite, at, life, look.scale, look.tint, event.facing, "die")
    effects.glint(at, 2.5, flame.body, 0.3)
    if knight:
        effects.play("smoke", above(at, 0.8), 0.9, 1.3)
        effects.fountain(at, 26, flame.body, 12)
        effects.ring(at, 3, flame.hot, 0.5)
        effects.camera.jolt(1)
        effects.flash(flame.deep, 0.3)
        effects.popup(effects.killed_by(event.cause), above(at), CREAM, 17, 2.4)
        return
    effects.ring(at, 1.1, flame.hot, 0.25)
    effects.sparks(at, 8, flame.hot, 9)
    effects.particles.burst(
        effects.now, at, 5, paint("#f0e0c8"), speed=7, size=0.5, life=0.6, sprite="shield_shard"
    )
    effects.camera.jolt(0.28)
    if boss:
        effects.fountain(at, 70, GOLD, 30)
        effects.play("explosion", at, 0.7, 3.6, beneath=True)
        effects.camera.jolt(1)
        effects.flash(CREAM, 0.3)


@answers(events.PhaseBegan)
def phase_began(effects: Effects, event: events.PhaseBegan, at: Vec) -> None:
    effects.ring(at, 4, WHITE, 0.6)
    effects.fountain(at, 24, CREAM, 18)
    if boss := effects.scene.hud.boss:
        name = name_of("archetypes", boss.archetype)
        effects.announce(say("hud.phase", number=boss.phase) if boss.phase > 1 else name, grand=True)
        if boss.phase > 1:
            effects.particles.burst(
                effects.now, at, 18, paint(CREAM), speed=14, size=1.1, life=0.9, sprite="shield_shard"
            )
        effects.camera.jolt(0.85)
        effects.flash(WHITE, 0.16)


@answers(events.ArrivalBegan)
def arrival_began(effects: Effects, event: events.ArrivalBegan, at: Vec) -> None:
    effects.play("ripple", at, 0.6, 1.3, WATER)


@answers(events.Arrived)
def arrived(effects: Effects, event: events.Arrived, at: Vec) -> None:
    effects.mark("arrived", event.body)
    effects.sparks(at, 6, WATER, 6)
