"""`tidewick soak`: play many kinds of run, and check on every tick that nothing is broken or stuck."""
