"""The screen on which every player picks a knight from pictures, all at the same time."""

from dataclasses import replace
from typing import Protocol

from components.units import COLOURS
from game.content.words import colour_name, say, tables, text_of
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS, SPENT
from game.screens.knight_cards import draw_figure, knight_name, knight_note, look_of
from game.screens.progress.entries import how_to_unlock
from game.screens.ui.chrome import CENTRE, caption, heading
from game.screens.ui.hints import Hint
from game.screens.ui.rows import chevron, cycled
from game.screens.ui.screen import Screen, Window

CARDS = [Box(58 + 196 * place, 116, 184, 276) for place in range(6)]
ABOUT = Box(170, 416, 940, 140)
SEATS_Y, SEAT_WIDTH = 600, 196


class KnightChoices(Protocol):
    """The seats that this machine chooses for."""

    def colours(self) -> dict[int, int]:
        """The colour of each such seat."""

    @property
    def people(self) -> dict[int, Device]:
        """The device in each of those seats that is not a bot's."""

    def knight_in(self, seat: int) -> str:
        """The archetype that a seat has now."""

    def choose_knight(self, seat: int, name: str) -> None:
        """Give a seat another."""


class KnightPicker(Screen):
    """Left and right move the presser's marker. Up and down pass it to a bot's seat, to choose for that."""

    def __init__(self, window: Window, choices: KnightChoices, note: str = "") -> None:
        super().__init__(window)
        self._choices, self._note = choices, note
        every = self.session.library.content.knights
        self._needs = {name: how_to_unlock("knights", name, self.session) for name in every}
        self._knights = sorted(every, key=lambda name: bool(self._needs[name]))
        self._locked_under: dict[int, str] = {}
        """The locked knight that a seat's marker is on. The seat keeps the knight that it had."""
        self._choosing_for: dict[Device, int] = {}
        self._latest = self._seat_of(window.devices.latest)
        """The seat whose knight is described."""

    def hints(self) -> list[Hint]:
        hints = [self.direction_hint("right", "knight")]
        if len(self._choices.colours()) > len(self._choices.people):
            hints.append(self.direction_hint("down", "for_a_bot"))
        return [*hints, self.hint("accept", "done")]

    def on_press(self, press: Press) -> None:
        if press.menu in ("accept", "back"):
            self.window.audio.play("menu_accept")
            self.window.pop()
        elif press.menu in ("left", "right"):
            self._step(self._seat_of(press.device), 1 if press.menu == "right" else -1)
        elif press.menu in ("up", "down") and (seats := self._seats_for(press.device)):
            steps = 1 if press.menu == "down" else -1
            self._latest = self._choosing_for[press.device] = cycled(
                seats, self._seat_of(press.device), steps
            )
            self.window.audio.play("menu_move")

    def on_click(self, x: float, y: float) -> None:
        keyboard = self.window.devices.keyboard
        for name, card in self._shown():
            if card.holds(x, y):
                self._choose(self._seat_of(keyboard), name)
                return
        for seat, box in self._seat_boxes().items():
            if box.holds(x, y):
                self._latest = self._choosing_for[keyboard] = seat
                return
        if CARDS[0].y < y < CARDS[0].y + CARDS[0].height:
            self._step(self._seat_of(keyboard), 1 if x > CENTRE else -1)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(INK, alpha=0.86)
        heading(canvas, say("knight_picker.title"))
        for name, card in self._shown():
            (self._draw_locked_card if self._needs[name] else self._draw_card)(canvas, name, card)
        for way in (-1, 1) if len(self._knights) > len(CARDS) else ():
            chevron(canvas, CENTRE + way * 608, CARDS[0].y + CARDS[0].height / 2, way, GOLD)
        self._draw_about(canvas, self._pointed_at(self._latest))
        for seat, box in self._seat_boxes().items():
            self._draw_seat(canvas, seat, box)
        caption(canvas, self._note, 648)

    def _seats_for(self, device: Device) -> list[int]:
        """A device's own seat, and then the bots'."""
        people = self._choices.people
        own = [seat for seat, its in people.items() if its is device] or list(people)[:1]
        return own + [seat for seat in self._choices.colours() if seat not in people]

    def _seat_of(self, device: Device) -> int:
        seats, chosen = self._seats_for(device) or [0], self._choosing_for.get(device)
        return chosen if chosen is not None and chosen in self._choices.colours() else seats[0]

    def _step(self, seat: int, steps: int) -> None:
        self._choose(seat, cycled(self._knights, self._pointed_at(seat), steps))

    def _pointed_at(self, seat: int) -> str:
        return self._locked_under.get(seat) or self._choices.knight_in(seat)

    def _choose(self, seat: int, name: str) -> None:
        self._latest = seat
        if self._needs.get(name):
            self._locked_under[seat] = name
            self.window.audio.play("menu_refuse")
            return
        self._locked_under.pop(seat, None)
        self._choices.choose_knight(seat, name)
        self.window.audio.play("menu_change")

    def _shown(self) -> list[tuple[str, Box]]:
        """The knights that fit, scrolled so that the latest choice is among them."""
        chosen = self._pointed_at(self._latest)
        place = self._knights.index(chosen) if chosen in self._knights else 0
        return list(zip(self._knights[max(0, place - len(CARDS) + 1) :], CARDS, strict=False))

    def _seat_boxes(self) -> dict[int, Box]:
        seats = self._choices.colours()
        left = CENTRE - len(seats) * SEAT_WIDTH / 2 + 6
        return {
            seat: Box(left + n * SEAT_WIDTH, SEATS_Y - 24, SEAT_WIDTH - 12, 48)
            for n, seat in enumerate(seats)
        }

    def _draw_card(self, canvas: Canvas, name: str, card: Box) -> None:
        colours, middle = self._choices.colours(), card.x + card.width / 2
        takers = [seat for seat in colours if self._choices.knight_in(seat) == name]
        colour = colours.get(self._latest if self._latest in takers or not takers else takers[0], 0)
        is_latest = self._latest in takers
        canvas.panel(*card, accent=SEATS[colour].body if takers else MUTED)
        canvas.circle(middle, card.y + 104, 74, SEATS[colour].deep, alpha=0.6 if is_latest else 0.14)
        look, seconds = look_of(self.session.library.content, name), self.window.seconds * is_latest
        draw_figure(canvas, look, colour, (middle, card.y + 134), 2.3 if is_latest else 2.0, seconds)
        weapon = canvas.atlas.held_weapon(look.sprite, COLOURS[colour])
        canvas.sprite(weapon, middle + 50, card.y + 158, scale=1.6, angle=-35)
        text = GOLD if is_latest else CREAM
        canvas.text(knight_name(name), middle, card.y + 212, 26, text, "center", max_width=card.width - 20)
        for number, seat in enumerate(takers):
            x = middle + (number - (len(takers) - 1) / 2) * 27
            canvas.sprite(f"emblem_{COLOURS[colours[seat]]}", x, card.y + 248, 28)

    def _draw_locked_card(self, canvas: Canvas, name: str, card: Box) -> None:
        middle, is_latest = card.x + card.width / 2, self._pointed_at(self._latest) == name
        canvas.panel(*card, accent=CREAM if name in self._locked_under.values() else SPENT)
        canvas.circle(middle, card.y + 96, 74, MUTED, alpha=0.45 if is_latest else 0.25)
        look = replace(look_of(self.session.library.content, name), tint=INK)
        draw_figure(canvas, look, 0, (middle, card.y + 126), 2.0, self.window.seconds * is_latest)
        canvas.sprite("padlock", middle + 52, card.y + 146, 52)
        room = card.width - 20
        canvas.text(knight_name(name), middle, card.y + 192, 26, MUTED, "center", max_width=room)
        feat = self.session.progress.feat_needed_for("knights", name)
        text = text_of("feat", feat, self.session.library.content.feats[feat]) if feat else ""
        first, *rest = canvas.wrap(text, room, 18, False) or [""]
        for number, line in enumerate((first, " ".join(rest))):
            canvas.text(line, middle, card.y + 224 + 23 * number, 18, GOLD, "center", False, max_width=room)

    def _draw_about(self, canvas: Canvas, name: str) -> None:
        room = ABOUT.width - 50
        canvas.panel(*ABOUT)
        canvas.text(knight_name(name), CENTRE, ABOUT.y + 34, 30, GOLD, "center", max_width=room)
        canvas.text(knight_note(name), CENTRE, ABOUT.y + 74, 23, CREAM, "center", max_width=room)
        needs = self._needs.get(name)
        details, colour = (needs, GOLD) if needs else (tables()["knight_details"].get(name, ""), MUTED)
        canvas.text(details, CENTRE, ABOUT.y + 106, 21, colour, "center", bold=False, max_width=room)

    def _draw_seat(self, canvas: Canvas, seat: int, box: Box) -> None:
        colour = self._choices.colours()[seat]
        canvas.rect(*box, INK, radius=8)
        canvas.rect(*box, SEATS[colour].body, radius=8, outline=3 if seat == self._latest else 1)
        canvas.sprite(f"emblem_{COLOURS[colour]}", box.x + 22, SEATS_Y, 26)
        who = colour_name(colour)
        who = who if seat in self._choices.people else say("results.bot", colour=who)
        canvas.text(who, box.x + 42, SEATS_Y - 11, 15, SEATS[colour].hot, max_width=box.width - 50)
        name = knight_name(self._choices.knight_in(seat))
        canvas.text(name, box.x + 42, SEATS_Y + 9, 19, CREAM, max_width=box.width - 50)


class PartyChoices:
    """`KnightChoices` for the local party."""

    def __init__(self, window: Window) -> None:
        self._party = window.session.party
        self.knight_in, self.choose_knight = window.session.knight_in, window.session.choose_knight

    def colours(self) -> dict[int, int]:
        return {seat: member.colour for seat, member in enumerate(self._party.seats) if member}

    @property
    def people(self) -> dict[int, Device]:
        return self._party.people
