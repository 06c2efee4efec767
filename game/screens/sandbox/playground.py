"""The sandbox's match, and the commands that change it: spawning, stepping, rewinding and reloading."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import assets
from components.combat import Health
from components.command import Command
from components.run import RunSettings
from components.scene import Scene
from components.units import Vec
from game.content import Library, load
from game.content.archetype_queries import why_unfit_for_wave
from game.content.catalogue import Catalogue
from game.content.folders import fold, is_zip
from game.content.problems import quote, suggest
from game.errors import BadInputError
from game.match import Match
from game.screens.sandbox.arena import ENEMY_SIDE, NAME, arena
from game.screens.sandbox.history import History
from game.screens.sandbox.watcher import Watcher
from systems.bodies.archetypes import component_of
from systems.bodies.elites import split_elite
from systems.content import Content

SEAT = 0
SPACING = 2.0
ROWS = COLUMNS = 5
"""The size of the grid in which the chosen archetypes are placed."""
ART_FOLDERS = {"sprites", "biomes", "sounds", "music", "fonts", "words.toml"}


class Reload(NamedTuple):
    """The files that a successful reload picked up."""

    files: list[Path]

    @property
    def touches_art(self) -> bool:
        return any(is_zip(file) or not ART_FOLDERS.isdisjoint(map(fold, file.parts)) for file in self.files)


class Playground:
    """The sandbox without its window.

    The constructor raises `BadInputError` for a broken mod or an unknown archetype. Later mistakes go to
    `error`.
    """

    def __init__(self, mods: Sequence[Path], archetypes: Sequence[str], *, hexagons: bool = False) -> None:
        self._mods = tuple(mods)
        self._watcher = Watcher([Path(assets.__file__).parent, *mods])
        self.library: Library = load(mods)
        self._arena = arena(hexagons=hexagons)
        catalogue = Catalogue(mods)
        self._chosen = tuple(catalogue.spelling("enemies", name) or name for name in archetypes)
        self._check_chosen(self.library)
        self._kind = self._dealt = 0
        self._unloaded: list[Path] = []
        self.error = ""
        """Why the files as they now stand do not load."""
        self.invulnerable = False
        self.match = self._begin()
        self.history = History()

    @property
    def kinds(self) -> list[str]:
        """What can be spawned: the chosen archetypes first."""
        content = self.library.content
        others = sorted(content.archetypes.keys() - {*self._chosen, content.rules.lives.knight})
        fighters_first = sorted(others, key=lambda name: not self._can_be_hurt(name))
        return [*dict.fromkeys(self._chosen), *fighters_first]

    @property
    def kind(self) -> str:
        """The archetype that the spawn key spawns."""
        kinds = self.kinds
        return kinds[self._kind % len(kinds)]

    def choose_next_kind(self) -> None:
        self._kind += 1

    def spawn(self, at: Vec | None) -> None:
        self.match.debug.spawn(self.kind, at or ENEMY_SIDE)

    def deal_card(self) -> None:
        """Deal the next card of the whole set, beginning with the mods' own."""
        content = self.library.content
        if content.cards and len(self.match.scene.seats[SEAT].hand) < content.rules.hand_size:
            modded = {name for mod in self.library.names_by_mod.values() for name in mod["cards"]}
            names = sorted(content.cards, key=lambda name: (name not in modded, name))
            self.match.debug.deal_card(SEAT, names[self._dealt % len(names)])
            self._dealt += 1

    def toggle_invulnerable(self) -> None:
        self.invulnerable = not self.invulnerable
        self.match.debug.set_invulnerable(self.invulnerable)

    def step(self, command: Command) -> Scene:
        """One tick, or the rest of a half-stepped one."""
        self._record()
        return self.match.step({SEAT: command})

    def step_system(self, command: Command) -> Scene:
        self._record()
        return self.match.debug.step_system({SEAT: command})

    def rewind(self, ticks: int) -> bool:
        """Go back by up to this many ticks, and return whether there was any history to go back to."""
        if not self.history.rewind(self.match, ticks):
            return False
        # This switch is a setting of the sandbox, so it must not be rewound with the match.
        self.match.debug.set_invulnerable(self.invulnerable)
        return True

    def restart(self) -> None:
        self.match.close()
        self.match, self._dealt = self._begin(), 0
        self.history = History()

    def reload_saved_files(self, seconds: float) -> Reload | None:
        """Reload any files that were saved.

        If they fail, `error` says why and the old content stays in use.
        """
        saved = self._watcher.saved(seconds)
        if not saved:
            return None
        self._unloaded = saved + self._unloaded
        try:
            library = load(self._mods)
            self._check_chosen(library)
        except BadInputError as error:
            self.error = str(error)
            return None
        rules_changed = library.fingerprint != self.library.fingerprint
        self.library, self.error = library, ""
        self.history = History()  # Older snapshots may name archetypes, cards or sprites that are gone.
        if rules_changed:
            self._swap_content()
        files, self._unloaded = self._unloaded, []
        return Reload(files)

    def close(self) -> None:
        self.match.close()

    def _record(self) -> None:
        if not self.match.debug.is_mid_tick:
            self.history.record(self.match)

    def _begin(self) -> Match:
        match = Match(RunSettings(level=NAME), self._content())
        match.debug.set_invulnerable(self.invulnerable)
        for number, name in enumerate(self._chosen):
            column, row = divmod(number, ROWS)
            offset = (row + 1) // 2 * (1 if row % 2 else -1)
            match.debug.spawn(
                name, (ENEMY_SIDE[0] + SPACING * (column % COLUMNS), ENEMY_SIDE[1] + SPACING * offset)
            )
        return match

    def _swap_content(self) -> None:
        """Use the reloaded content.

        A body is a copy of its old archetype, so each is spawned again in place.
        """
        debug = self.match.debug
        standing = [actor for actor in self.match.scene.actors if actor.role != "knight"]
        debug.swap_content(self._content())
        for actor in standing:
            if actor.archetype in self.library.content.archetypes:
                debug.spawn(actor.archetype, (actor.x, actor.y))

    def _content(self) -> Content:
        content = self.library.content
        # Someone who is only watching should not have to wait for an enemy's first attack.
        rules = replace(content.rules, lives=replace(content.rules.lives, first_wait=0))
        return replace(content, rules=rules, levels={**content.levels, NAME: self._arena})

    def _can_be_hurt(self, name: str) -> bool:
        return component_of(self.library.content.archetypes[name], Health) is not None

    def _check_chosen(self, library: Library) -> None:
        content = library.content
        for name in self._chosen:
            if name in content.archetypes:
                continue
            archetype, elite = split_elite(name)
            for noun, each, known in (
                ("archetype", archetype, content.archetypes),
                ("elite", elite, content.elites),
            ):
                if each not in known:
                    hint = suggest(each, known) or "; a mod's are known only with --mod DIR"
                    raise BadInputError(f"unknown {noun} {quote(each)}{hint}")
            if cause := why_unfit_for_wave(content, name):
                raise BadInputError(cause)
