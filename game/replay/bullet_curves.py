"""The arithmetic of a bullet that turns and changes speed at steady rates.

A curve is two rows: radians of turn, and tiles a tick of speed gained, in each tick. Vectors are handled as
complex numbers, so that turning is a multiplication. None of this feeds the simulation.
"""

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.floating]

MAX_TURN = 0.25
"""Radians a tick. A sharper change is a bounce or a swerve, which will not be repeated."""


def fit_curves(before: Rows, after: Rows) -> Rows:
    """The curves that change some velocities into others in one tick."""
    first, second = _complex(before), _complex(after)
    turn = np.angle(second * first.conj())
    return np.where(np.abs(turn) <= MAX_TURN, (turn, np.abs(second) - np.abs(first)), 0.0)


def follow_curves(start: Rows, curves: Rows, ticks: NDArray[np.integer]) -> Rows:
    """Rows of x, y, vx and vy, some ticks after those in `start`."""
    velocity, (turn, gain), count = _complex(start[2:]), curves, ticks.astype(np.float64)
    speed = np.abs(velocity)
    heading = velocity / np.where(speed > 0, speed, 1)
    # On tick k the velocity is heading * (speed + gain * k) * q**k, where q is one tick's turn. The distance
    # covered needs the sums of q**k and of k * q**k, which are geometric series unless q is 1.
    q, whole_turn, straight = np.exp(1j * turn), np.exp(1j * turn * count), turn == 0
    divisor = np.where(straight, 1, q - 1)
    plain_sum = np.where(straight, count, q * (whole_turn - 1) / divisor)
    weighted_sum = np.where(straight, count * (count + 1) / 2, (count * q * whole_turn - plain_sum) / divisor)
    position = _complex(start) + heading * (speed * plain_sum + gain * weighted_sum)
    velocity = heading * (speed + gain * count) * whole_turn
    return np.array((position.real, position.imag, velocity.real, velocity.imag))


def _complex(rows: Rows) -> NDArray[np.complex128]:
    numbers: NDArray[np.complex128] = rows[0].astype(np.float64) + 1j * rows[1].astype(np.float64)
    return numbers
