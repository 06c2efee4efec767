"""Draws Scenes, and gives the screens a canvas. Nothing here can change a result."""

from game.render.canvas import Canvas
from game.render.renderer import Renderer
from game.render.settings import RenderSettings

__all__ = ["Canvas", "RenderSettings", "Renderer"]
