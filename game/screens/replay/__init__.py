"""The list of replays, the viewer, and screenshots of a replay."""
