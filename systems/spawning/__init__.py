"""The spawning stage: new bodies appear."""
