"""What can still happen on a map. The level checks ask before play, and `QuestSystem` asks during it.

Every answer errs on the side of "it can": a zero is certain, and any other count is an upper bound.
"""
