"""Runs with no window, for measuring the game: balance, the soak and the benchmarks."""
