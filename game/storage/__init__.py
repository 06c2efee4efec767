"""What the game keeps between launches. Start with `store.Store`; docs/storage.md has the formats."""
