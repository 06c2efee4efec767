"""The limits that keep collision simple on either grid."""

MIN_RADIUS, MAX_RADIUS = 0.26, 0.48
"""A body's radius against walls is kept in this range: above a sub-step, and below half a tile."""
SUB_STEP = 0.25
"""A longer move is made in several steps, so that no body's centre can get into a wall."""
WALL_GAP = 1e-6
"""A bullet stops this fraction of a step early, so that rounding cannot leave it inside the wall."""
