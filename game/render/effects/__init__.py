"""Short-lived visual effects: particles, rings, lights, flashes, shakes, popups and banners.

What each event shows is data, in `assets/effects/`. `recipes` reads and checks those files, `interpreter`
plays them, and `state` holds whatever is playing. `handlers` attaches recipes and Python functions to events.
"""

from game.render.effects.handlers import answers
from game.render.effects.recipes import load_recipes, play_events
from game.render.effects.state import Effects

__all__ = ["Effects", "answers", "load_recipes", "play_events"]
