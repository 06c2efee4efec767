"""Checks that valid files also fit together, and that what they describe can be played."""
