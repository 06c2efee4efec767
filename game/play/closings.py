"""Chooses the story that follows a run."""

from components.scene import Scene
from systems.content import Content


def closing_of(level: str, last: Scene, content: Content) -> str | None:
    """The story for a victory, if there is one.

    The board where it was won comes first. Then come the level that the run began on and each floor below
    that, in order. A crossing, where the route branches, leads to its last board.
    """
    if last.result != "victory" or last.hud.versus:
        return None
    names = [level]
    while (below := _below(names[-1], content)) and below not in names:
        names.append(below)
    # A loose map is known by its path, and must not borrow the story of a level that shares its name.
    first = content.levels.get(level)
    if not first or first.name != last.terrain.name:
        names.insert(0, last.terrain.name)
    return next((name for name in names if name in content.stories), None)


def _below(name: str, content: Content) -> str:
    if name in content.crossings:
        return content.crossings[name].last
    return content.boards[name].next if name in content.boards else ""
