"""Pictures of the knights and words about them, for every lobby."""

from components import Look
from components.units import COLOURS
from game.content.words import name_of, say, tables
from game.render import Canvas
from systems.bodies.archetypes import component_of
from systems.content import Content

FIGURE_TILES = 2.2
"""The most that a figure measures. A mod's larger sprite is shrunk to this."""


def look_of(content: Content, knight: str) -> Look:
    """How a knight is drawn. One that this machine does not know is drawn as the Lancer."""
    archetype = content.archetypes.get(knight or content.rules.lives.knight)
    return (archetype and component_of(archetype, Look)) or Look(sprite="knight")


def draw_figure(
    canvas: Canvas, look: Look, colour: int, at: tuple[float, float], scale: float, seconds: float
) -> None:
    """A knight standing, in a seat's colour."""
    name = canvas.atlas.coloured_name(look.sprite, COLOURS[colour])
    scale *= min(1.0, FIGURE_TILES / max(canvas.atlas[name].size))
    canvas.sprite(name, *at, scale=scale, time=seconds, tint=look.tint)


def knight_name(knight: str) -> str:
    """What players call it."""
    return name_of("knights", knight)


def knight_note(knight: str) -> str:
    """One line on how it plays."""
    return tables()["knight_notes"].get(knight) or say("knight_picker.from_a_mod")


def knight_line(knight: str) -> str:
    """Its name and its note together."""
    return say("knight_picker.line", name=knight_name(knight), note=knight_note(knight))
