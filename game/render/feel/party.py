"""The answers to what happens to the seats, their loot and the run."""

from components import events
from components.scene import Token
from components.units import COLOURS, Vec
from game.render.feel.answers import above, answers
from game.render.feel.effects import Effects
from game.render.palette import CREAM, GOLD, MUTED
from game.words import name_of, say


def colour_name(effects: Effects, seat: int) -> str:
    """What a seat is called."""
    return name_of("colours", COLOURS[effects.colours.get(seat, seat)])


def token(tokens: list[Token], name: str) -> Token:
    """A card or a relic by name, which may by now have left the Scene."""
    return next(
        (held for held in tokens if held.name == name), Token(name, "", name_of("archetypes", name), "")
    )


def card(effects: Effects, name: str) -> Token:
    """A card that some seat holds."""
    return token([held for seat in effects.scene.seats for held in seat.hand], name)


@answers(events.SeatJoined)
def seat_joined(effects: Effects, event: events.SeatJoined, at: Vec) -> None:
    effects.mark("joined", event.seat)
    if effects.scene.tick > 2:
        effects.announce(say("hud.joined", colour=colour_name(effects, event.seat)))


@answers(events.SeatLeft)
def seat_left(effects: Effects, event: events.SeatLeft, at: Vec) -> None:
    effects.announce(say("hud.left", colour=colour_name(effects, event.seat)))


@answers(events.LivesChanged)
def lives_changed(effects: Effects, event: events.LivesChanged, at: Vec) -> None:
    effects.mark("life_gained" if event.change > 0 else "life_lost")
    if event.change > 0:
        effects.announce(say("hud.life_gained"))
    elif event.left == 1:
        effects.announce(say("hud.last_life"))


@answers(events.Respawned)
def respawned(effects: Effects, event: events.Respawned, at: Vec) -> None:
    flame = effects.flame(event.seat)
    effects.mark("arrived", event.body)
    effects.swell("ring", at, 0.5, (3.2, 0.7), flame.hot)
    effects.fountain(at, 16, flame.body)
    effects.glint(at, 3, flame.hot, 0.5)


@answers(events.Teleported)
def teleported(effects: Effects, event: events.Teleported, at: Vec) -> None:
    effects.ribbons.pop(event.body, None)
    effects.mark("arrived", event.body)
    effects.play("smoke", event.origin, 0.5)
    effects.swell("ring", at, 0.4, (2.0, 0.6), effects.flame(event.seat).hot)


@answers(events.Scored)
def scored(effects: Effects, event: events.Scored, at: Vec) -> None:
    effects.mark("scored", event.seat)
    effects.popup(f"+{event.points:,}", (at[0] - 0.3, at[1] - 1.1), effects.flame(event.seat).hot, 17, 0.9)


@answers(events.Collected)
def collected(effects: Effects, event: events.Collected, at: Vec) -> None:
    effects.fountain(at, 4 if event.archetype == "ember" else 10, GOLD)
    if event.archetype != "ember":
        effects.ring(at, 1.3, GOLD)
        effects.popup(name_of("archetypes", event.archetype), above(at), GOLD)


@answers(events.Refused)
def refused(effects: Effects, event: events.Refused, at: Vec) -> None:
    if event.reason == "full":  # any other reason is on the thing's own label
        effects.popup(say("refused.full"), above(at), MUTED)
    effects.mark("refused", event.body)
    effects.swell("ring", at, 0.3, (1.0, 0.5), MUTED)


@answers(events.BuffEnding)
def buff_ending(effects: Effects, event: events.BuffEnding, at: Vec) -> None:
    effects.swell("ring", at, 0.5, (1.6, 0.6), GOLD)


@answers(events.BuffEnded)
def buff_ended(effects: Effects, event: events.BuffEnded, at: Vec) -> None:
    effects.play("smoke", above(at, 0.9), 0.45, 0.7)


@answers(events.CardDrawn)
def card_drawn(effects: Effects, event: events.CardDrawn, at: Vec) -> None:
    effects.mark("card", event.seat)
    if icon := card(effects, event.card).icon:
        effects.swell(icon, above(at, 2), 1.0, (0.3, 1.0))


@answers(events.CardSelected)
def card_selected(effects: Effects, event: events.CardSelected, at: Vec) -> None:
    effects.mark("card", event.seat)
    effects.popup(card(effects, event.card).title, above(at), CREAM, 14, 0.7)


@answers(events.CardPlayed)
def card_played(effects: Effects, event: events.CardPlayed, at: Vec) -> None:
    flame = effects.flame(event.seat)
    effects.ring(at, 2, flame.hot, 0.45)
    effects.fountain(at, 14, flame.hot, 8)
    effects.popup(card(effects, event.card).title, above(at), GOLD)


@answers(events.RelicGained)
def relic_gained(effects: Effects, event: events.RelicGained, at: Vec) -> None:
    relic = token(list(effects.scene.hud.relics), event.relic)
    effects.announce(relic.title, relic.text, relic.icon, grand=True, life=4.5)
    effects.fountain(at, 24, GOLD, 9)


@answers(events.QuestAdvanced)
def quest_advanced(effects: Effects, event: events.QuestAdvanced, at: Vec) -> None:
    effects.mark("quest")
    if event.done:
        effects.announce(say("hud.quest_done"))


@answers(events.MatchEnded)
def match_ended(effects: Effects, event: events.MatchEnded, at: Vec) -> None:
    effects.announce(say(f"hud.{event.result}"), grand=True, life=3)
    if event.result == "victory":
        for actor in effects.scene.actors:
            if actor.role == "knight":
                effects.fountain((actor.x, actor.y), 40, effects.flame(actor.seat).hot, 22)
