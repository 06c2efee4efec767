"""Puts what a Scene holds on the Stage."""
