"""`tidewick soak --short` and `--network`: they reach deep states, and notice faults planted there."""

from dataclasses import replace
from itertools import count

import pytest

from components.board import BoardStack
from components.command import Occupant
from components.offers import Offer, Offers
from components.run import Director, Inventory, RunSettings
from components.teamwork import Wick, Wicks
from game.cli.main import main
from game.formats.stored_checkpoint import StoredCheckpoint
from game.headless.playthrough import RunSpec, library_for
from game.headless.soak import local, network
from game.headless.soak.plans import FLOOR_STARTS, SHORT_RUN_MOD, SoakPlan, soak_plans
from game.headless.soak.starts import starting_settings
from game.match import Match
from game.network.rollback.prediction import Prediction
from game.network.transport.simulated import LinkQuality
from systems.checkpoints import checkpoints
from systems.offers.offers import OfferSystem

MODS = (SHORT_RUN_MOD,)
PAIR = (Occupant(colour=0, bot=True), Occupant(colour=1, bot=True))


def plan(start, ticks=90, level="descent", mode="coop", seed=1):
    settings = RunSettings(mode=mode, level=level, party=PAIR, seed=seed)
    return SoakPlan(spec=RunSpec(settings=settings, max_ticks=ticks, mods=MODS), start=start, is_short=True)


def endless(start, ticks=90):
    return plan(start, ticks, "tidewheel", "endless")


def test_short_runs_take_turns_at_every_start_on_generated_floors():
    plans = soak_plans([("coop", "descent")], range(1, 17), (), 1000, is_short=True)

    assert {each.start for each in plans} == set(FLOOR_STARTS)


@pytest.mark.parametrize(
    ("start", "is_there"),
    [
        ("boss", lambda match: match.scene.hud.boss),
        ("pick", lambda match: match.scene.hud.offers),
        ("shop", lambda match: any(actor.stock for actor in match.scene.actors)),
        ("vault", lambda match: match.enter()[BoardStack].above),
        ("crossing", lambda match: match.scene.terrain.shape != "square"),
    ],
)
def test_a_start_puts_the_party_where_it_says(start, is_there):
    content = library_for(MODS, "descent").content
    with Match(starting_settings(plan(start), content), content) as match:
        for _ in range(90):
            match.advance()

        assert is_there(match)


@pytest.fixture
def busy(monkeypatch):
    """Rewind and save often enough that a run of a second or two does both."""
    monkeypatch.setattr(local, "REWINDS_IN_A_SHORT_RUN", 30)
    monkeypatch.setattr(local, "MAX_REWIND_TICKS", 5)
    monkeypatch.setattr(local, "SAVES_IN_A_SHORT_RUN", 8)


def test_a_short_run_is_rewound_saved_and_continued(busy):
    result = local.soak(endless("pick", ticks=240))

    assert result.fault == ""
    assert {"rewinds", "saves", "picks"} <= result.reached.keys()


def test_state_that_a_snapshot_misses_fails_a_run(busy, monkeypatch):
    calls = count()
    monkeypatch.setattr(
        OfferSystem, "process", lambda _, tick: setattr(tick[Offers], "safe_until", next(calls))
    )

    assert "the state differs after playing" in local.soak(endless("fight")).fault


def test_a_save_file_that_loses_something_fails_a_run(busy, monkeypatch):
    real = StoredCheckpoint.checkpoint
    monkeypatch.setattr(
        StoredCheckpoint, "checkpoint", lambda stored: replace(real(stored), zones_cleared=99)
    )

    assert "the save file changed settings.resume.zones_cleared" in local.soak(endless("fight")).fault


def test_continuing_without_something_that_was_saved_fails_a_run(busy, monkeypatch):
    real = checkpoints.restore_offers
    monkeypatch.setattr(
        checkpoints,
        "restore_offers",
        lambda tick, saved: real(tick, saved._replace(rounds=(*saved.rounds, "gun"))),
    )

    assert "continuing changed checkpoint.offers" in local.soak(endless("fight")).fault


def _wick(state):
    return Wick(
        seat=0, body=0, at=(1, 1), respawns_at=0, costs_a_life=True, burn_ticks=9, ticks_left=9, state=state
    )


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda tick: tick[Inventory].currencies.update(embers=-1), "has -1 embers"),
        (lambda tick: tick[Inventory].relics[0].extend(["harpoon", "bombard"]), "two guns"),
        (lambda tick: tick[Offers].taken.__setitem__(0, 1), "more picks than"),
        (lambda tick: tick[Offers].open.append(Offer(seat=0, relics=("a", "a"), opened_at=0)), "one twice"),
        (lambda tick: tick[Offers].open.append(Offer(seat=0, relics=("a",), opened_at=0)), "outside a round"),
        (lambda tick: tick[Wicks].lit.append(_wick("burning")), "also a knight"),
        (lambda tick: tick[Wicks].lit.append(_wick("out")), "wick is out"),
    ],
)
def test_a_broken_rule_about_relics_picks_or_wicks_is_a_violation(spoil, complaint):
    with Match(endless("opening").spec.settings, library_for(MODS, "tidewheel").content) as match:
        assert match.violations() == []
        spoil(match.enter())

        assert complaint in "; ".join(match.violations())


def test_a_pair_without_its_relics_is_a_violation():
    content = library_for(MODS, "tidewheel").content
    with Match(endless("opening").spec.settings, content) as match:
        match.enter()[Inventory].relics[0].append(
            next(n for n, each in content.relics.items() if each.pair_of)
        )

        assert match.violations() == ["seat 0's pairs do not match its relics"]


@pytest.fixture
def late_guest_only(monkeypatch):
    """One guest, who joins late on a link with no chance in it, and stays."""
    monkeypatch.setattr(network, "GUEST_FROM_THE_START_CHANCE", 0)
    monkeypatch.setattr(network, "LINKS", (LinkQuality(round_trip=0.002),))
    monkeypatch.setattr(network._NetworkSoak, "_disturb", lambda *_: None)


def test_a_guest_joins_during_a_pick_and_ends_as_the_host_does(late_guest_only):
    result = network.soak_network(endless("pick", ticks=200))

    assert result.fault == ""
    assert {"late joins during picks", "late joins in endless", "endings agreed"} <= result.reached.keys()


def test_a_guest_whose_state_drifts_fails_a_match(late_guest_only, monkeypatch):
    def confirm(prediction, commands, real=Prediction.confirm):
        real(prediction, commands)
        prediction.confirmed.enter()[Director].scale += 0.001

    monkeypatch.setattr(Prediction, "confirm", confirm)

    assert "desync" in network.soak_network(endless("pick", ticks=130)).fault


@pytest.mark.parametrize("flag", ["--short", "--network"])
def test_the_command_says_what_it_reached(capsys, late_guest_only, flag):
    status = main(
        ["soak", flag, "--mode", "endless", "--level", "tidewheel", "--runs", "1", "--max-ticks", "150"]
    )

    reached, total = capsys.readouterr().out.splitlines()
    assert reached.startswith("reached: ")
    assert total.endswith(" 0 failed")
    assert status == 0


def test_the_replay_of_a_short_run_verifies_after_rewinds_and_a_save(busy, tmp_path):
    result = local.soak(endless("pick"))

    assert result.reached["saves"]
    assert main(["replay", str(local.keep_replay(result, tmp_path)), "--verify"]) == 0
