"""Who earns a feat, for what, and what it unlocks."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from components import Brain
from components.command import Command
from components.events import (
    CardPlayed,
    Died,
    EncounterStarted,
    HitResolved,
    LivesChanged,
    PairCompleted,
    Relit,
    ZoneCleared,
)
from game.content import ContentError, load
from game.content.listing import names_of
from game.match import Match
from game.play.local_run import LocalRun
from game.play.next_step import next_step
from game.play.session import Session
from game.progress.run_tracker import RunTracker
from game.screens.progress.entries import PAGES, entries_of
from game.testing.arena import Arena, aim, move
from systems.triggers.relic_pool import relic_pool
from tests.progress.playing import BOT, PERSON, win, write_mod


def earned(session):
    return {name for name in session.progress.feats if session.progress.is_earned(name)}


def watch(tracker, arena, *commands, ticks):
    for _ in range(ticks):
        arena.step(*commands)
        tracker.observe(arena.scene)


def test_a_win_earns_its_feats_once_and_unlocks_a_knight_and_the_vows(session):
    assert set(session.library.content.knights) - set(session.knights) == {"chandler", "doorward"}
    assert not session.progress.can_take_vows

    win(session)

    assert earned(session) == set(session.progress.take_announcements()) == {"first_light", "unsnuffed"}
    assert "doorward" in Session().knights
    assert session.progress.can_take_vows

    win(session)

    assert session.progress.take_announcements() == session.progress.earned_in_run == []
    assert session.progress.count("round_table") == 1


def test_bots_the_debug_port_and_the_tutorial_earn_nothing(session, home):
    win(session, (BOT,))
    win(session, before=lambda run: run.match.debug.set_invulnerable(True))
    session.choices.level = "tutorial"
    win(session)

    assert not earned(Session())
    assert not (home / "progress.json").exists()


@pytest.mark.parametrize(("shooter", "kills"), [(0, 1), (1, 0)])
def test_only_a_person_s_own_kills_count_and_the_codex_learns_of_the_foe(session, shooter, kills):
    with Arena(session.library).open(players=1, bots=1) as arena:
        tracker = RunTracker(session.progress, arena.match, session.library)
        x, y = arena.position(arena.knight(seat=shooter))
        arena.spawn("mollusk", (x, y + 3), without=(Brain,))
        watch(tracker, arena, *[aim(0, 1, fire=seat == shooter) for seat in (0, 1)], ticks=150)

        assert [death.killer for death in arena.seen(Died) if death.archetype == "mollusk"] == [shooter]
    assert session.progress.count("kindling") == session.progress.count("naturalist") == kills
    assert session.progress.count("night_watch") == 0
    assert [each.key for each in entries_of("enemies", session) if not each.picture.hidden] == ["mollusk"]


def test_a_dash_through_several_shots_is_one_dodge(session):
    with Arena(session.library).open() as arena:
        tracker = RunTracker(session.progress, arena.match, session.library)
        x, y = arena.position(arena.knight())
        for gap in 1.2, 1.8:
            arena.hostile_shot((x + gap, y), (-1.0, 0.0))
        watch(tracker, arena, move(1, 0, dash=True), ticks=1)
        watch(tracker, arena, Command(), ticks=15)

        assert len([hit for hit in arena.seen(HitResolved) if hit.defence == "dash"]) > 1
    assert session.progress.count("needles_eye") == 1


def test_a_death_spoils_a_clean_fight_and_a_flawless_win(session):
    death = Died(seat=0, archetype="knight", look=None, facing=(0, 1), killer=-1, cause="water", sound="")
    start, end = EncounterStarted(zone="a"), ZoneCleared(zone="a", fought=True)
    with Match(session.next_run((PERSON,)), session.library.content) as match:
        tracker = RunTracker(session.progress, match, session.library)
        for event in (
            start,
            end,
            start,
            death,
            LivesChanged(change=-1, left=4),
            end,
            CardPlayed(seat=0, card="heavy"),
        ):
            tracker.observe(replace(match.scene, events=(event,)))
        tracker.observe(replace(match.scene, result="victory"))

    assert session.progress.count("unruffled") == session.progress.count("full_deck") == 1
    assert earned(session) == {"first_light"}


def test_locked_relics_are_never_offered_until_their_feat_is_earned(home, tmp_path):
    feat = 'deed = "win"\nunlocks = { relics = ["lodestone"] }'
    session = Session([write_mod(tmp_path / "mod", feats__tried=feat)])

    def pool():
        run = LocalRun(session, session.next_run((PERSON,)))
        names = set(relic_pool(run.match.enter(), 0))
        run.close()
        return names

    assert "lodestone" not in pool()
    assert not pool() & {"harpoon", "hourglass"}
    win(session)
    assert pool() >= {"lodestone", "hourglass"}


def test_the_option_and_the_command_line_unlock_everything(session):
    every = session.library.content.knights
    assert Session(locks=False).knights == every

    session.set_options(session.options.changed("unlock_all", True))
    session.choose_knight(0, "chandler")
    session.choices.vows = ("iron",)

    assert (session.knights, session.next_run((PERSON,)).locked) == (every, ())
    assert not any(each.picture.hidden for page in PAGES for each in entries_of(page, session))
    assert not earned(session)

    session.set_options(session.options.changed("unlock_all", False))

    assert (session.knight_in(0), session.choices.vows) == ("knight", ())


def test_what_is_next_is_a_level_then_a_vow_then_a_feat(session):
    session.choices.level = "sanctum"
    played = []
    while not session.choices.vows:
        played.append(session.choices.level)
        next_step(session, won := win(session)).choose()
    assert played == ["sanctum", "causeway", "descent", "temple"]
    assert (session.choices.level, len(session.choices.vows)) == (played[-1], 1)

    session.progress.file.add("kindling", 249)
    step = next_step(session, replace(won, vows=tuple(session.library.content.vows)))
    assert (step.text, step.choose) == ("Next feat: Defeat 250 foes (249 so far)", None)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"feats__a": 'deed = "kill"\nnames = ["crawer"]'}, "crawler"),
        ({"feats__a": 'deed = "boss"\nnames = ["crawler"]'}, "no boss has the name"),
        ({"feats__a": 'deed = "kill"\nnames = ["snuffer"]'}, 'it is a boss, so use deed = "boss"'),
        ({"feats__a": 'deed = "kill"\nnames = ["chest"]'}, "no kill has the name"),
        ({"feats__a": 'deed = "win"\nmode = "versus"\nmin_vows = 1'}, "has no vows or twists"),
        ({"feats__a": 'deed = "dodge"\ndifferent = true'}, "has no name"),
        ({"feats__a": 'deed = "win"\ndifferent = true\ncount = 99'}, "never be reached"),
        ({"feats__a": 'deed = "win"\ndifficulties = ["herd"]'}, "hard"),
        ({"feats__a": 'deed = "win"\nunlocks = { knights = ["crawler"] }'}, "not a knight"),
        ({"vows__a": "elite_chance = 0.5"}, "go together"),
        ({"vows__a": 'elite_chance = 0.5\nelites = ["marked"]'}, "hunt"),
        (
            {
                "twists__a": 'triggers = ["again"]',
                "triggers__again": 'when = "kill"\ndo = [{ kind = "spawn", archetype = "crawler" }]',
            },
            "crawler",
        ),
    ],
)
def test_check_names_a_mistake(tmp_path, files, message):
    with pytest.raises(ContentError, match=message) as caught:
        load([write_mod(tmp_path / "mod", **files)])
    assert "a.toml" in str(caught.value)


def test_the_codex_has_a_line_for_every_foe_that_can_be_fought(session):
    content = session.library.content
    listed = {entry.key for page in ("enemies", "bosses") for entry in entries_of(page, session)}
    foes = {*names_of("enemies", content), *names_of("bosses", content)}
    assert foes - listed == {"effigy", "three_phase_boss"}


def test_the_guide_lists_every_feat_vow_and_twist_and_its_examples_load(session, tmp_path):
    content, page = (
        session.library.content,
        (Path(__file__).parents[2] / "docs/progress.md").read_text("utf-8"),
    )
    assert [
        feat.title for feat in content.feats.values() if f"| {feat.title} | {feat.text} |" not in page
    ] == []
    vows = [*content.vows.items(), *content.twists.items()]
    assert [name for name, vow in vows if f"| `{name}` | {vow.text} |" not in page] == []

    examples = re.findall(r"```toml\n# (\w+)/(\w+)\.toml.*?\n(.*?)```", page, re.DOTALL)
    modded = load(
        [write_mod(tmp_path, **{f"{folder}__{name}": text for folder, name, text in examples})]
    ).content
    assert (len(modded.feats), len(modded.vows)) == (len(content.feats) + 1, len(content.vows) + 1)


def test_relighting_and_pairs_count_for_the_person_who_did_them(session):
    happened = (
        Relit(seat=1, by_seat=0),
        Relit(seat=0, by_seat=1),
        Relit(seat=0, by_seat=-1),
        PairCompleted(seat=0, relic="wildfire"),
        PairCompleted(seat=0, relic="wildfire"),
        PairCompleted(seat=1, relic="deadeye"),
    )
    with Match(session.next_run((PERSON, BOT)), session.library.content) as match:
        RunTracker(session.progress, match, session.library).observe(replace(match.scene, events=happened))

    assert session.progress.count("lend_a_light") == session.progress.count("matchmaker") == 1
