"""Where the cards of an offer are on the canvas. Drawing and the mouse both ask."""

from typing import NamedTuple

from components.hud import OfferView
from components.offers import NO_CHOICE
from components.scene import Scene
from game.render.canvas import WIDTH
from game.render.quads import ViewRect

TALL_WIDTH, TALL_HEIGHT, TALL_TOP, TALL_GAP = 320, 390, 140, 34
ROWS_LEFT, ROWS_TOP, ROWS_BOTTOM = 160, 70, 676
"""Left of the rows is each seat's name."""
WIDE_WIDTH, MAX_WIDE_HEIGHT, WIDE_GAP = 356, 170, 14


class OfferRow(NamedTuple):
    """One seat's offer, with a box for each choice."""

    offer: OfferView
    boxes: list[ViewRect]


def offer_rows(scene: Scene) -> list[OfferRow]:
    """The offers that are shown in full: the people's, or the bots' if no person has one.

    A single offer has tall cards. Several have a row of wide cards each.
    """
    bots = {seat.seat for seat in scene.seats if seat.bot}
    offers = [offer for offer in scene.hud.offers if offer.seat not in bots] or scene.hud.offers
    if len(offers) == 1:
        count, step = len(offers[0].choices), TALL_WIDTH + TALL_GAP
        left = (WIDTH - count * step + TALL_GAP) / 2
        return [
            OfferRow(offers[0], [(left + i * step, TALL_TOP, TALL_WIDTH, TALL_HEIGHT) for i in range(count)])
        ]
    step_down = min(MAX_WIDE_HEIGHT + WIDE_GAP, (ROWS_BOTTOM - ROWS_TOP) / max(1, len(offers)))
    top = (ROWS_TOP + ROWS_BOTTOM - step_down * len(offers)) / 2
    return [
        OfferRow(
            offer,
            [
                (
                    ROWS_LEFT + i * (WIDE_WIDTH + WIDE_GAP),
                    top + row * step_down,
                    WIDE_WIDTH,
                    step_down - WIDE_GAP,
                )
                for i in range(len(offer.choices))
            ],
        )
        for row, offer in enumerate(offers)
    ]


def choice_at(scene: Scene, seat: int | None, x: float, y: float) -> int:
    """Which of a seat's cards is at a point of the canvas, or `NO_CHOICE`."""
    for offer, boxes in offer_rows(scene):
        for index, (left, top, width, height) in enumerate(boxes):
            if offer.seat == seat and left <= x <= left + width and top <= y <= top + height:
                return index
    return NO_CHOICE
