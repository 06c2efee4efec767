"""Plays one recipe for one event."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from components.events import Event
from components.units import COLOURS, Vec
from game.render.effects import schema
from game.render.effects.animations import Animation
from game.render.effects.context import EffectContext
from game.render.effects.dash_trails import DashTrail
from game.render.effects.popups import Popup
from game.render.effects.state import Banner, Effects, FadingLight

RING_START = 0.25
"""The fraction of its final radius at which a ring starts."""

LARGE_BANNER_HOLD = 0.6
"""The fraction of a large banner's life during which a small one cannot replace it."""

NUMBER_LEFT, NUMBER_RIGHT, RIGHTWARD = -0.5, 0.8, 0.3
"""Tiles from the hit to its damage number. It goes left if the hit's x direction exceeds RIGHTWARD."""


def play_recipe(recipe: schema.Recipe, effects: Effects, event: Event, at: Vec) -> None:
    """Start a recipe's effects, if its conditions hold for this event."""
    context = EffectContext(effects, event, at)
    if applies(recipe, context):
        for target in at_each_knight(context) if recipe.each_knight else (context,):
            for step in recipe.steps:
                STEP_FUNCTIONS[type(step)](step, target)


def applies(recipe: schema.Recipe, context: EffectContext) -> bool:
    """Whether a recipe's conditions hold. If they do, its cooldown starts."""
    for name, expected in recipe.when.items():
        if not context.matches(name, expected):
            return False
    for name, expected in recipe.unless.items():
        if context.matches(name, expected):
            return False
    if cooldown := recipe.cooldown:
        owner = context.owner(cooldown.per)
        return context.effects.timers.start_cooldown(id(recipe), owner, cooldown.seconds, context.now)
    return True


def at_each_knight(context: EffectContext) -> list[EffectContext]:
    """The same event, as if it had happened to each knight."""
    effects, event = context.effects, context.event
    return [
        EffectContext(
            effects, replace(event, at=(actor.x, actor.y), body=actor.id, seat=actor.seat), (actor.x, actor.y)
        )
        for actor in effects.scene.actors
        if actor.role == "knight"
    ]


def particles(step: schema.ParticlesStep, context: EffectContext) -> None:
    pool = context.effects.particles
    if not pool.admits(context.now, step.count):
        return
    style, colour = pool.styles[step.style], context.colour(step.colour)
    speed, toward = context.number(step.speed or style.speed), context.direction(step.aim) or (0.0, 0.0)
    pool.burst(style, context.now, context.place(step), step.count, colour, speed, toward)


def animation(step: schema.AnimationStep, context: EffectContext) -> None:
    scale, facing = context.number(step.scale), context.direction(step.aim)
    show_sprite(
        step, context, context.filled(step.sprite), (scale, scale), facing=facing, beneath=step.beneath
    )


def pulse(step: schema.PulseStep, context: EffectContext) -> None:
    scales = context.number(step.scales[0]), context.number(step.scales[1])
    show_sprite(step, context, context.filled(step.sprite), scales, fades=True)


def ring(step: schema.RingStep, context: EffectContext) -> None:
    radius = context.number(step.radius)
    show_sprite(step, context, "ring", (radius * RING_START, radius), fades=True)


def show_sprite(
    step: schema.AnimationStep | schema.PulseStep | schema.RingStep,
    context: EffectContext,
    sprite: str,
    scales: Vec,
    *,
    facing: Vec | None = None,
    fades: bool = False,
    beneath: bool = False,
) -> None:
    """Start an animation. The sprite's name is empty if it came from a card that has no icon."""
    if sprite:
        at, colour = context.place(step), context.colour(step.colour)
        shown = Animation(context.now, step.seconds, sprite, at, scales, colour, facing, fades, beneath)
        context.effects.animations.append(shown)


def corpse(step: schema.CorpseStep, context: EffectContext) -> None:
    if look := context["look"]:
        colour = context.effects.colours.get(context.event.seat)
        seat_colour = "" if colour is None else COLOURS[colour]
        scales, facing = (look.scale, look.scale), context["facing"]
        shown = Animation(
            context.now,
            step.seconds,
            look.sprite,
            context.at,
            scales,
            look.tint,
            facing,
            corpse=True,
            seat_colour=seat_colour,
        )
        context.effects.animations.append(shown)


def light(step: schema.LightStep, context: EffectContext) -> None:
    if context.effects.flashes_allowed:
        at, colour = context.place(step), context.colour(step.colour)
        context.effects.lights.append(FadingLight(context.now, step.seconds, at, step.radius, colour))


def flash(step: schema.FlashStep, context: EffectContext) -> None:
    if context.effects.flashes_allowed:
        context.effects.flashes.flash(context.now, context.colour(step.colour), step.strength)


def shake(step: schema.ShakeStep, context: EffectContext) -> None:
    context.effects.camera.add_shake(context.number(step.strength))


def popup(step: schema.PopupStep, context: EffectContext) -> None:
    text, at, colour = context.text(step.text), context.place(step), context.colour(step.colour)
    shown = Popup(context.now, step.seconds, text, at, colour, step.size)
    context.effects.popups.add(shown, context.effects.scene.view)


def damage_number(step: schema.DamageNumberStep, context: EffectContext) -> None:
    """The total is exact. Only its text is rounded, and never down to 0."""
    popups, body = context.effects.popups, context.event.body
    number = popups.damage_numbers.get(body)
    if not number or context.now - number.born > step.merge_seconds:
        # It goes to one side, because the body's status icons are overhead.
        x, y = context.place(step)
        x += NUMBER_LEFT if context["direction"][0] > RIGHTWARD else NUMBER_RIGHT
        number = Popup(context.now, step.seconds, "", (x, y), context.colour(step.colour), step.size)
        popups.damage_numbers[body] = popups.add(number, context.effects.scene.view)
    number.total += context["damage"]
    number.text = f"{max(1, int(number.total + 0.5)):,}"
    if context["weak_point"]:
        number.text += "!"
        number.colour, number.size = context.colour(step.weak_point_colour), step.weak_point_size


def banner(step: schema.BannerStep, context: EffectContext) -> None:
    effects, now = context.effects, context.now
    if not (title := context.text(step.text)):
        return
    detail, icon = context.text(step.detail), context.filled(step.icon)
    new, shown = Banner(now, step.seconds, title, detail, icon, step.large, step.protected), effects.banner
    if shown and shown.protected and not new.protected and now < (ends := shown.born + shown.life):
        if new.large or not (effects.waiting_banner and effects.waiting_banner.large):
            effects.waiting_banner = new._replace(born=ends)
    elif new.large or not (shown and shown.large and now - shown.born <= shown.life * LARGE_BANNER_HOLD):
        effects.banner, effects.waiting_banner = new, None


def timer(step: schema.TimerStep, context: EffectContext) -> None:
    context.effects.timers.start(step.name, context.owner(step.per), context.now)


def slash(step: schema.SlashStep, context: EffectContext) -> None:
    effects, body = context.effects, context.event.body
    body_at = next(((actor.x, actor.y) for actor in effects.scene.actors if actor.id == body), context.at)
    colours = context.colour(step.colour), context.colour(step.core_colour)
    effects.slashes.begin(
        body, body_at, context.at, context["radius"], context["direction"], colours=colours, now=context.now
    )


def dash_trail(step: schema.DashTrailStep, context: EffectContext) -> None:
    effects, event = context.effects, context.event
    if step.do == "remove_dash_trail":
        effects.dash_trails.pop(event.body, None)
    elif event.seat in effects.colours:
        effects.dash_trails[event.body] = DashTrail(
            context.at, context.at, effects.colours[event.seat], context.now
        )


STEP_FUNCTIONS: dict[type, Callable[[Any, EffectContext], None]] = {
    schema.ParticlesStep: particles,
    schema.AnimationStep: animation,
    schema.PulseStep: pulse,
    schema.RingStep: ring,
    schema.CorpseStep: corpse,
    schema.LightStep: light,
    schema.FlashStep: flash,
    schema.ShakeStep: shake,
    schema.PopupStep: popup,
    schema.DamageNumberStep: damage_number,
    schema.BannerStep: banner,
    schema.TimerStep: timer,
    schema.SlashStep: slash,
    schema.DashTrailStep: dash_trail,
}
"""The function that plays each kind of step. `schema.py` says what each one does."""
