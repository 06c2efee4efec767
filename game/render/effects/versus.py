"""Effects for the moments of a versus match that have no event, and show only as a change in the Scene."""

from game.content.words import say
from game.render.effects.animations import Animation
from game.render.effects.state import Banner, Effects
from game.render.palette import CREAM, WHITE

FIGHT_SECONDS, SUDDEN_DEATH_SECONDS, BURST_SECONDS = 1.0, 2.5, 0.25


def play_versus_changes(effects: Effects) -> None:
    """Announce the start of play and sudden death, and burst the bubble of a protection that has ended."""
    scene, previous, now = effects.scene, effects.previous, effects.now
    if not ((versus := scene.hud.versus) and (before := previous.hud.versus)):
        return
    if before.countdown_ticks and not versus.countdown_ticks:
        effects.banner = Banner(now, FIGHT_SECONDS, say("versus.fight"), "", "", large=True)
        effects.camera.add_shake(0.5)
    if versus.sudden_death and not before.sudden_death:
        title, detail = say("versus.sudden_death"), say("versus.next_kill_wins")
        effects.banner = Banner(now, SUDDEN_DEATH_SECONDS, title, detail, "", large=True)
        effects.camera.add_shake(0.8)
        if effects.flashes_allowed:
            effects.flashes.flash(now, CREAM, 0.25)
    protected = {actor.id for actor in previous.actors if "protected" in actor.marks}
    for actor in scene.actors:
        if actor.id in protected and "protected" not in actor.marks:
            at = actor.x, actor.y
            burst = Animation(now, BURST_SECONDS, "shield_bubble", at, (1.35, 2.0), WHITE, fades=True)
            effects.animations.append(burst)
