"""Turns a board's tiles and its biome into pictures of the ground, which are baked once and cached."""
