import pytest

from game.network.host.row_log import BLOCK_ROWS, RowLog
from game.replay import part_store
from game.replay.part_store import MAX_BYTES_IN_MEMORY, PartStore

PARTS = {str(number): bytes([number]) * (MAX_BYTES_IN_MEMORY // 4 + number) for number in range(20)}


def filled():
    store = PartStore()
    for name, part in PARTS.items():
        store[name] = part
        assert store["0"] == PARTS["0"]
    return store


def test_a_long_recording_is_kept_whole_but_not_in_memory():
    store = filled()

    assert list(store.all().items()) == list(PARTS.items())
    assert store.bytes_in_memory <= MAX_BYTES_IN_MEMORY


def test_nothing_is_lost_if_the_disk_refuses(monkeypatch):
    def refuse(**_):
        raise OSError("no space left")

    monkeypatch.setattr(part_store, "TemporaryFile", refuse)

    assert filled().all() == PARTS


@pytest.mark.parametrize("start", [0, 5, BLOCK_ROWS, 3 * BLOCK_ROWS - 1, 4 * BLOCK_ROWS + 2])
@pytest.mark.parametrize("count", [0, 1, BLOCK_ROWS + 7, 9 * BLOCK_ROWS])
def test_a_hosts_log_gives_back_any_stretch_of_its_rows(start, count):
    rows, log = [str(number).encode() for number in range(4 * BLOCK_ROWS + 9)], RowLog()
    for row in rows:
        log.append(row)

    assert (len(log), log.between(start, start + count)) == (len(rows), tuple(rows[start : start + count]))
