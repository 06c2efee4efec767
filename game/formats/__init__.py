"""The stored forms that saved runs and replays share: how a run starts, and its checkpoint."""
