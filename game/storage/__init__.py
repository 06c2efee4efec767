"""What the game keeps between launches. `store.Store` is the way in, and docs/storage.md has the formats."""
