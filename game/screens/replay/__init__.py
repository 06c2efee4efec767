"""The replay viewer, and screenshots of a replay."""
