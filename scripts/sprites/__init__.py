"""Turns the drawings in art/ into sprite sheets."""
