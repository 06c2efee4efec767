"""Which of the loaded mods can affect a run."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

from components.level import Level
from components.run import RunSettings
from game.content.catalogue import Catalogue
from game.content.definitions import DecodedFiles
from game.content.folders import DIFFICULTIES, PLAY_FOLDERS, RULES, fold
from systems.bodies.elites import split_elite
from systems.content import Content
from systems.floor_generation.layout import suits

DefinitionKey = tuple[str, str]
"""A folder, such as `archetypes`, and a name in it."""

_NAMED_FOLDERS = tuple(
    folder for folder in PLAY_FOLDERS if folder not in ("boards", "crossings", "vows", "twists", "feats")
)


def mods_by_definition(
    catalogue: Catalogue, definitions: DecodedFiles
) -> dict[DefinitionKey, tuple[Path, ...]]:
    """The mods whose files make up each definition and map, counting its parents."""
    sources = {key: list(draft.origins.values()) for key, draft in definitions.drafts.items()}
    for folder in ("levels", "rooms"):
        for name, source in catalogue.winners(folder).items():
            sources.setdefault((folder, name), []).append(source)
    for source in catalogue.singles[DIFFICULTIES]:
        for name in source.read_toml():
            sources.setdefault((DIFFICULTIES, fold(name)), []).append(source)
    return {
        key: tuple(catalogue.mods_by_root[source.mod] for source in found if source.mod)
        for key, found in sources.items()
    }


def defined_by(mod: Path) -> set[DefinitionKey]:
    """What a mod's files are named after. They are not read, so the mod may be broken."""
    catalogue = Catalogue([mod])
    keys = {(folder, fold(name)) for folder, names in catalogue.names_by_mod[mod].items() for name in names}
    return keys | {(name, "") for name in (RULES, DIFFICULTIES) if catalogue.singles[name][-1].mod}


def chosen_keys(settings: RunSettings) -> list[DefinitionKey]:
    """The definitions of the knights, vows and twist that were chosen for a run."""
    keys = [("archetypes", who.knight) for who in settings.party if who and who.knight]
    keys += [("vows", name) for name in settings.vows]
    return [*keys, ("twists", settings.twist)] if settings.twist else keys


def reachable(
    content: Content, level: str, difficulty: str, chosen: Iterable[DefinitionKey] = ()
) -> set[DefinitionKey]:
    """Every definition and map that a run from this level might use. It errs toward too many."""
    found = {(RULES, ""), (DIFFICULTIES, fold(difficulty))}
    # A continued run may name a knight whose mod is gone.
    waiting = [(folder, name) for folder, name in chosen if name in getattr(content, folder)]
    waiting += [*_places(content, level), *_named_in(content, content.rules)]
    waiting += [
        (folder, name)
        for folder in ("cards", "relics", "currencies", "rewards", "modes")
        for name in getattr(content, folder)
    ]
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            waiting += _references(content, *key)
    return found


def _references(content: Content, folder: str, name: str) -> Iterator[DefinitionKey]:
    definition = getattr(content, folder)[name]
    if isinstance(definition, Level):
        yield from _map_references(content, definition)
        return
    yield from _named_in(content, definition)
    if folder == "crossings":
        yield from _places(content, *definition.choices, definition.last)
    if folder == "boards":
        yield from _places(content, definition.next, definition.vault)
        suitable = (key for key, room in content.rooms.items() if suits(room, definition))
        yield from (("rooms", room) for room in definition.rooms or suitable)


def _map_references(content: Content, level: Level) -> Iterator[DefinitionKey]:
    yield from _places(content, *(prop.board for prop in level.props))
    names = (
        [level.quest, level.triggers],
        [prop.archetype for prop in level.props],
        [(zone.waves, zone.quest) for zone in level.zones],
        [area.triggers for area in level.areas],
    )
    yield from _named_in(content, names)


def _places(content: Content, *names: str) -> list[DefinitionKey]:
    return [
        (kind, name)
        for name in names
        for kind in ("boards", "crossings", "levels")
        if name in getattr(content, kind)
    ]


def _named_in(content: Content, value: object) -> list[DefinitionKey]:
    names = {each for name in _strings(value) for each in (name, *split_elite(name))}
    return [(folder, name) for folder in _NAMED_FOLDERS for name in names if name in getattr(content, folder)]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif is_dataclass(value):
        yield from _strings([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(item)
