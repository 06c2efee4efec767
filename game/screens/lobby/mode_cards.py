"""The things to play, which the title shows as a strip of pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.words import name_of, say, tables
from game.play.choices import COOP, VERSUS
from game.play.session import Session
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.screens.posters import POSTER_HEIGHT, POSTER_WIDTH, Posters
from game.screens.progress.daily import daily_note
from game.screens.summaries import level_name
from game.screens.ui.chrome import index_at
from game.screens.ui.rows import chevron

STRIP = Box(476, 440, 780, 220)
CARDS_SHOWN, CARD_GAP, NAME_HEIGHT, CHOSEN_RISE = 5, 16, 38, 14
ARROW_REACH = 24


@dataclass(frozen=True, slots=True, kw_only=True)
class ModeCard:
    """One thing to play."""

    title: str
    note: str
    poster: str
    """A key of `posters.toml`, or the name of a level."""
    choose: Callable[[], object]
    """Sets the session's mode and choices. The lobby opens next."""
    is_current: bool
    """Whether it was the last to be chosen in its mode."""
    mode: str


def mode_cards(session: Session, *, versus: bool) -> list[ModeCard]:
    """A card for each level of each mode, either of versus or of the modes that are played together."""
    cards = [
        ModeCard(
            title=level_name(level)
            if name in (COOP, VERSUS) or level != mode.level
            else name_of("modes", name),
            note=level_note(level),
            poster=level,
            choose=partial(session.choose_level, name, level),
            is_current=session.choices_in(name).level == level and session.choices_in(name).seed != "daily",
            mode=name,
        )
        for name, mode in sorted(session.library.content.modes.items())
        if bool(mode.versus) == versus
        for level in session.levels(name)
    ]
    return cards if versus else [*cards, _daily_card(session)]


def _daily_card(session: Session) -> ModeCard:
    return ModeCard(
        title=say("progress.daily"),
        note=daily_note(session),
        poster="daily",
        choose=session.choose_daily,
        is_current=session.choices_in(COOP).seed == "daily",
        mode=COOP,
    )


def level_note(level: str) -> str:
    """One line about a level."""
    return tables()["level_notes"].get(level) or say("title.from_a_mod")


def draw_card(
    canvas: Canvas, posters: Posters, poster: str, title: str, box: Box, seconds: float, *, lit: bool
) -> None:
    """A framed poster with its name under it. One that is `lit` is gold, and moves."""
    picture = box._replace(height=box.height - NAME_HEIGHT)
    canvas.rect(*box, INK)
    canvas.panel(*box.inset(-3), accent=GOLD if lit else MUTED)
    posters.draw(canvas, poster, picture, seconds if lit else 0.0)
    if not lit:
        canvas.rect(*picture, INK, alpha=0.22)
    name = Box(box.x, picture.y + picture.height, box.width, NAME_HEIGHT)
    canvas.rect(*name, GOLD if lit else INK)
    x, y = name.x + name.width / 2, name.y + name.height / 2
    canvas.text(title, x, y, 21, INK if lit else CREAM, "center", max_width=box.width - 6)


def card_height(width: float) -> float:
    """The height of a card of this width."""
    return width * POSTER_HEIGHT / POSTER_WIDTH + NAME_HEIGHT


class CardStrip:
    """A row of cards with one chosen. It scrolls if they do not fit."""

    def __init__(self, cards: list[ModeCard], mode: str) -> None:
        self.cards = cards
        current = [index for index, card in enumerate(cards) if card.is_current]
        self.index = min(current, key=lambda index: cards[index].mode != mode, default=0)
        self._first = 0

    @property
    def chosen(self) -> ModeCard:
        return self.cards[self.index]

    def step(self, steps: int) -> None:
        """Choose a neighbour, wrapping round at the ends."""
        self.index = (self.index + steps) % len(self.cards)

    def boxes(self) -> dict[int, Box]:
        """Where each visible card is."""
        shown = min(CARDS_SHOWN, len(self.cards))
        self._first = min(max(self._first, self.index - shown + 1), self.index)
        step = (STRIP.width + CARD_GAP) / CARDS_SHOWN
        left, height = STRIP.x + (CARDS_SHOWN - shown) * step / 2, card_height(step - CARD_GAP)
        return {
            self._first + place: Box(
                left + place * step, STRIP.y + STRIP.height - height, step - CARD_GAP, height
            )
            for place in range(shown)
        }

    def card_at(self, x: float, y: float) -> int | None:
        """The index of the card at a spot on the canvas."""
        return index_at(self.boxes(), x, y)

    def arrow_at(self, x: float, y: float) -> int:
        """The direction of the scroll arrow at a spot on the canvas, or 0."""
        if len(self.cards) <= CARDS_SHOWN or STRIP.holds(x, y) or not STRIP.inset(-ARROW_REACH).holds(x, y):
            return 0
        return -1 if x < STRIP.x else int(x > STRIP.x + STRIP.width)

    def scroll(self, way: int) -> None:
        """Choose the first card that is out of sight in a direction."""
        visible = self.boxes()
        self.index = ((max(visible) if way > 0 else min(visible)) + way) % len(self.cards)

    def draw(self, canvas: Canvas, posters: Posters, seconds: float, *, focused: bool) -> None:
        for index, box in self.boxes().items():
            card, lit = self.cards[index], focused and index == self.index
            raised = box._replace(y=box.y - CHOSEN_RISE * lit)
            draw_card(canvas, posters, card.poster, card.title, raised, seconds, lit=lit)
        for way in (-1, 1) if len(self.cards) > CARDS_SHOWN else ():
            x = STRIP.x + STRIP.width / 2 + way * (STRIP.width / 2 + 13)
            canvas.circle(x, STRIP.y + STRIP.height / 2, 13, INK, alpha=0.9)
            chevron(canvas, x, STRIP.y + STRIP.height / 2, way, GOLD)
