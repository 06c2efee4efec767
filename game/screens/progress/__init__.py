"""The screens of what carries over: feats, the codex, vows and the daily run."""
