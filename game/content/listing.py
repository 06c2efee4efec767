"""The names of each kind of content, for `tidewick list`."""

from components import Boss, Health, Look, Team
from components.units import PARTY_TEAM
from game.content.archetype_queries import find_component
from systems.content import Content

_ROLES = ("enemies", "bosses")
_TEMPLATE = "enemy"
"""The parent of every enemy, which no level uses as it is."""


def names_of(kind: str, content: Content) -> list[str]:
    """`kind` is a role, or a folder of the content."""
    if kind == "knights":
        return sorted(content.knights)
    if kind in _ROLES:
        return sorted(name for name in content.archetypes if _role(name, content) == kind)
    if kind == "levels":
        # A vault or a lower floor is part of the level that leads to it.
        inner = content.inner_boards
        return sorted({*content.levels, *(content.boards.keys() - inner)})
    return sorted(getattr(content, kind))


def details_of(kind: str, name: str, content: Content) -> dict[str, object]:
    """One object of the JSON list."""
    if kind != "relics":
        return {"name": name}
    relic = content.relics[name]
    rarity = None if relic.pair_of else relic.rarity
    return {
        "name": name,
        "kind": relic.kind,
        "rarity": rarity,
        "title": relic.title,
        "pair_of": relic.pair_of,
    }


def _role(name: str, content: Content) -> str | None:
    """The list that an archetype belongs in. None for props, the party's bodies and the enemies' template."""

    def has(component: type) -> bool:
        return find_component(content.archetypes, name, component) is not None

    team = find_component(content.archetypes, name, Team)
    if name in (_TEMPLATE, content.rules.lives.knight) or not (team and has(Health) and has(Look)):
        return None
    if team.id == PARTY_TEAM:
        return None
    return "bosses" if has(Boss) else "enemies"
