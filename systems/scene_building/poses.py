"""Posing the actors of a Scene while it is being built."""

from components.scene import Actor, Pose

Actors = dict[int, Actor]
"""By entity."""


def progress_between(now: int, start: int, end: int) -> float:
    """From 0 at one tick to 1 at another."""
    return (now - start) / (end - start) if start <= now < end else float(now >= end)


def set_pose(actor: Actor, pose: Pose, now: int, start: int, end: int) -> None:
    """Set a pose, and how far through it the actor is."""
    actor.pose, actor.progress = pose, progress_between(now, start, end)
