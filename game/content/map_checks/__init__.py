"""Checks the layout of one map: that its parts are well placed, linked and within reach."""
