"""Watching a replay, and photographing one."""
