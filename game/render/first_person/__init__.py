"""The second renderer: the same Scenes, in perspective, from one knight's eyes. Start at `view.py`."""
