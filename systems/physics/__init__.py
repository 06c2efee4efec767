"""Geometry, collision with the ground, and pathfinding."""
