"""Saving a run as plain values, and continuing from them."""
