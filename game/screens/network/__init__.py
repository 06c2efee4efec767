"""The screens of network play. Import them only once Host or Join is chosen: they are slow to load."""
