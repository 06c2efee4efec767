from game.storage.notices import Notices
from game.storage.records import Best, Record, RecordsFile


def run(waves, score):
    best = Best(score=score, ticks=100, result="defeat", waves=waves)
    return Record(level="tidewheel", difficulty="medium", party_size=1, best_score=best, best_depth=best)


def test_depth_and_score_are_kept_apart_and_a_tie_leaves_the_older_depth(tmp_path):
    records = RecordsFile(tmp_path / "records.json", Notices())
    standings = []
    for each in run(12, 500), run(9, 900), run(12, 600), run(13, 100):
        standings.append(records.standing(each))
        records.enter(each)

    assert [each.best_depth for each in standings] == [True, False, False, True]
    (record,) = RecordsFile(tmp_path / "records.json", Notices()).all()
    assert (record.best_depth.waves, record.best_score.score) == (13, 900)
