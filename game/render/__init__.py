"""Draws Scenes, and gives the menus a canvas to draw on. Nothing in this package can affect the game."""

from game.render.canvas import Canvas
from game.render.renderer import Renderer
from game.render.settings import RenderSettings

__all__ = ["Canvas", "RenderSettings", "Renderer"]
