"""The HUD's numbers."""

import esper

from components import (
    Boss,
    Brain,
    Buffs,
    Dash,
    Hand,
    Health,
    Identity,
    Multiplier,
    Pilot,
    Respawn,
    Seat,
    Shield,
)
from components.scene import BossView, BuffView, Hud, QuestView, SeatView, SkyView, Token
from components.units import ticks
from systems.support.bodies import dash_capacity
from systems.support.charms import Charm
from systems.support.query import query
from systems.support.tick import Tick


def seat_views(tick: Tick) -> tuple[SeatView, ...]:
    """Each seat in use."""
    bodies = {pilot.seat: entity for entity, (pilot,) in query(Pilot)}
    views = []
    for _, (seat, respawn, multiplier, hand) in query(Seat, Respawn, Multiplier, Hand):
        if not seat.occupant:
            continue
        body = bodies.get(seat.index, 0)
        dash, shield = esper.try_component(body, Dash), esper.try_component(body, Shield)
        capacity = dash_capacity(body, dash) if dash else 0
        views.append(
            SeatView(
                seat=seat.index,
                colour=seat.occupant.colour,
                bot=seat.occupant.bot,
                body=body,
                score=tick.ledger.totals[seat.index],
                multiplier=multiplier.hundredths,
                dash_charges=min(dash.charges, capacity) if dash else 0,
                dash_capacity=capacity,
                dash_refill=dash.refill_ticks / max(1, ticks(dash.recharge)) if dash else 0.0,
                shield=shield.charges if shield else 0,
                buffs=_buffs(tick, body),
                respawn_ticks=0 if body or tick.outcome.result else max(0, respawn.due_at - tick.now),
                killed_by="" if body else respawn.killed_by,
                hand=tuple([_token(name, tick.content.cards[name]) for name in hand.cards]),
                selected_card=hand.selected,
            )
        )
    return tuple(views)


def hud(tick: Tick) -> Hud:
    """What concerns the whole party."""
    board, level = tick.board, tick.board.level
    active = board.encounters.active
    current = active or board.encounters.by_zone.get(board.whereabouts.zone)
    return Hud(
        lives=tick.lives.left,
        starting_lives=tick.rules.lives.shared,
        zone=current.zone.name if current else "",
        fighting=bool(active and active.zone.waves),
        wave=board.waves.number if active and board.waves.zone == active.zone.name else 0,
        waves=len(active.zone.waves) if active else 0,
        music=current.zone.music if current else "",
        prompt=board.prompt.text,
        quests=_quests(tick),
        sky=_sky(tick),
        boss=_boss(),
        cards=level.cards,
        melee=level.melee,
        orb=level.orb,
        embers=tick.hoard.embers,
        relics=tuple([_token(name, tick.content.relics[name]) for name in tick.hoard.relics]),
        floor=tick.journey.floor,
        practice=not level.costs_lives,
    )


def _token(name: str, charm: Charm) -> Token:
    return Token(name, charm.icon, charm.title, charm.text)


def _buffs(tick: Tick, body: int) -> tuple[BuffView, ...]:
    buffs = esper.try_component(body, Buffs)
    if not (buffs and buffs.running):
        return ()
    warning = ticks(tick.rules.buff_warning)
    return tuple(
        BuffView(
            buff.name,
            buff.icon,
            buff.until - tick.now,
            buff.until - buff.since,
            buff.until - tick.now <= warning,
        )
        for buff in buffs.running
        if buff.source != "relic"
    )


def _quests(tick: Tick) -> tuple[QuestView, ...]:
    quests = tick.content.quests
    return tuple(
        [
            QuestView(quests[each.name].text, each.progress, quests[each.name].count, optional=not each.zone)
            for each in tick.board.quests
            if not (each.done and each.zone)
        ]
    )


def _sky(tick: Tick) -> SkyView | None:
    sky, length = tick.board.sky, ticks(tick.board.level.cycle)
    if not length:
        return SkyView(eclipse=True, progress=0.0, warning=False) if sky.eclipse else None
    return SkyView(sky.eclipse, sky.elapsed / length, length - sky.elapsed <= ticks(tick.rules.sky_warning))


def _boss() -> BossView | None:
    for entity, (_, health, identity) in query(Boss, Health, Identity):
        brain = esper.try_component(entity, Brain)
        return BossView(identity.archetype, health.points / health.full, brain.phase if brain else 0)
    return None
