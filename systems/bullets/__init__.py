"""The bullet pool's arithmetic, on whole rows at once."""
