"""Builds the values that the HUD shows."""

from math import ceil

import esper

from components import (
    Boss,
    Brain,
    Buffs,
    Dash,
    Hand,
    Health,
    Identity,
    Look,
    Multiplier,
    PlayerControlled,
    Respawn,
    Seat,
    Shield,
)
from components.board import (
    BoardStack,
    Encounters,
    ObjectiveProgress,
    Prompt,
    Quests,
    Sky,
    Waves,
    ZoneTracker,
)
from components.definitions import Archetype
from components.endless import EndlessRules
from components.hud import (
    BossView,
    BuffView,
    EndlessView,
    Hud,
    ItemView,
    ObjectiveView,
    QuestView,
    SeatView,
    SkyView,
)
from components.level import Level
from components.offers import Offers
from components.run import Inventory, Ledger, Lives, Outcome
from components.units import EMBERS, ticks
from systems.bodies.archetypes import component_of
from systems.bodies.knights import knight_of
from systems.bodies.lookups import dash_capacity, dash_recharge_ticks
from systems.bodies.teams import team_of_seat
from systems.items import Card, ItemDefinition
from systems.run_status.endless_rounds import next_boss_wave, round_index, wave_reached, waves_before
from systems.scene_building.offers import currency_views, offer_views
from systems.scene_building.relics import held_relics
from systems.scene_building.teamwork import flare_charge
from systems.scene_building.versus import versus_view, with_versus_figures
from systems.support.query import cached_query, query
from systems.support.tick import Tick
from systems.triggers.trigger import Quest


@cached_query
def _knights_by_seat() -> dict[int, tuple[int, Dash | None, Shield | None, Health | None]]:
    maybe = esper.try_component
    return {
        player.seat: (each, maybe(each, Dash), maybe(each, Shield), maybe(each, Health))
        for each, (player,) in query(PlayerControlled)
    }


def seat_views(tick: Tick) -> tuple[SeatView, ...]:
    """Each seat in use."""
    knights, cards, views = _knights_by_seat(), tick.definitions[Card], []
    for _, (seat, respawn, multiplier, hand) in query(Seat, Respawn, Multiplier, Hand):
        if not seat.occupant:
            continue
        body, dash, shield, health = knights.get(seat.index, (0, None, None, None))
        capacity = dash_capacity(body, dash) if dash else 0
        identity = esper.try_component(body, Identity)
        knight = tick.definitions[Archetype][identity.archetype] if identity else knight_of(tick, seat.index)
        look = esper.try_component(body, Look) if identity else component_of(knight, Look)
        views.append(
            SeatView(
                seat=seat.index,
                colour=seat.occupant.colour,
                bot=seat.occupant.bot,
                body=body,
                score=tick[Ledger].totals[seat.index],
                multiplier=multiplier.hundredths,
                dash_charges=min(dash.charges, capacity) if dash else 0,
                dash_capacity=capacity,
                dash_refill=dash.refill_ticks / max(1, dash_recharge_ticks(body, dash)) if dash else 0.0,
                shield=shield.charges if shield else 0,
                buffs=_buffs(tick, body),
                respawn_ticks=0 if body or tick[Outcome].result else max(0, respawn.due_at - tick.now),
                killed_by="" if body else respawn.killed_by,
                hand=tuple([_item_view(name, cards[name]) for name in hand.cards]) if hand.cards else (),
                selected_card=hand.selected,
                team=team_of_seat(tick.mode, seat.index),
                health=health.points if health else 0.0,
                full_health=health.full if health else 0.0,
                knight=knight.name,
                sprite=look.sprite if look else "",
                relics=held_relics(tick, seat.index),
            )
        )
    return tuple([with_versus_figures(tick, view) for view in views] if tick.mode.versus else views)


def hud(tick: Tick) -> Hud:
    """The values that apply to the whole party."""
    level = tick[Level]
    active = tick[Encounters].active
    current = active or tick[Encounters].by_zone.get(tick[ZoneTracker].zone)
    return Hud(
        lives=tick[Lives].left,
        starting_lives=tick.rules.lives.shared,
        zone=current.zone.name if current else "",
        fighting=bool(active and active.zone.waves),
        wave=tick[Waves].number if active and tick[Waves].zone == active.zone.name else 0,
        waves=len(active.zone.waves) if active and not tick.mode.endless else 0,
        music=current.zone.music if current else "",
        prompt=tick[Prompt].text,
        quests=_quests(tick),
        sky=_sky(tick),
        boss=_boss(tick),
        cards=level.cards,
        departed_score=sum(
            tick[Ledger].totals[seat.index] for _, (seat,) in query(Seat) if not seat.occupant
        ),
        melee=level.melee,
        orb=level.orb,
        embers=tick[Inventory].currencies.get(EMBERS, 0),
        currencies=currency_views(tick),
        offers=offer_views(tick) if tick[Offers].open else (),
        floor=tick[BoardStack].floor,
        practice=not level.costs_lives,
        versus=versus_view(tick) if tick.mode.versus else None,
        objective=_objective(tick),
        flare=flare_charge(tick),
        endless=_endless(tick, tick.mode.endless) if tick.mode.endless else None,
    )


def _endless(tick: Tick, rules: EndlessRules) -> EndlessView:
    index = round_index(tick)
    return EndlessView(max(wave_reached(tick), waves_before(rules, index) + 1), next_boss_wave(rules, index))


def _objective(tick: Tick) -> ObjectiveView | None:
    progress, active = tick[ObjectiveProgress], tick[Encounters].active
    if active is None or progress.state == "none":
        return None
    zone = active.zone
    seconds = ceil(progress.left * zone.seconds) if zone.objective == "flood" else 0
    # Rounded, so that a replay need not store the HUD again on every tick of a flood.
    return ObjectiveView(zone.objective, progress.state == "failed", ceil(progress.left * 100) / 100, seconds)


def _item_view(name: str, item: ItemDefinition) -> ItemView:
    return ItemView(name, item.icon, item.title, item.text)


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
    quests = tick.definitions[Quest]
    return tuple(
        [
            QuestView(quests[each.name].text, each.progress, quests[each.name].count, optional=not each.zone)
            for each in tick[Quests]
            if not (each.done and each.zone)
        ]
    )


def _sky(tick: Tick) -> SkyView | None:
    sky, length = tick[Sky], ticks(tick[Level].cycle)
    if not length:
        return SkyView(eclipse=True, progress=0.0, warning=False) if sky.eclipse else None
    return SkyView(sky.eclipse, sky.elapsed / length, length - sky.elapsed <= ticks(tick.rules.sky_warning))


def _boss(tick: Tick) -> BossView | None:
    for entity, (boss, health, identity) in query(Boss, Health, Identity):
        brain = esper.try_component(entity, Brain)
        phase = boss.phase if boss.phases > 1 else brain.phase if brain else 0
        length = ticks(boss.entrance)
        entrance = min(1.0, (tick.now - boss.appeared_at) / length) if length else 1.0
        return BossView(identity.archetype, health.points / health.full, phase, boss.phases, entrance)
    return None
