"""The placement stage: bodies and the view are put where they belong."""
