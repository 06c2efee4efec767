"""The benchmarks: the real game, timed beside plainer ways of doing the same work."""
