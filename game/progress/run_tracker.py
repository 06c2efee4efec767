"""Watches a run's Scenes, and credits the people on this machine with what they do and meet."""

from collections.abc import Collection, Iterator

from components import events
from components.hud import SeatView
from components.run import MULTIPLIER_ONE
from components.scene import Scene
from components.units import TICK_RATE
from game.content import Library
from game.content.listing import names_of
from game.match import Match
from game.progress.deeds import Deed, RunFacts
from game.progress.profile import Profile

SCAN_TICKS = TICK_RATE // 4
"""How often the enemies, items and totals in a Scene are scanned. Its events are read on every tick."""
SAVE_TICKS = 60 * TICK_RATE
SAVED_AFTER = (events.ZoneCleared, events.BoardEntered, events.MatchEnded)


class RunTracker:
    """Turns Scenes into deeds. Give it each tick once and in order, and none that may yet be rolled back."""

    def __init__(
        self, profile: Profile, match: Match, library: Library, *, was_debugged: bool = False
    ) -> None:
        self._profile, self._match, self._is_over = profile, match, was_debugged
        settings, content = match.settings, library.content
        self._record_name = library.record_name(settings.level)
        self._facts = RunFacts(
            level=settings.level,
            difficulty=settings.difficulty,
            mode=settings.mode,
            is_versus=content.modes[settings.mode].versus is not None,
            vows=len(set(settings.vows)),
            has_twist=bool(settings.twist),
            flawless=not (settings.resume and any(death.cost_a_life for death in settings.resume.deaths)),
        )
        self._bosses = set(names_of("bosses", content))
        self._foes = self._bosses.union(names_of("enemies", content))
        self._unhurt: set[int] = set()
        """The seats that have been in the present fight since it began, and have not been hurt."""
        self._may_dodge: set[int] = set()
        """The seats whose latest dash has passed through nothing yet. A dash counts once."""
        profile.earned_in_run = []

    def observe(self, scene: Scene, seats: Collection[int] | None = None) -> None:
        """Take the next tick. `seats` are this machine's, and by default are all of them."""
        is_scan_due = scene.tick % SCAN_TICKS == 0 or scene.result is not None
        if self._is_over or not (scene.events or is_scan_due) or self._match.debug.was_used:
            return
        self._is_over = scene.result is not None
        if any(isinstance(event, events.LivesChanged) and event.change < 0 for event in scene.events):
            self._facts = self._facts._replace(flawless=False)
        own = {it.seat: it for it in scene.seats if not it.bot and (seats is None or it.seat in seats)}
        if not own:
            return
        deeds = [deed for event in scene.events if (deed := self._deed_in(event, own))]
        if is_scan_due:
            deeds += [*_peak_deeds(scene, own.values()), *self._wins(scene, own.values())]
            self._profile.file.meet(_codex_keys(scene))
        self._credit(deeds, scene)

    def _credit(self, deeds: list[Deed], scene: Scene) -> None:
        profile, earned = self._profile, len(self._profile.earned_in_run)
        facts = self._facts._replace(eclipse=bool(scene.hud.sky and scene.hud.sky.eclipse))
        for deed in deeds:
            profile.credit(deed, facts)
        is_due = scene.tick % SAVE_TICKS == 0 or any(isinstance(each, SAVED_AFTER) for each in scene.events)
        if is_due or len(profile.earned_in_run) > earned:
            profile.file.save_in_background()

    def _deed_in(self, event: events.Event, own: Collection[int]) -> Deed | None:
        match event:
            case events.Died() if event.archetype in self._foes:
                self._profile.file.meet([f"archetypes/{event.archetype}"])
                if event.archetype in self._bosses:
                    return Deed("boss", (event.archetype,))
                return Deed("kill", (event.archetype,)) if event.killer in own else None
            case events.Died() | events.HitResolved(outcome="landed"):
                self._unhurt.discard(event.seat)
            case events.Dashed() if event.seat in own:
                self._may_dodge.add(event.seat)
            case events.HitResolved(defence="dash") if event.seat in self._may_dodge:
                self._may_dodge.remove(event.seat)
                return Deed("dodge")
            case events.ShotsReflected() if event.seat in own:
                return Deed("reflect", amount=event.count)
            case events.CardPlayed() if event.seat in own:
                self._profile.file.meet([f"cards/{event.card}"])
                return Deed("card", (event.card,))
            case events.PairCompleted() if event.seat in own:
                return Deed("pair", (event.relic,))
            case events.Relit() if event.by_seat in own:
                return Deed("relight")
            case events.QuestAdvanced(done=True):
                return Deed("quest", (event.quest,))
            case events.EncounterStarted():
                self._unhurt = set(own)
            case events.ZoneCleared(fought=True) if self._unhurt.intersection(own):
                return Deed("clean_fight")
        return None

    def _wins(self, scene: Scene, own: Collection[SeatView]) -> Iterator[Deed]:
        if scene.result != "victory":
            return
        versus = scene.hud.versus
        if winners := tuple(seat.knight for seat in own if not versus or seat.team == versus.winner):
            if not versus:
                self._profile.file.win(self._record_name, self._facts.vows)
            yield Deed("win", winners)


def _peak_deeds(scene: Scene, own: Collection[SeatView]) -> list[Deed]:
    return [
        Deed("floor", amount=scene.hud.floor),
        Deed("wave", amount=scene.hud.endless.wave if scene.hud.endless else 0),
        Deed("score", amount=sum(seat.score for seat in own)),
        Deed("multiplier", amount=max(seat.multiplier for seat in own) // MULTIPLIER_ONE),
        Deed("relics", amount=max(sum(item.kind != "pair" for item in seat.relics) for seat in own)),
    ]


def _codex_keys(scene: Scene) -> Iterator[str]:
    """The codex's keys for what is on the board and in the party's hands."""
    yield from (
        f"archetypes/{actor.archetype}" for actor in scene.actors if actor.role in ("enemy", "knight")
    )
    for seat in scene.seats:
        yield from (f"cards/{card.name}" for card in seat.hand)
        yield from (f"relics/{relic.name}" for relic in seat.relics)
