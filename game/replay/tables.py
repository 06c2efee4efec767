"""A part of a replay: one line of JSON, then tables of whole numbers laid out to compress well."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = NDArray[np.int32]

_LARGEST = 2**31 - 1


class Table(NamedTuple):
    """Columns are found by name, so a later version may add, drop or reorder them."""

    columns: tuple[str, ...]
    rows: Numbers

    def pick(self, *names: str) -> Numbers:
        return self.rows[:, [self.columns.index(name) for name in names]]


def quantised(values: ArrayLike, steps: ArrayLike) -> Numbers:
    """To the nearest of so many steps a unit. A broken run must still record, so NaN becomes a number."""
    scaled = np.rint(np.multiply(values, steps, dtype=np.float64))
    return np.fmax(np.fmin(scaled, _LARGEST), -_LARGEST).astype(np.int32)


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def join_part(body: str, tables: Mapping[str, Table]) -> bytes:
    """`body` is JSON already."""
    index = [{"name": name, "columns": t.columns, "rows": len(t.rows)} for name, t in tables.items()]
    line = f'{{"tables":{as_json(index)},"body":{body}}}\n'
    return b"".join([line.encode(), *(_encode(table.rows) for table in tables.values())])


def split_part(data: bytes) -> tuple[Any, dict[str, Table]]:
    line, _, rest = data.partition(b"\n")
    head, tables, start = json.loads(line), {}, 0
    for entry in head["tables"]:
        columns, count = tuple(entry["columns"]), int(entry["rows"])
        stop = start + 4 * len(columns) * count
        tables[entry["name"]] = Table(columns, _decode(rest[start:stop], count, len(columns)))
        start = stop
    return head["body"], tables


def _encode(rows: Numbers) -> bytes:
    # Neighbouring rows are alike, so their differences are small; zigzag makes small negative ones small
    # too; and with each column's low bytes together, the high bytes become long runs of zeros.
    steps = np.diff(rows, axis=0, prepend=np.zeros((1, rows.shape[1]), np.int32))
    zigzag = np.ascontiguousarray((steps << 1) ^ (steps >> 31), dtype="<i4")
    return zigzag.view(np.uint8).T.tobytes()


def _decode(data: bytes, count: int, width: int) -> Numbers:
    planes = np.frombuffer(data, np.uint8).reshape(4 * width, count)
    zigzag = planes.T.copy().reshape(-1).view("<u4").reshape(count, width)
    steps = (zigzag >> 1).astype(np.int32) ^ -(zigzag & 1).astype(np.int32)
    return np.cumsum(steps, axis=0, dtype=np.int32)
