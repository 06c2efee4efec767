"""The cleanup stage: entities leave the world, and far-off ones come back."""
