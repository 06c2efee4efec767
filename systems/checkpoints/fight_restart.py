"""What a run keeps when it is saved in the middle of a fight, which will start again.

What the fight has paid is taken back, because it will be paid again. What it has cost stays spent.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from components import Pickup
from components.level import Zone
from components.run import Checkpoint
from components.saved_floor import SavedBoard, SavedKnight, SavedThing
from systems.bodies.archetypes import component_of
from systems.content import Content
from systems.run_status.history import lives_spent


def restart_fight(content: Content, zone: Zone, before: Checkpoint, now: Checkpoint) -> Checkpoint:
    """The run as the fight began, less the lives, time, cards, pickups and flare used up since."""
    assert before.progress
    assert now.progress
    floor = before.progress
    board, board_now = floor.boards[floor.current], now.progress.boards[now.progress.current]
    if not zone.quest:  # A quest starts again too, and may need the pickups.
        board = replace(board, things=tuple(_things_left(content, board, board_now)))
    lives = min(now.lives, before.lives - (lives_spent(now.deaths) - lives_spent(before.deaths)))
    if lives < 1:
        # The party has only a life that it won in this fight. It keeps it, and must not win it again.
        lives, finished = 1, {quest.name: quest for quest in board_now.quests if quest.done}
        quests = tuple(finished.get(quest.name, quest) for quest in board.quests)
        board = replace(board, quests=quests, spent_triggers=board_now.spent_triggers)
        floor = replace(floor, pending=replace(floor.pending, lives=0))
    alive = {knight.seat: knight for knight in now.progress.knights}
    knights = tuple(
        replace(alive[knight.seat], at=knight.at)
        if knight.seat in alive
        else SavedKnight(seat=knight.seat, at=knight.at)
        for knight in floor.knights
    )
    boards = (*floor.boards[: floor.current], board, *floor.boards[floor.current + 1 :])
    return replace(
        before,
        tick=now.tick,
        lives=lives,
        deaths=now.deaths,
        deepest_wave=now.deepest_wave,
        flare_damage=min(before.flare_damage, now.flare_damage),
        hands=tuple(map(_still_held, before.hands, now.hands)),
        progress=replace(floor, boards=boards, knights=knights),
    )


def _still_held(before: tuple[str, ...], now: tuple[str, ...]) -> tuple[str, ...]:
    return tuple((Counter(before) & Counter(now)).elements())


def _things_left(content: Content, before: SavedBoard, now: SavedBoard) -> Iterator[SavedThing]:
    """A pickup that was taken stays taken, unless it paid points or embers, which are being taken back."""
    remaining = {(thing.archetype, thing.at): thing for thing in now.things}
    for thing in before.things:
        pickup = component_of(content.enemies[thing.archetype], Pickup)
        if pickup is None or pickup.points or pickup.embers or thing.origin == "arriving":
            yield thing
        elif same := remaining.get((thing.archetype, thing.at)):
            yield same
