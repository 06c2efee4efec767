"""What screens are built from: the `Screen` and `Menu` base classes, rows, hints and dialogs."""
