"""The rounds in which each player picks a relic."""
