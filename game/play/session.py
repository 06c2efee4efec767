"""The state that lasts between runs: the options, the party, the menu choices and the loaded content."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.command import Occupant
from components.definitions import Mode
from components.run import RunSettings
from components.units import MAX_SEATS
from game.content import Library, ModEntry, load, load_mods_folder, mod_paths
from game.content.preview import preview
from game.content.words import say, use_language
from game.devices.party import Party
from game.play.choices import (
    BOT_SKILLS,
    CAMPAIGN,
    COOP,
    DAILY_LEVEL,
    Choices,
    plain_choices,
    with_stored,
)
from game.play.level_lists import offered_difficulties, offered_levels
from game.play.party_seats import DEFAULT_BOT
from game.play.record_flag import RecordFlag
from game.play.run_settings import choices_from, settings_from
from game.play.sockets import Sockets
from game.progress.profile import Profile
from game.progress.record_credit import credit_records
from game.replay.messages import recording_messages
from game.replay.recorder import Recorder
from game.storage.continuing import Continuation
from game.storage.mod_locations import remember_mods
from game.storage.options import Options
from game.storage.saved_runs import SavedRun
from game.storage.store import Store


class Session:
    """One launch of the game.

    `mods` and `level` come from the command line, so a fault in them raises an error. A broken mod in the
    player's mods folder is only skipped. Without `locks`, nothing has to be unlocked.

    With `quick_start`, a player who has no mods gets only a preview of the content until `load_mods`.
    """

    def __init__(
        self,
        mods: Sequence[Path] = (),
        level: str | None = None,
        *,
        user_mods: bool = True,
        locks: bool = True,
        quick_start: bool = False,
    ) -> None:
        self.store = Store()
        self.options = self.store.load_options()
        self.party = Party()
        self.sockets = Sockets()
        self.choices = Choices(level=level or CAMPAIGN[0])
        self._other_choices: dict[str, Choices] = {}
        """The choices that were last made in each mode but the current one."""
        self.given_mods = tuple(mods)
        self.user_mods: list[ModEntry] = []
        self.view_flag: str | None = None
        """From `--view`. It overrides the option until the player changes that."""
        self.record_flag: RecordFlag | None = None
        self._given_level, self._wants_user_mods = level, user_mods
        self._notices: list[str] = []
        self.progress = Profile(
            self.store.progress, lambda: self.library.content, lambda: self.options.unlock_all or not locks
        )
        self._extra_levels: list[str] = []
        self.is_preview = quick_start and not (mods or level or mod_paths(self.store.folders.mods))
        if self.is_preview:
            self.library = self._menu_library = preview()
        else:
            self.load_mods()

    @property
    def view(self) -> str:
        """The view that the player wants: `top` or `first-person`."""
        return self.view_flag or self.options.view

    def set_options(self, options: Options) -> None:
        """Use these options from now on, and save them."""
        if options != self.options:
            locks_again = self.options.unlock_all and not options.unlock_all
            self.options = options
            self.store.save_options(options)
            if locks_again:
                self._drop_unavailable_knights_and_vows()

    def take_notices(self) -> list[str]:
        """The messages that the player has not been shown yet."""
        own, self._notices = self._notices, []
        stored = self.store.take_notices()
        return own + [say(f"notices.{each.kind}", name=each.path.name, detail=each.detail) for each in stored]

    def save_recording(self, recorder: Recorder) -> None:
        """Call it as a run ends. It writes the replay if `--record` asked for one."""
        remember_mods(self.store.folders, recorder.library)
        self._notices += self.record_flag.save(recorder) if self.record_flag else recording_messages(recorder)

    @property
    def mode(self) -> Mode:
        """The mode that is chosen."""
        return self.library.content.modes[self.choices.mode]

    def choose_mode(self, name: str) -> None:
        """Switch to a mode's seats and teams, and to the choices that were last made in it."""
        self.recall_choices(name)
        self.party.set_layout(self.mode.seats, self.mode.teams)

    def choose_level(self, mode: str, level: str) -> None:
        """Switch to a mode and one of its levels."""
        self.choose_mode(mode)
        if level != self.choices.level or self.choices.seed == "daily":
            self.choices.level, self.choices.seed = level, "random"

    def choose_daily(self) -> None:
        """Switch to the daily run."""
        self.choose_level(COOP, DAILY_LEVEL)
        self.choices.seed = "daily"

    def choices_in(self, mode: str) -> Choices:
        """The choices that were last made in a mode."""
        if mode == self.choices.mode:
            return self.choices
        return self._other_choices.get(mode) or Choices(
            mode=mode, level=self.library.content.modes[mode].level
        )

    def remember_choices(self) -> None:
        """Store the current mode's choices, for the next launch."""
        self.store.lobby.save(self.choices.mode, plain_choices(self.choices))

    def load_choices(self) -> None:
        """Restore the choices of the last launch. A run that is started from the command line skips this."""
        stored, modes = self.store.lobby.load(), self.library.content.modes
        for name in modes.keys() & stored.choices.keys():
            self._other_choices[name] = with_stored(self.choices_in(name), stored.choices[name])
        self.choices = self._other_choices.get(self.choices.mode, self.choices)
        self._drop_missing_choices()
        if stored.mode in modes:
            self.choose_mode(stored.mode)

    def recall_choices(self, name: str) -> None:
        """Switch to the choices that were last made in a mode, and leave the party as it is."""
        if name != self.choices.mode:
            self._other_choices[self.choices.mode] = self.choices
            self.choices = self.choices_in(name)
            self._drop_missing_choices()

    @property
    def knights(self) -> list[str]:
        """The knights that can be chosen, which leaves out the locked ones."""
        return self.progress.knights

    def knight_in(self, seat: int) -> str:
        """The archetype that a seat will play."""
        return self.party.knights.get(seat) or self.library.content.rules.lives.knight

    def choose_knight(self, seat: int, name: str) -> None:
        """Give a seat a knight, and remember that for the next launch."""
        self.party.knights[seat] = name
        remembered = [*self.options.knights, *[""] * MAX_SEATS][:MAX_SEATS]
        # The default is stored as no choice, so that a mod which changes the default still takes effect.
        remembered[seat] = "" if name == self.library.content.rules.lives.knight else name
        self.set_options(self.options.changed("knights", tuple(remembered)))

    def next_run(self, party: tuple[Occupant | None, ...] | None = None) -> RunSettings:
        """The settings for a run with the current choices and party. Each call draws a new random seed."""
        party = self.party.occupants if party is None else party
        return settings_from(self.choices, party, self.progress.locked, self.library.content)

    def levels(self, mode: str = COOP) -> list[str]:
        """The levels that the lobby offers for a mode."""
        return offered_levels(self.library, mode, self._extra_levels)

    def difficulties(self) -> list[str]:
        """The difficulties' names, easiest first."""
        return offered_difficulties(self.library)

    def load_mods(self) -> None:
        """Load the user's mods that are on, skipping any that is broken, and then the given ones."""
        off, given = self.options.mods_off, {mod.resolve() for mod in self.given_mods}
        folder = self.store.folders.mods
        has_user_mods = self._wants_user_mods and mod_paths(folder)  # If not, one load is enough.
        listed, library = load_mods_folder(folder, off) if has_user_mods else ([], None)
        found = [mod for mod in listed if mod.path.resolve() not in given]
        wanted = [mod for mod in found if mod.path.name not in off]
        if library is None or given or self._given_level:
            working = [mod.path for mod in wanted if not mod.problems]
            library = load([*working, *self.given_mods], self._given_level)
        self.library = self._menu_library = library
        self.is_preview = False
        self._extra_levels = [name for mod in library.mods for name in library.levels_of(mod)]
        self._extra_levels += [self._given_level] if self._given_level else []
        use_language(library.language)
        known = {mod.path for mod in self.user_mods if mod.problems}
        skipped = [mod for mod in wanted if mod.problems and mod.path not in known]
        self._notices += [say("mods.skipped", name=mod.name) for mod in skipped]
        self.user_mods = found
        self._credit_records()
        self._recall_knights()

    def resume(self, run: Continuation) -> None:
        """Switch to a saved run's content and choices, so that Start again begins another run like it."""
        settings = run.saved.settings
        self.library = run.library
        self._notices += [say("notices.going_on_without", name=name) for name in run.probably_unused]
        if set(run.library.mods) - set(self._menu_library.mods):
            use_language(run.library.language)  # Otherwise a translation installed since then still applies.
        self.choose_mode(settings.mode)
        self.recall_run(run.saved)
        self._drop_unavailable_knights()  # The run's content may be older than a mod that is on now.

    def use_hosts_content(self, library: Library) -> None:
        """Switch to a host's content. The player keeps their language, plus words for what its mods add."""
        self.library = library
        use_language(self._menu_library.language.with_new_content_of(library.language))
        self.party.knights = self._remembered_knights() | self.party.knights

    def recall_run(self, saved: SavedRun) -> None:
        """Switch to the choices that a saved run was started with."""
        self.recall_choices(saved.settings.mode)
        self.choices = replace(choices_from(saved), bot_counts=self.choices.bot_counts)

    def return_to_menus(self) -> None:
        """Go back to the player's own mods after a continued run, and drop any choice that they lack."""
        if self.library is not self._menu_library:
            self.library = self._menu_library
            self._recall_knights()
        use_language(self.library.language)
        if self.choices.mode not in self.library.content.modes:
            self.choose_mode(COOP)
        self._drop_missing_choices()

    def _drop_missing_choices(self) -> None:
        """Keep only what the lobby can show and change, so that nothing unseen applies to the next run."""
        self._drop_unavailable_knights_and_vows()
        if self.choices.level not in self.levels(self.choices.mode):
            self.choices.level, self.choices.seed = self.mode.level, "random"
        if self.choices.level not in self.library.content.boards:
            self.choices.seed = "random"
        self.choices.twist = ""
        if self.mode.versus:
            self.choices.vows = ()
        else:
            self.choices.kill_limit = self.choices.time_limit = 0
        if self.choices.bot not in BOT_SKILLS:
            self.choices.bot = DEFAULT_BOT
        if self.choices.difficulty not in self.difficulties():
            self.choices.difficulty = self.difficulties()[len(self.difficulties()) // 2]

    def _drop_unavailable_knights_and_vows(self) -> None:
        self._drop_unavailable_knights()
        vows = self.library.content.vows if self.progress.can_take_vows else ()
        self.choices.vows = tuple(name for name in self.choices.vows if name in vows)

    def _drop_unavailable_knights(self) -> None:
        self.party.knights = {seat: name for seat, name in self.party.knights.items() if name in self.knights}

    def _credit_records(self) -> None:
        """Award the feats that the records prove, and say so if any is new."""
        if credit_records(self.progress, self.store.records(), self.library):
            self._notices.append(say("progress.credited"))

    def _recall_knights(self) -> None:
        self.party.knights = self._remembered_knights()

    def _remembered_knights(self) -> dict[int, str]:
        """A remembered knight that is locked, or whose mod is off, gives way to the default for now."""
        known = self.knights
        return {seat: name for seat, name in enumerate(self.options.knights) if name in known}
