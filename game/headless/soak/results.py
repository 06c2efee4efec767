"""How a soak run went."""

import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from game.headless.soak.plans import SoakPlan


@dataclass(slots=True)
class SoakResult:
    """How a checked run went."""

    plan: SoakPlan
    ticks: int = 0
    fault: str = ""
    """What went wrong, or an empty string."""
    ended: bool = False
    reached: Counter[str] = field(default_factory=Counter)
    """How often each thing worth testing happened."""


class SoakError(Exception):
    """A check failed."""


@contextmanager
def catching_faults(result: SoakResult) -> Iterator[None]:
    """Turn a failed check or a crash into the result's `fault`."""
    try:
        # A bullet with a NaN is removed before the invariants are checked, so make numpy raise at once.
        with np.errstate(invalid="raise"):
            yield
    except SoakError as error:
        result.fault = str(error)
    except Exception:
        result.fault = f"crashed:\n{traceback.format_exc()}"
