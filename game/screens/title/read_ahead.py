"""Starts to decode the title's pictures before there is a window to draw them in."""

from components.stories import OPENING
from game.play.session import Session
from game.render.sheets import read_ahead
from game.screens.lobby.mode_cards import CardStrip, mode_cards
from game.screens.posters import built_in_posters


def read_title_pictures_ahead(session: Session) -> None:
    """Decode what the first frame shows: the logo, and the posters unless the opening plays instead."""
    names = ["logo"]
    if f"stories/{OPENING}" in session.progress.file.state.seen:
        strip = CardStrip(mode_cards(session, versus=False), session.choices.mode)
        for index in strip.boxes():
            if poster := built_in_posters().get(strip.cards[index].poster):
                names += [layer.sprite for layer in poster.layers]
    read_ahead(session.library.sprites[name] for name in dict.fromkeys(names))
