"""The lobby's choices last from one launch to the next."""

import json

from game.play.choices import Choices
from game.play.session import Session


def relaunched():
    session = Session()
    session.load_choices()
    return session


def test_each_mode_keeps_its_own_choices_but_not_the_tutorial():
    session = Session()
    session.choices = Choices(level="descent", difficulty="hard", seed=7, tutorial=True, bot_counts=(2,))
    session.remember_choices()
    session.choose_level("versus", "floodgates")
    session.choices.kill_limit = 10
    session.remember_choices()

    again = relaunched()

    assert again.choices == Choices(mode="versus", level="floodgates", kill_limit=10)
    assert again.party.teams == 2
    assert again.choices_in("coop") == Choices(level="descent", difficulty="hard", seed=7, bot_counts=(2,))
    assert Session().choices == Choices(), "a run from the command line starts from the defaults"


def test_a_bad_or_missing_choice_gives_way_to_its_default_and_the_rest_are_kept():
    path = Session().store.folders.config / "lobby.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    bad = {"level": "a_lost_mod", "seed": -1, "kill_limit": 10**9, "bot": "ace", "bot_counts": "x", "new": 1}
    choices = {"coop": bad | {"difficulty": "easy"}, "a_lost_mode": {}}
    path.write_text(
        json.dumps({"format": "tidewick-lobby", "version": 1, "mode": "gone", "choices": choices})
    )

    assert relaunched().choices == Choices(difficulty="easy")


def test_a_twist_or_a_seed_that_the_lobby_has_no_row_for_does_not_outlast_its_run():
    session = Session()
    session.choices = Choices(level="temple", seed=7, twist="swarm")
    session.remember_choices()

    session.return_to_menus()

    assert session.choices == relaunched().choices == Choices()


def test_a_guest_whose_own_mode_the_host_lacks_can_switch_the_locks_back_on():
    session = Session()
    session.set_options(session.options.changed("unlock_all", True))
    session.choices = Choices(mode="only_on_this_machine", vows=("iron",))

    session.set_options(session.options.changed("unlock_all", False))

    assert session.choices == Choices(mode="only_on_this_machine")


def test_stored_choices_that_do_not_suit_their_mode_are_dropped():
    """A modder can turn a co-op mode into a versus one, or the reverse, between launches."""
    session = Session()
    session.set_options(session.options.changed("unlock_all", True))
    for mode in "versus", "endless":
        session.choose_mode(mode)
        session.choices.vows, session.choices.kill_limit, session.choices.time_limit = ("iron",), 5, 60
        session.remember_choices()

    again = relaunched()
    assert again.choices == Choices(mode="endless", level="tidewheel", vows=("iron",))
    again.choose_mode("versus")
    assert again.choices == Choices(mode="versus", level="colonnade", kill_limit=5, time_limit=60)
