"""Runs that bots play with no window, for `tidewick sim` and `tidewick soak`."""
