def latest(store):
    """The run that Continue offers."""
    return next(store.saved_runs(), None)
