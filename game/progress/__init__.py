"""What carries over from run to run: feats, the things that they unlock, and the codex."""
