"""Builds the floors of the Descent from room templates, a plan and a seed."""
