"""The screen that follows a run."""
