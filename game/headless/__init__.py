"""Runs that bots play with no window, for `sim`, `soak`, and `host` or `join` with `--headless`."""
