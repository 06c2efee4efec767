"""The answers to what happens to zones, fixtures, props and the sky."""

from components import events
from components.units import Vec
from game.render.feel.answers import above, answers
from game.render.feel.effects import Effects
from game.render.palette import CREAM, GOLD, MUTED
from game.words import name_of, say


def zone_title(effects: Effects, zone: str) -> str:
    """A zone's name. A generated room has none worth showing."""
    return "" if effects.scene.terrain.fog else name_of("zones", zone)


@answers(events.EncounterStarted)
def encounter_started(effects: Effects, event: events.EncounterStarted, at: Vec) -> None:
    effects.camera.jolt(0.5)
    if title := zone_title(effects, event.zone):
        effects.announce(title, grand=True)


@answers(events.WaveBegan)
def wave_began(effects: Effects, event: events.WaveBegan, at: Vec) -> None:
    effects.mark("wave")
    if 1 < event.number == event.of:
        effects.announce(say("hud.last_wave"), life=1.5)


@answers(events.WaveCleared)
def wave_cleared(effects: Effects, event: events.WaveCleared, at: Vec) -> None:
    effects.announce(say("hud.wave_cleared"), life=1.2)


@answers(events.ZoneCleared)
def zone_cleared(effects: Effects, event: events.ZoneCleared, at: Vec) -> None:
    for actor in effects.scene.actors:
        if actor.role == "knight":
            effects.fountain((actor.x, actor.y), 30 if event.fought else 3, GOLD, 26 if event.fought else 4)
    if event.fought:
        effects.announce(say("hud.zone_cleared"), zone_title(effects, event.zone), grand=True, life=2.4)
        effects.flash(GOLD, 0.22)


@answers(events.Crossed)
def crossed(effects: Effects, event: events.Crossed, at: Vec) -> None:
    effects.dust(above(at, -0.4), 2)


@answers(events.TideWarned)
def tide_warned(effects: Effects, event: events.TideWarned, at: Vec) -> None:
    effects.play("ripple", at, 0.9, 2, effects.biome.foam)


@answers(events.FixtureChanged)
def fixture_changed(effects: Effects, event: events.FixtureChanged, at: Vec) -> None:
    if event.kind == "barrier":
        effects.fountain(at, 10 if event.active else 24, GOLD, 11)
    elif event.kind == "door":
        effects.dust(at, 10)
        effects.camera.jolt(0.35)
    else:
        effects.play("splash" if event.active else "ripple", at, 0.6, 1.2, effects.biome.glint)


@answers(events.SkyWarned)
def sky_warned(effects: Effects, event: events.SkyWarned, at: Vec) -> None:
    effects.announce(say("hud.eclipse_comes" if event.eclipse else "hud.sun_comes"))


@answers(events.SkyChanged)
def sky_changed(effects: Effects, event: events.SkyChanged, at: Vec) -> None:
    effects.mark("sky")
    effects.announce(say("hud.eclipse" if event.eclipse else "hud.sun"), life=1.4)


@answers(events.Used)
def used(effects: Effects, event: events.Used, at: Vec) -> None:
    effects.mark("used", event.body)
    effects.fountain(at, 10, GOLD)


@answers(events.Switched)
def switched(effects: Effects, event: events.Switched, at: Vec) -> None:
    effects.mark("used", event.body)
    effects.swell("ring", at, 0.35, (0.4, 1.3) if event.on else (1.3, 0.4), GOLD if event.on else MUTED)


@answers(events.OrbThrown)
def orb_thrown(effects: Effects, event: events.OrbThrown, at: Vec) -> None:
    effects.sparks(at, 7, CREAM)


@answers(events.OrbRecalled)
def orb_recalled(effects: Effects, event: events.OrbRecalled, at: Vec) -> None:
    effects.swell("ring", at, 0.3, (1.4, 0.3), CREAM)


@answers(events.BoardEntered)
def board_entered(effects: Effects, event: events.BoardEntered, at: Vec) -> None:
    scene = effects.scene
    floor = say("hud.floor", number=scene.hud.floor) if event.new_floor else ""
    title = name_of("biomes", scene.terrain.biome) if event.new_floor else name_of("levels", event.board)
    effects.announce(title, floor, grand=True, life=2.6)
