"""A part of a replay: one line of JSON, then tables of whole numbers laid out to compress well."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

IntArray = NDArray[np.int32]

_LARGEST = 2**31 - 1


class IntTable(NamedTuple):
    """Rows of 32-bit integers. Columns are found by name, so a later release may add or reorder them."""

    columns: tuple[str, ...]
    rows: IntArray

    def pick(self, *names: str) -> IntArray:
        return self.rows[:, [self.columns.index(name) for name in names]]


def quantise(values: ArrayLike, steps: ArrayLike) -> IntArray:
    """Values as whole numbers of `steps` to a unit. A broken run must still record, so NaN is clamped too."""
    scaled = np.rint(np.multiply(values, steps, dtype=np.float64))
    return np.fmax(np.fmin(scaled, _LARGEST), -_LARGEST).astype(np.int32)


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def join_part(body: str, tables: Mapping[str, IntTable]) -> bytes:
    """The bytes of a part. `body` is JSON text."""
    index = [{"name": name, "columns": t.columns, "rows": len(t.rows)} for name, t in tables.items()]
    line = f'{{"tables":{as_json(index)},"body":{body}}}\n'
    return b"".join([line.encode(), *(_encode(table.rows) for table in tables.values())])


def split_part(data: bytes) -> tuple[Any, dict[str, IntTable]]:
    """The body and the tables that `join_part` was given."""
    line, _, rest = data.partition(b"\n")
    head, tables, start = json.loads(line), {}, 0
    for entry in head["tables"]:
        columns, count = tuple(entry["columns"]), int(entry["rows"])
        stop = start + 4 * len(columns) * count
        tables[entry["name"]] = IntTable(columns, _decode(rest[start:stop], count, len(columns)))
        start = stop
    return head["body"], tables


def _encode(rows: IntArray) -> bytes:
    """Rearrange a table so that most of its bytes are long runs of zeros, which gzip all but removes."""
    # Neighbouring rows are alike, so store each as its difference from the one before.
    deltas = np.diff(rows, axis=0, prepend=np.zeros((1, rows.shape[1]), np.int32))
    # A small negative number has high bytes of 0xff. Zigzag coding maps 0, -1, 1, -2 to 0, 1, 2, 3.
    zigzag = np.ascontiguousarray((deltas << 1) ^ (deltas >> 31), dtype="<i4")
    # Viewed as bytes, each column becomes four. Transposing writes each of those whole, one after another.
    return zigzag.view(np.uint8).T.tobytes()


def _decode(data: bytes, row_count: int, column_count: int) -> IntArray:
    """Undo the three steps of `_encode`, last first."""
    planes = np.frombuffer(data, np.uint8).reshape(4 * column_count, row_count)
    zigzag = planes.T.copy().reshape(-1).view("<u4").reshape(row_count, column_count)
    deltas = (zigzag >> 1).astype(np.int32) ^ -(zigzag & 1).astype(np.int32)
    return np.cumsum(deltas, axis=0, dtype=np.int32)
