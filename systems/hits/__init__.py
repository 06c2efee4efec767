"""The hits stage: whatever hurts queues a hit."""
