"""Checks that each story can be reached."""

from collections.abc import Iterator

from components.stories import CREDITS, OPENING
from game.content.catalogue import Catalogue
from game.content.decoding import Fault
from game.content.problems import quote, suggest


def story_faults(name: str, catalogue: Catalogue) -> Iterator[Fault]:
    """Find a story whose name is not that of anything that it could follow."""
    known = [OPENING, CREDITS, *catalogue.layers["levels"], *catalogue.layers["boards"]]
    if name not in known:
        cause = f"would never be shown, since no level or board is named {quote(name)}"
        yield Fault((), cause + suggest(name, known))
