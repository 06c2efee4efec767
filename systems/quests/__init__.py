"""Rules about quests."""
